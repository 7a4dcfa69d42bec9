package dev.narc.runtime.explain;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.LineDraft;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.SignalQueue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes decisions on to a trace that judges every branch. Judging costs work and asks queries, so
 * this gives the work back, and marks the questions as no part of the game.
 */
public final class HarmlessTrace implements Trace {
  private final Trace trace;
  private final WorldParts parts;

  public HarmlessTrace(Trace trace, WorldParts parts) {
    this.trace = trace;
    this.parts = parts;
  }

  private void aside(Runnable telling) {
    long charged = parts.state().work().charged();
    parts.queries().setExplaining(true);
    try {
      telling.run();
    } finally {
      parts.queries().setExplaining(false);
      parts.state().work().refundTo(charged);
    }
  }

  @Override
  public void conceptOpened(int concept, int depth) {
    aside(() -> trace.conceptOpened(concept, depth));
  }

  @Override
  public void conceptDecided(int winner) {
    aside(() -> trace.conceptDecided(winner));
  }

  @Override
  public void lineComposed(LineDraft said) {
    aside(() -> trace.lineComposed(said));
  }

  @Override
  public void signalTried(RaisedSignal raised) {
    aside(() -> trace.signalTried(raised));
  }

  @Override
  public void signalUnheard(SignalQueue.Queued signal) {
    aside(() -> trace.signalUnheard(signal));
  }

  @Override
  public void signalUnanswered(RaisedSignal raised) {
    aside(() -> trace.signalUnanswered(raised));
  }

  @Override
  public void contestOpened(List<Integer> also) {
    aside(() -> trace.contestOpened(also));
  }

  @Override
  public void contestDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    aside(() -> trace.contestDecided(raised, me, parent, progress, winner));
  }

  @Override
  public void menuDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    aside(() -> trace.menuDecided(raised, me, parent, progress, winner));
  }

  @Override
  public void report(Report report) {
    aside(() -> trace.report(report));
  }
}
