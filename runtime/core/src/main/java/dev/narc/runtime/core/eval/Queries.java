package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.Problems;
import dev.narc.runtime.core.table.Declarations.Query;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Who answers each query. One that nobody answers is false, 0, empty or nobody. */
public final class Queries {
  /** Puts the answer into a call. */
  public interface Answerer {
    void answer(AskedQuery asked);
  }

  private final List<Query> declared;
  private final @Nullable Answerer[] answerers;
  private final Problems problems;
  private boolean asking;
  private boolean explaining;
  private boolean holding;
  private @Nullable Throwable held;

  public Queries(List<Query> declared, Problems problems) {
    this.declared = declared;
    this.answerers = new Answerer[declared.size()];
    this.problems = problems;
  }

  public void answerWith(int query, Answerer answerer) {
    answerers[query] = answerer;
  }

  /** Whether the engine is answering just now, and so must not change the world. */
  public boolean isAsking() {
    return asking;
  }

  /** Whether what is asked just now serves only to explain a choice, and so bears on nothing. */
  public boolean isExplaining() {
    return explaining;
  }

  public void setExplaining(boolean now) {
    explaining = now;
  }

  /**
   * From now on, an answer that throws counts as no answer. A script cannot be left in mid-step.
   */
  public void holdFailures() {
    holding = true;
  }

  /** Ends that, and throws the first exception that was held. */
  public void releaseFailures() {
    Throwable first = held;
    holding = false;
    held = null;
    if (first instanceof Error error) {
      throw error;
    } else if (first instanceof RuntimeException exception) {
      throw exception;
    } else if (first != null) {
      throw new IllegalStateException("the answer to a query failed", first);
    }
  }

  AskedQuery prepare(int query) {
    return new AskedQuery(declared.get(query));
  }

  void ask(int query, AskedQuery asked) {
    asked.put(asked.answerSlot(), 0, null);
    Answerer answerer = answerers[query];
    if (answerer == null) {
      problems.report("nothing answers the query `" + declared.get(query).name() + "`");
      answerers[query] = unanswered -> {};
      return;
    }
    asking = true;
    try {
      answerer.answer(asked);
    } catch (Throwable e) {
      if (!holding) {
        throw e;
      }
      held = held == null ? e : held;
    } finally {
      asking = false;
    }
  }

  /**
   * Asks the engine something other than a query, while failures are held. An answer that throws
   * counts as yes.
   */
  public <A, B> boolean allows(BiPredicate<A, B> answer, A first, B second) {
    asking = true;
    try {
      return answer.test(first, second);
    } catch (Throwable e) {
      held = held == null ? e : held;
      return true;
    } finally {
      asking = false;
    }
  }
}
