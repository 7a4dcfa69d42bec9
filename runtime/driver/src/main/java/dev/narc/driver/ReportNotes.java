package dev.narc.driver;

import dev.narc.runtime.scene.Prospect;
import dev.narc.runtime.scene.SceneChoice;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.script.Fate;
import dev.narc.runtime.script.Incident;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.social.Obstacle;
import dev.narc.runtime.social.SocialReports;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.speech.Trace;
import dev.narc.runtime.speech.Verdict;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.talk.Mood;
import dev.narc.runtime.talk.NodeChoice;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words what the scheduler and the add-ons report: cuts and waits, scenes, exchanges and talks. */
final class ReportNotes {
  private final WorldView view;
  private final EventPrinter events;
  private final Journal journal;
  private final Witness witness;
  private final Why why;
  private final Setbacks incidents;

  ReportNotes(WorldView view, EventPrinter events, Journal journal, Witness witness, Why why) {
    this.view = view;
    this.events = events;
    this.journal = journal;
    this.witness = witness;
    this.why = why;
    this.incidents = new Setbacks(view.parts(), why);
  }

  /** Any add-on may add a kind of report, so one that has no wording here fails loudly. */
  void note(Trace.Report report) {
    if (report instanceof Incident incident) {
      noteIncident(incident.run(), incident.fate(), incident.rival());
    } else if (report instanceof Incident.FailedCheck check) {
      incidents.doubt(check.branch(), check.term());
    } else if (report instanceof SceneChoice choice) {
      noteScene(choice.spot(), choice.scene() == null ? -1 : choice.scene().branch());
    } else if (report instanceof SocialReports.Began began) {
      noteExchange(began.volition(), began.outcome());
    } else if (report instanceof SocialReports.Approaching approach) {
      events.noteWalk(
          approach.volition().me().name(), "heads for " + approach.volition().you().name());
    } else if (report instanceof SocialReports.Failed failed) {
      noteFailure(failed.volition(), failed.obstacle());
    } else if (report instanceof SocialReports.Fired fired) {
      noteTrigger(fired);
    } else if (report instanceof NodeChoice choice) {
      noteNode(choice.talk(), choice.mood(), choice.from(), choice.to());
    } else {
      throw new IllegalArgumentException("there is no wording for " + report);
    }
  }

  private void noteIncident(Run run, Fate fate, @Nullable Run rival) {
    record(List.of(incidents.reason(run, fate, rival)));
    String brief = incidents.brief(run, fate, rival);
    if (!brief.isEmpty()) {
      events.note(brief);
    }
  }

  private void noteScene(Spot spot, int chosen) {
    List<Prospect> prospects = new ArrayList<>();
    List<Verdict> verdicts = new ArrayList<>();
    for (Prospect each : view.level().explain(spot)) {
      Verdict verdict =
          each.scene().branch() == chosen ? each.verdict().as(Result.CHOSEN, 0) : each.verdict();
      prospects.add(new Prospect(each.scene(), verdict, each.cast()));
      verdicts.add(verdict);
    }
    record(new Survey(view.parts(), why).choice(spot, prospects));
    if (chosen >= 0) {
      events.note(why.choice(spot.name(), chosen));
    }
    witness.sought(view.parts().state().history().find(spot.kind()), null, verdicts);
  }

  private void noteExchange(Volition volition, int outcome) {
    witness.began(volition, outcome);
    Wants wants = new Wants(view.parts());
    journal.turnPage();
    record(wants.explain(volition));
    events.note(
        volition.me().name()
            + " tries "
            + wants.title(volition)
            + (outcome < 0 ? "" : ": " + Social.OUTCOMES.get(outcome)));
  }

  private void noteFailure(Volition volition, Obstacle obstacle) {
    String title = new Wants(view.parts()).title(volition);
    events.note(
        volition.me().name() + "'s " + title + " has no outcome: " + Wants.reason(obstacle));
  }

  private void noteTrigger(SocialReports.Fired fired) {
    String pair = fired.me().name() + " to " + fired.you().name();
    String about = fired.them() == null ? "" : " about " + fired.them().name();
    events.note("trigger " + why.label(fired.trigger()) + " fires for " + pair + about);
  }

  private void noteNode(Talks.Talk talk, Mood mood, Talks.Node from, Talks.Node to) {
    List<String> feelings = new ArrayList<>();
    for (Talks.Feeling feeling : talk.opening()) {
      String emotion = view.layout().names().variables().get(feeling.emotion()).member();
      feelings.add(
          emotion + " " + Numbers.print(mood.values().number(mood.actor(), feeling.emotion())));
    }
    String state =
        mood.actor().name()
            + (feelings.isEmpty() ? " has no mood" : " has " + String.join(", ", feelings));
    List<String> reasons =
        new ArrayList<>(List.of("why after " + view.eventName(from.event()) + ": " + state));
    for (int position : from.next()) {
      Talks.Node node = talk.nodes().get(position);
      String sign = node.event() == to.event() ? "+ " : "- ";
      String distance = Numbers.print(Math.sqrt(mood.squaredDistance(talk, node)));
      reasons.add(sign + view.eventName(node.event()) + ": " + distance + " away");
    }
    record(reasons);
    events.note(state);
  }

  private void record(List<String> reasons) {
    journal.add(view.world.now(), () -> reasons);
  }
}
