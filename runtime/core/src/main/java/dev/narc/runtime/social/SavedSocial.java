package dev.narc.runtime.social;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Renames;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sections of a save that hold the queue, the running exchange, and the triggers' state. */
public record SavedSocial(SocialAddOn social) {

  public static final int SECTION = 10;

  /** What the triggers remember, and how much of the allowance of work is in use. */
  public static final int TRIGGERS_SECTION = 26;

  public void write(SaveWriter save) {
    Encoder out = save.open(SECTION);
    Entity place = Entity.present(social.place);
    RunningExchange current = social.current;
    save.name(place == null ? "" : place.name());
    out.flag(social.outdated);
    state().clock().save(social.nextRound, out);
    out.list(social.queue, (queued, unused) -> writeQueued(queued, save));
    // The first release listed here for whom each trigger was true.
    out.natural(0);
    boolean running = current != null && !current.queued.volition().hasLostActor();
    out.flag(running);
    if (running && current != null) {
      writeCurrent(current, save);
    }
    if (social.allowance.used() > 0 || !social.triggers.memory.isEmpty()) {
      save.open(TRIGGERS_SECTION).natural(social.allowance.used());
      savedTriggers().write(save);
    }
  }

  /** Reads the sections. In edited tables, those who are together may have new goals to weigh. */
  public void read(SaveReader save, boolean edited) {
    Decoder in = save.open(SECTION);
    social.place = state().cast().place(save.name(Renames.Kind.PLACE));
    social.outdated = in.flag() || edited;
    state().clock().restore(social.nextRound, false, in);
    for (int left = in.count(); left > 0; left--) {
      QueuedExchange queued = readQueued(save);
      if (queued != null) {
        social.queue.add(queued);
      }
    }
    savedTriggers().readList(save);
    if (in.flag()) {
      readCurrent(save);
    }
    if (save.has(TRIGGERS_SECTION)) {
      require(social.triggers.memory.isEmpty(), "triggers");
      social.allowance.restore(save.open(TRIGGERS_SECTION));
      savedTriggers().read(save);
    }
  }

  private SavedTriggers savedTriggers() {
    Set<Integer> triggers = new HashSet<>(social.triggers.branches());
    int rows = social.layout.branches().size();
    return new SavedTriggers(
        social.triggers.memory, branch -> triggers.contains(branch) || branch >= rows);
  }

  private void writeQueued(QueuedExchange queued, SaveWriter save) {
    Volition volition = queued.volition();
    save.name(state().history().name(volition.exchange().event()));
    save.actor(volition.me());
    save.actor(volition.you());
    save.actor(volition.them());
    save.out().number(volition.sum()).fixed(volition.luck(), 8).flag(queued.prompted());
  }

  /** Returns null if its exchange is gone, or has gained or lost its third role. */
  private @Nullable QueuedExchange readQueued(SaveReader save) {
    String name = save.name();
    SocialTable.Exchange exchange = social.table.exchangeOf(state().history().find(name));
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
    return new QueuedExchange(new Volition(exchange, me, you, them, sum, luck), prompted);
  }

  private void writeCurrent(RunningExchange current, SaveWriter save) {
    Encoder out = save.out();
    Position heading = current.heading;
    writeQueued(current.queued, save);
    out.natural(current.run == null ? 0 : current.run.serial());
    EngineTask.saveOptional(current.question, save);
    out.choice(current.phase)
        .optional(current.outcome)
        .flag(current.together)
        .flag(heading != null);
    if (heading != null) {
      save.position(heading);
    }
    state().clock().save(current.patience, out);
  }

  /** It ends the section, so what is left of one that is dropped need not be read. */
  private void readCurrent(SaveReader save) {
    Decoder in = save.in();
    ScriptControl scriptControl = social.scriptControl;
    QueuedExchange queued = readQueued(save);
    ScriptRun run = scriptControl.runs().get(in.natural(Clock.END));
    EngineTask.Prompt question = EngineTask.restorePrompt(save);
    if (queued == null) {
      scriptControl.withdraw(question);
      if (run != null) {
        scriptControl.abort(run, IncidentKind.CANCELLED);
      }
      return;
    }
    RunningExchange current = new RunningExchange(state(), scriptControl, social.presence, queued);
    current.run = run;
    current.question = question;
    current.phase = in.choice(RunningExchange.Phase.values());
    current.outcome = in.optional(SocialTable.OUTCOMES.size());
    current.together = in.flag();
    if (in.flag()) {
      current.heading = save.position();
    }
    state().clock().restore(current.patience, false, in);
    resume(current);
  }

  private void resume(RunningExchange current) {
    boolean playing = current.phase == RunningExchange.Phase.PLAYING;
    require(playing || (current.run == null && current.question == null), "exchange");
    require(current.phase != RunningExchange.Phase.PLAYED || current.outcome >= 0, "outcome");
    social.current = current;
    if (current.phase != RunningExchange.Phase.OVER) {
      current.engage(1);
    }
    if (playing && current.run == null) {
      current.fail(ExchangeObstacle.CUT_SHORT);
    } else if (current.run != null && current.outcome < 0) {
      current.run.hold();
    }
  }

  private State state() {
    return social.state;
  }
}
