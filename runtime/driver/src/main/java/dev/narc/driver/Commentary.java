package dev.narc.driver;

import dev.narc.runtime.script.Task;
import dev.narc.runtime.social.Chronicler;
import dev.narc.runtime.social.Obstacle;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.talk.Mood;
import dev.narc.runtime.talk.Talker;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Words how exchanges and talks go, for the {@link Narrator} to print. */
record Commentary(Stage stage, Narrator narrator, Journal journal, Witness witness)
    implements Chronicler, Talker.Listener {
  @Override
  public void began(Volition volition, int outcome) {
    witness.began(volition, outcome);
    Wants wants = new Wants(stage);
    List<String> reasons = wants.explain(volition);
    journal.turnPage();
    narrator.record(() -> reasons);
    narrator.note(
        volition.me().name()
            + " tries "
            + wants.title(volition)
            + (outcome < 0 ? "" : ": " + Social.OUTCOMES.get(outcome)));
  }

  @Override
  public void approaches(Volition volition) {
    narrator.walks(volition.me().name(), "heads for " + volition.you().name());
  }

  @Override
  public void failed(Volition volition, Obstacle obstacle) {
    narrator.note(
        volition.me().name()
            + "'s "
            + new Wants(stage).title(volition)
            + " has no outcome: "
            + reason(obstacle));
  }

  @Override
  public void fired(int trigger, Entity me, Entity you, @Nullable Entity them) {
    Layout layout = stage.layout();
    narrator.note(
        "trigger "
            + new Why(layout, new Listing(layout)).label(trigger)
            + " fires for "
            + me.name()
            + " to "
            + you.name()
            + (them == null ? "" : " about " + them.name()));
  }

  @Override
  public void steered(Talks.Talk talk, Mood mood, Talks.Node from, Talks.Node to) {
    List<String> feelings = new ArrayList<>();
    for (Talks.Feeling feeling : talk.opening()) {
      String emotion = stage.layout().names().variables().get(feeling.emotion()).member();
      feelings.add(
          emotion + " " + Numbers.print(mood.values().number(mood.actor(), feeling.emotion())));
    }
    String state =
        mood.actor().name()
            + (feelings.isEmpty() ? " has no mood" : " has " + String.join(", ", feelings));
    List<String> reasons = new ArrayList<>(List.of("why after " + name(from) + ": " + state));
    for (int position : from.next()) {
      Talks.Node node = talk.nodes().get(position);
      reasons.add(
          (node.event() == to.event() ? "+ " : "- ")
              + name(node)
              + ": "
              + Numbers.print(Math.sqrt(mood.squaredDistance(talk, node)))
              + " away");
    }
    narrator.record(() -> reasons);
    narrator.note(state);
  }

  static List<String> describe(Task.Prompt prompt, Function<Spoken, String> wording) {
    List<String> lines = new ArrayList<>();
    if (prompt.purpose() == Task.Prompt.Purpose.REPLY) {
      lines.add(
          prompt.actor().name() + " waits for the player to `reply` accepted, neutral or rejected");
    } else if (prompt.purpose() == Task.Prompt.Purpose.FAREWELL) {
      lines.add("the talk ends at " + prompt.topic());
    }
    for (List<Spoken> pick : prompt.picks()) {
      StringBuilder line = new StringBuilder("pick " + (lines.size() + 1) + ":");
      for (int i = 0; i < pick.size(); i++) {
        String text = wording.apply(pick.get(i));
        line.append(i == 0 ? " [" : "  [")
            .append(i + 1)
            .append("] ")
            .append(text.isEmpty() ? "no words" : text);
      }
      lines.add(line.toString());
    }
    return lines;
  }

  static String reason(Obstacle obstacle) {
    return switch (obstacle) {
      case SAME_ACTOR -> "each role needs a different actor";
      case REMOVED -> "one of its actors was removed";
      case MUTED -> "one of the two is muted";
      case IN_TALK -> "one of the two is in a talk";
      case BUSY -> "one of the two is busy";
      case PARTED -> "the two are no longer in one place";
      case NO_THIRD -> "nobody else is there for it to be about";
      case CONDITION -> "its condition no longer holds";
      case UNWANTED -> "it is no longer wanted";
      case NO_BRANCH -> "no branch of it fits";
      case OUT_OF_REACH -> "the way to the other took too long";
      case CANCELLED -> "it was cancelled";
      case CUT_SHORT -> "its script ended early";
    };
  }

  private String name(Talks.Node node) {
    return stage.state().history().name(node.event());
  }
}
