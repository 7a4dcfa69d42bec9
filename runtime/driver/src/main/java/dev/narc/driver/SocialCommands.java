package dev.narc.driver;

import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Line;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.social.ExchangeObstacle;
import dev.narc.runtime.social.SocialAddOn;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the commands that move an exchange or a talk along. One that fails changes nothing. */
record SocialCommands(WorldView view, EventPrinter events, CommandOutput output, WhyLog whyLog) {
  private static final List<Outcome> OUTCOMES =
      List.of(Outcome.ACCEPTED, Outcome.NEUTRAL, Outcome.REJECTED);

  List<String> wants(Command.Wants wants) {
    return new VolitionExplainer(view.parts())
        .describe(
            view.entity(wants.actor()),
            wants.exchange() == null ? null : exchange(wants.exchange()),
            wants.target() == null ? null : view.entity(wants.target()));
  }

  void start(Command.Do start) {
    SocialAddOn social = Objects.requireNonNull(view.parts().addOns().social());
    VolitionExplainer wants = new VolitionExplainer(view.parts());
    SocialTable.Exchange exchange = exchange(start.exchange());
    Entity me = view.entity(start.actor());
    Entity you = view.entity(start.target());
    Entity them = start.third() == null ? null : view.entity(start.third());
    ExchangeObstacle obstacle = social.finder().propose(exchange, me, you, them).obstacle();
    if (obstacle != null) {
      String reason =
          obstacle == ExchangeObstacle.CONDITION
              ? wants.failedCondition(exchange, me, you, them)
              : VolitionExplainer.reason(obstacle);
      fail(me.name() + " cannot try " + start.exchange() + " on " + you.name() + ": " + reason);
      return;
    }
    Volition running = social.current();
    if (running != null) {
      output.note(
          me.name()
              + " has the next turn, after "
              + running.me().name()
              + "'s "
              + wants.title(running));
    }
    Exchange handle = view.world.exchange(start.exchange());
    (them == null ? handle : handle.about(view.actor(them.name())))
        .start(view.actor(start.actor()), view.actor(start.target()));
  }

  void reply(Command.Reply reply) {
    if (prompt(Event.Kind.REPLY_WANTED) != null) {
      view.world.controls().reply(OUTCOMES.get(reply.outcome()));
    } else {
      SocialAddOn social = view.parts().addOns().social();
      Volition running = social == null ? null : social.current();
      boolean soon = running != null && running.you() == view.cast().player();
      fail(
          "nobody is waiting for the player's reply"
              + (soon ? "; `wait` lets the exchange go on" : ""));
    }
  }

  void talk(Command.Talk command) {
    Entity actor = view.entity(command.actor());
    if (actor.isMuted()) {
      fail(actor.name() + " is muted, and cannot talk");
    } else if (actor == view.cast().player()) {
      fail("a talk is between the player and another");
    } else {
      whyLog.startOver();
      view.world.controls().startTalk(view.actor(command.actor()), command.talk());
    }
  }

  void pick(Command.Pick command) {
    Event prompt = prompt(Event.Kind.PICKS_OFFERED);
    if (prompt == null) {
      boolean soon = view.level().presence().isInTalk(view.cast().player());
      fail(
          "no picks are on offer"
              + (soon ? "; `wait` lets the talk go on" : ", because no talk is running"));
      return;
    }
    List<List<Line>> picks = prompt.picks();
    int[] fragments = new int[command.fragments().size()];
    if (fragments.length != picks.size()) {
      fail(
          "the sentence takes one number for each pick, so "
              + picks.size()
              + " and not "
              + fragments.length);
      return;
    }
    for (int i = 0; i < fragments.length; i++) {
      int typed = command.fragments().get(i);
      if (typed < 1 || typed > picks.get(i).size()) {
        fail(
            "pick "
                + (i + 1)
                + " goes from 1 to "
                + picks.get(i).size()
                + ", so it has no "
                + typed);
        return;
      }
      fragments[i] = typed - 1;
    }
    whyLog.startOver();
    view.world.controls().pick(fragments);
  }

  private @Nullable Event prompt(Event.Kind kind) {
    for (Event prompt : events.prompts()) {
      if (prompt.kind() == kind) {
        return prompt;
      }
    }
    return null;
  }

  private SocialTable.Exchange exchange(String name) {
    return Objects.requireNonNull(
        SocialTable.in(view.layout()).exchangeOf(view.parts().state().history().find(name)));
  }

  private void fail(String trouble) {
    output.add(OutputLine.error(trouble));
  }
}
