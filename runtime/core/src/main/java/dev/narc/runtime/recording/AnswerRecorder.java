package dev.narc.runtime.recording;

import dev.narc.runtime.core.eval.AskedQuery;
import dev.narc.runtime.core.eval.Queries;
import dev.narc.runtime.core.script.SpatialAnswers.AskedDestination;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Type;
import java.util.function.BiPredicate;

/**
 * Wraps a game's answers, so that each is recorded with its question and whether it threw. What is
 * asked only to explain a choice bears on nothing, and is left out.
 */
public record AnswerRecorder(Recorder recorder, Queries queries) {
  /** The number of an answer about hearing or reach that threw. Otherwise it is 1 for yes, or 0. */
  public static final int THREW = 2;

  public Queries.Answerer query(Queries.Answerer answerer) {
    return asked -> {
      boolean threw = true;
      try {
        answerer.answer(asked);
        threw = false;
      } finally {
        if (!queries.isExplaining()) {
          write(asked, threw);
        }
      }
    };
  }

  private void write(AskedQuery asked, boolean threw) {
    recorder.begin(EntryKind.QUERY_ANSWERED).name(asked.query().name());
    for (int slot = 0; slot <= asked.answerSlot(); slot++) {
      Type type =
          slot < asked.answerSlot() ? asked.parameters().get(slot).type() : asked.query().result();
      recorder.value(
          type, asked.number(slot), type == Type.TEXT ? asked.text(slot) : asked.actor(slot));
    }
    recorder.flag(threw).end();
  }

  public BiPredicate<Entity, Entity> hearing(BiPredicate<Entity, Entity> answer) {
    return (listener, speaker) -> {
      int outcome = THREW;
      try {
        outcome = answer.test(listener, speaker) ? 1 : 0;
        return outcome == 1;
      } finally {
        if (!queries.isExplaining()) {
          recorder
              .begin(EntryKind.HEARING_ANSWERED)
              .entity(listener)
              .entity(speaker)
              .number(outcome)
              .end();
        }
      }
    };
  }

  public BiPredicate<Entity, AskedDestination> reach(BiPredicate<Entity, AskedDestination> answer) {
    return (actor, to) -> {
      int outcome = THREW;
      try {
        outcome = answer.test(actor, to) ? 1 : 0;
        return outcome == 1;
      } finally {
        if (!queries.isExplaining()) {
          recorder
              .begin(EntryKind.REACH_ANSWERED)
              .entity(actor)
              .name(to.name)
              .number(outcome)
              .end();
        }
      }
    };
  }
}
