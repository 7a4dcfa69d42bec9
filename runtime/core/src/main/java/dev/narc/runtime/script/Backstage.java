package dev.narc.runtime.script;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the classes of this package share within one world. */
final class Backstage {
  final Layout layout;
  final State state;
  final Clock clock;
  final Casting casting;
  final Evaluator evaluator;
  final Dice dice;
  final Speech speech;
  final Contests contests;
  final Outbox outbox;
  final Floor floor = new Floor();

  /** In the order in which they get to go on. It is an array because every fact touches them. */
  Ambience[] ambiences = {};

  /** Whether there is something to do that no timer or paused script tells of. */
  boolean stirred;

  /** Whether a line lasts until the engine says so. */
  boolean engineTiming;

  Backstage(
      Layout layout, State state, Casting casting, Evaluator evaluator, Dice dice, Speech speech) {
    this.layout = layout;
    this.state = state;
    this.clock = state.clock();
    this.casting = casting;
    this.evaluator = evaluator;
    this.dice = dice;
    this.speech = speech;
    this.contests = new Contests(speech);
    this.outbox = new Outbox(state);
  }

  void attach(Ambience ambience) {
    ambiences = Arrays.copyOf(ambiences, ambiences.length + 1);
    ambiences[ambiences.length - 1] = ambience;
  }

  void note(Run run, Fate fate, @Nullable Run rival) {
    speech.trace().report(new Incident(run, fate, rival));
  }
}
