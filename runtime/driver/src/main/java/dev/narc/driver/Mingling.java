package dev.narc.driver;

import dev.narc.runtime.social.Matchmaker;
import dev.narc.runtime.social.Obstacle;
import dev.narc.runtime.social.Society;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the commands that move an exchange or a talk along. One that fails changes nothing. */
record Mingling(Stage stage, Printout printout, Journal journal) {
  void run(Command.Sociable command) {
    String trouble = null;
    if (command instanceof Command.Do start) {
      trouble = start(start);
    } else if (command instanceof Command.Reply reply) {
      trouble = reply(reply.outcome());
    } else if (command instanceof Command.Talk talk) {
      trouble = talk(talk);
    } else if (command instanceof Command.Pick pick) {
      trouble = pick(pick.fragments());
    } else {
      stage.talker().setLooking(((Command.Look) command).on());
    }
    if (trouble != null) {
      printout.add(Output.error(trouble));
    }
  }

  List<String> wants(Command.Wants wants) {
    return new Wants(stage)
        .describe(
            actor(wants.actor()),
            wants.exchange() == null ? null : exchange(wants.exchange()),
            wants.target() == null ? null : actor(wants.target()));
  }

  private @Nullable String start(Command.Do start) {
    Society society = stage.society();
    Social.Exchange exchange = exchange(start.exchange());
    Entity me = actor(start.actor());
    Entity you = actor(start.target());
    Entity them = start.third() == null ? null : actor(start.third());
    Matchmaker.Proposal proposal = society.matchmaker().propose(exchange, me, you, them);
    Obstacle obstacle = proposal.obstacle();
    if (obstacle != null) {
      String reason =
          obstacle == Obstacle.CONDITION
              ? new Wants(stage).failedCondition(exchange, me, you, them)
              : Commentary.reason(obstacle);
      return me.name() + " cannot try " + start.exchange() + " on " + you.name() + ": " + reason;
    }
    Volition running = society.current();
    if (running != null) {
      printout.note(
          me.name()
              + " has the next turn, after "
              + running.me().name()
              + "'s "
              + new Wants(stage).title(running));
    }
    society.start(Objects.requireNonNull(proposal.volition()));
    return null;
  }

  private @Nullable String reply(int outcome) {
    Volition running = stage.society().current();
    if (stage.society().question() == null) {
      boolean soon = running != null && running.you() == stage.state().cast().player();
      return "nobody is waiting for the player's reply"
          + (soon ? "; `wait` lets the exchange go on" : "");
    }
    stage.society().reply(outcome);
    return null;
  }

  private @Nullable String talk(Command.Talk command) {
    Talks.Talk talk = stage.layout().talks().talkOf(stage.state().history().find(command.talk()));
    Entity actor = actor(command.actor());
    if (!stage.talker().begin(Objects.requireNonNull(talk), actor)) {
      return actor.isMuted()
          ? actor.name() + " is muted, and cannot talk"
          : "a talk is between the player and another";
    }
    journal.turnPage();
    return null;
  }

  private @Nullable String pick(List<Integer> fragments) {
    if (stage.talker().prompt() == null) {
      boolean soon = stage.talker().involves(stage.state().cast().player());
      return "no picks are on offer"
          + (soon ? "; `wait` lets the talk go on" : ", because no talk is running");
    }
    int[] choices = new int[fragments.size()];
    for (int i = 0; i < choices.length; i++) {
      choices[i] = fragments.get(i);
    }
    String trouble = stage.talker().pick(choices, 1);
    if (trouble == null) {
      journal.turnPage();
    }
    return trouble;
  }

  private Social.Exchange exchange(String name) {
    return Objects.requireNonNull(
        stage.layout().social().exchangeOf(stage.state().history().find(name)));
  }

  private Entity actor(String name) {
    return Objects.requireNonNull(stage.state().cast().actor(name));
  }
}
