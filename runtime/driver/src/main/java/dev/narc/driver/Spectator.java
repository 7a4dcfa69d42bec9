package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.World;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.explain.HarmlessTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words what happens in a world that someone else is playing, and changes nothing that is said. */
public final class Spectator {
  final WhyLog whyLog = new WhyLog();

  private final CommandOutput output = new CommandOutput();
  private final WorldView view;
  private final PlayListener listener;
  private final EventPrinter events;
  private DecisionNotes notes;

  public Spectator(World world, PlayListener listener) {
    this.view = new WorldView(world);
    this.listener = listener;
    this.events = new EventPrinter(view, output, whyLog, listener);
    this.notes = attach();
  }

  private DecisionNotes attach() {
    DecisionNotes trace = new DecisionNotes(view, events, whyLog, listener, new Blocks());
    view.inspector.setTrace(new HarmlessTrace(trace, view.parts()));
    return trace;
  }

  public World world() {
    return view.world;
  }

  /** Watches afresh, as it must once the world has been reloaded or a call has thrown. */
  public void resume() {
    notes = attach();
  }

  /** Makes a call whose decisions are only a trial, and are not to be worded. */
  public void unwatched(Runnable call) {
    view.inspector.setTrace(Trace.NONE);
    call.run();
    resume();
  }

  /** Has the next reasons replace all that are kept for {@code why}. */
  public void forgetReasons() {
    whyLog.startOver();
  }

  /** Asks for a line of a concept that the tables have. */
  public @Nullable Line say(Actor speaker, int concept, @Nullable Actor hearer) {
    return new LineRequest(view, notes, output, listener, whyLog).say(speaker, concept, hearer);
  }

  /** Polls once, as the game did. */
  public void poll() {
    Event event = view.world.poll();
    if (event != null) {
      events.print(event);
    }
  }

  /** Returns what the player has been asked, and has not answered. */
  public List<Event> prompts() {
    return events.prompts();
  }

  /** Reads all events, and returns what has been printed since the last time. */
  public List<TimedLine> take(boolean withProblems) {
    events.printWaiting();
    if (withProblems) {
      events.printProblems();
    } else {
      events.forgetProblems();
    }
    return output.takeTimed();
  }
}
