package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;
import java.util.Set;

/**
 * The body of a response's branch. Times are in milliseconds.
 *
 * @param branch its row in {@link Branches}. The pools of its lines are the rows that follow.
 * @param parent the branch that it follows up, or -1
 * @param followUps the contest among its follow-ups, or -1
 */
public record Script(int branch, int parent, Manner manner, List<Step> steps, int followUps) {
  /**
   * The options that say how a script runs.
   *
   * @param rechecks whether it is marked {@code while}
   * @param channel empty if it has none
   * @param resume 0 if it does not
   * @param fleeting whether what is for once in it is spent as soon as it starts
   */
  public record Manner(
      boolean silent,
      boolean rechecks,
      String channel,
      long patience,
      long resume,
      boolean fleeting) {
    void write(Encoder out) {
      out.flag(silent).flag(rechecks).string(channel).natural(patience).natural(resume);
    }

    static Manner read(Decoder in, boolean fleeting) {
      return new Manner(
          in.flag(),
          in.flag(),
          in.string(),
          in.natural(Limits.DURATION),
          in.natural(Limits.DURATION),
          fleeting);
    }
  }

  /** What a step does. Its position here is its number in files. */
  public enum Kind {
    /** The actor that is its node says a line of its pool or, with none, words that it is given. */
    SPEAK,
    /** Its node is an action, which runs after its time. */
    ACT,
    WAIT,
    /** The actor that is its node becomes {@code me}. */
    AS
  }

  /** One line or action. A node or a pool that its kind does not use is -1. */
  public record Step(Kind kind, int node, int pool, long millis) {
    void write(Encoder out) {
      out.choice(kind).optional(node).optional(pool).natural(millis);
    }

    static Step read(Decoder in, Code code, int branches) {
      Step step =
          new Step(
              in.choice(Kind.values()),
              in.optional(code.size()),
              in.optional(branches),
              in.natural(Limits.DURATION));
      if (step.kind != Kind.WAIT) {
        code.expect(step.node, step.kind == Kind.ACT ? Type.ACTION : Type.ACTOR);
      }
      require(step.kind == Kind.SPEAK || step.pool < 0, "step");
      return step;
    }
  }

  /** Whether a line of it has no pool, so that it cannot be chosen but only recited. */
  boolean lacksWords() {
    for (Step step : steps) {
      if (step.kind == Kind.SPEAK && step.pool < 0) {
        return true;
      }
    }
    return false;
  }

  void write(Encoder out) {
    out.natural(branch).optional(parent);
    manner.write(out);
    out.list(steps, Step::write).optional(followUps);
  }

  static Script read(Decoder in, Code code, int branches, int contests, Set<Integer> fleeting) {
    int branch = in.index(branches);
    return new Script(
        branch,
        in.optional(branch),
        Manner.read(in, fleeting.contains(branch)),
        in.list(i -> Step.read(i, code, branches)),
        in.optional(contests));
  }
}
