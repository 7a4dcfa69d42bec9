package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls that have had nothing to say in this request. Without it, each line that makes such a
 * call would search the same dead end again, and use up the request's attempts.
 */
final class EmptyCalls {
  /** A concept, and all that its search depended on besides the facts. */
  private static final class Call {
    int concept;
    @Nullable Entity speaker;
    @Nullable Entity listener;
    long luck;
    int alternativesTaken;

    /** When the search began, and the last part that had used up something that it tried, or -1. */
    long began;

    int lastObstacle;
    @Nullable Call earlier;
  }

  private final RoleBindings bindings;
  private final Dice dice;
  private final LineDraft draft;

  /** For each concept, the last of its calls. */
  private final @Nullable Call[] latest;

  /** They are kept from one request to the next, so that choosing allocates nothing. */
  private final List<Call> calls = new ArrayList<>();

  private int size;

  EmptyCalls(int concepts, RoleBindings bindings, Dice dice, LineDraft draft) {
    this.bindings = bindings;
    this.dice = dice;
    this.draft = draft;
    this.latest = new Call[concepts];
  }

  void clear() {
    while (size > 0) {
      latest[calls.get(--size).concept] = null;
    }
  }

  /**
   * Whether a concept has had nothing to say under the present roles and dice, and still has not.
   */
  boolean contains(int concept) {
    for (Call call = size == 0 ? null : latest[concept]; call != null; call = call.earlier) {
      if (call.speaker == bindings.speaker()
          && call.listener == bindings.listener()
          && call.luck == dice.luck()
          && call.alternativesTaken == draft.alternativesTaken()
          && draft.stillExhausts(call.lastObstacle, call.began)) {
        return true;
      }
    }
    return false;
  }

  /** Notes a search, begun at a moment of the draft, that has just failed. */
  void add(int concept, long began) {
    if (size == calls.size()) {
      calls.add(new Call());
    }
    Call call = calls.get(size++);
    call.concept = concept;
    call.speaker = bindings.speaker();
    call.listener = bindings.listener();
    call.luck = dice.luck();
    call.alternativesTaken = draft.alternativesTaken();
    call.began = began;
    call.lastObstacle = draft.lastExhausted(began);
    call.earlier = latest[concept];
    latest[concept] = call;
  }
}
