package dev.narc.runtime.social;

import static dev.narc.runtime.format.BadFile.require;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Fate;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Renames;
import dev.narc.runtime.table.Social;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds the queue, the running exchange, and the triggers' state. */
public record SavedSociety(Society society) {

  public static final int SECTION = 10;

  public void write(SaveWriter save) {
    Encoder out = save.open(SECTION);
    Entity place = Entity.present(society.place);
    Encounter encounter = society.encounter;
    save.name(place == null ? "" : place.name());
    out.flag(society.outdated);
    state().clock().save(society.nextRound, out);
    out.list(society.queue, (turn, unused) -> writeTurn(turn, save));
    out.natural(society.triggers.held.size());
    for (Triggers.Instance instance : society.triggers.held) {
      save.branch(instance.branch());
      save.actor(instance.me());
      save.actor(instance.you());
      save.actor(instance.them());
    }
    boolean running = encounter != null && !encounter.turn.volition().hasLostActor();
    out.flag(running);
    if (running && encounter != null) {
      writeEncounter(encounter, save);
    }
  }

  /** Reads the section. In edited tables, those who are together may have new goals to weigh. */
  public void read(SaveReader save, boolean edited) {
    Decoder in = save.open(SECTION);
    society.place = state().cast().place(save.name(Renames.Kind.PLACE));
    society.outdated = in.flag() || edited;
    state().clock().restore(society.nextRound, false, in);
    for (int left = in.count(); left > 0; left--) {
      Turn turn = readTurn(save);
      if (turn != null) {
        society.queue.add(turn);
      }
    }
    Set<Integer> triggers = new HashSet<>(society.triggers.branches());
    for (int left = in.count(); left > 0; left--) {
      Triggers.Instance instance =
          new Triggers.Instance(
              save.branchOrAbsent(), save.someActor(), save.someActor(), save.actor());
      if (triggers.contains(instance.branch())
          || instance.branch() >= society.layout.branches().size()) {
        society.triggers.held.add(instance);
      }
    }
    if (in.flag()) {
      readEncounter(save);
    }
  }

  private void writeTurn(Turn turn, SaveWriter save) {
    Volition volition = turn.volition();
    save.name(state().history().name(volition.exchange().event()));
    save.actor(volition.me());
    save.actor(volition.you());
    save.actor(volition.them());
    save.out().number(volition.sum()).fixed(volition.luck(), 8).flag(turn.prompted());
  }

  /** Returns null if its exchange is gone, or has gained or lost its third role. */
  private @Nullable Turn readTurn(SaveReader save) {
    String name = save.name();
    Social.Exchange exchange = society.social.exchangeOf(state().history().find(name));
    Entity me = save.someActor();
    Entity you = save.someActor();
    Entity them = save.actor();
    double sum = save.in().number();
    long luck = save.in().fixed(8);
    boolean prompted = save.in().flag();
    if (exchange == null || exchange.about() != (them != null)) {
      save.lose("the exchange `" + name + "` has changed or is gone, so a turn at it was dropped");
      return null;
    }
    return new Turn(new Volition(exchange, me, you, them, sum, luck), prompted);
  }

  private void writeEncounter(Encounter encounter, SaveWriter save) {
    Encoder out = save.out();
    boolean sent = !Double.isNaN(encounter.headingX);
    writeTurn(encounter.turn, save);
    out.natural(encounter.run == null ? 0 : encounter.run.serial());
    Task.saveOptional(encounter.question, save);
    out.choice(encounter.phase).optional(encounter.outcome).flag(encounter.together).flag(sent);
    if (sent) {
      out.number(encounter.headingX).number(encounter.headingY);
    }
    state().clock().save(encounter.patience, out);
  }

  /** It ends the section, so what is left of one that is dropped need not be read. */
  private void readEncounter(SaveReader save) {
    Decoder in = save.in();
    Booking booking = society.booking;
    Turn turn = readTurn(save);
    Run run = booking.runs().get(in.natural(Clock.END));
    Task.Prompt question = Task.restorePrompt(save);
    if (turn == null) {
      booking.withdraw(question);
      if (run != null) {
        booking.abort(run, Fate.CANCELLED);
      }
      return;
    }
    Encounter encounter = new Encounter(state(), booking, society.presence, turn);
    encounter.run = run;
    encounter.question = question;
    encounter.phase = in.choice(Encounter.Phase.values());
    encounter.outcome = in.optional(Social.OUTCOMES.size());
    encounter.together = in.flag();
    if (in.flag()) {
      encounter.headingX = in.finite();
      encounter.headingY = in.finite();
    }
    state().clock().restore(encounter.patience, false, in);
    resume(encounter);
  }

  private void resume(Encounter encounter) {
    boolean playing = encounter.phase == Encounter.Phase.PLAYING;
    require(playing || (encounter.run == null && encounter.question == null), "exchange");
    require(encounter.phase != Encounter.Phase.PLAYED || encounter.outcome >= 0, "outcome");
    society.encounter = encounter;
    if (encounter.phase != Encounter.Phase.OVER) {
      encounter.engage(1);
    }
    if (playing && encounter.run == null) {
      encounter.fail(Obstacle.CUT_SHORT);
    } else if (encounter.run != null && encounter.outcome < 0) {
      encounter.run.hold();
    }
  }

  private State state() {
    return society.state;
  }
}
