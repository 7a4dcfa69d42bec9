package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;
import java.util.Map;

/**
 * The body of a response's branch. Times are in milliseconds.
 *
 * @param branch its row in {@link Branches}. The pools of its lines are the rows that follow.
 * @param parent the branch that it follows up, or -1
 * @param followUps the contest among its follow-ups, or -1
 */
public record Script(
    int branch, int parent, Manner manner, List<Step> steps, int followUps, MenuRole menuRole) {
  /**
   * Stands where a run has no branch: at a menu of a block's own replies, or in one that an edit
   * has removed.
   */
  public static final Script NONE =
      new Script(
          -1, -1, new Manner(false, false, "", 0, 0, false, 0), List.of(), -1, MenuRole.NONE);

  /**
   * What a branch is to a menu.
   *
   * @param reply whether the player chooses it. Its first step is then the player's words.
   * @param shown whether it is listed even when it does not fit
   * @param after how long a menu waits before silence leads to this branch, or -1
   */
  public record MenuRole(boolean reply, boolean shown, long after) {
    public static final MenuRole NONE = new MenuRole(false, false, -1);
  }

  /**
   * The options that say how a script runs.
   *
   * @param rechecks whether it is marked {@code while}
   * @param channel empty if it has none
   * @param resume 0 if it does not
   * @param fleeting whether what is for once in it is spent as soon as it starts
   * @param given which of the options that {@code go} carries along are written for it, as bits
   */
  public record Manner(
      boolean silent,
      boolean rechecks,
      String channel,
      long patience,
      long resume,
      boolean fleeting,
      int given) {
    public static final int PRIORITY = 1;
    public static final int CHANNEL = 2;
    public static final int PATIENCE = 4;
    public static final int RESUME = 8;

    /**
     * Returns how a branch is spoken when a script that was spoken in another manner goes on with
     * it.
     */
    public Manner keeping(Manner kept) {
      return new Manner(
          silent,
          rechecks,
          (given & CHANNEL) != 0 ? channel : kept.channel,
          (given & PATIENCE) != 0 ? patience : kept.patience,
          (given & RESUME) != 0 ? resume : kept.resume,
          fleeting,
          given);
    }

    public void write(Encoder out) {
      out.flag(silent).flag(rechecks).string(channel).natural(patience).natural(resume);
    }

    public static Manner read(Decoder in, boolean fleeting, int given) {
      return new Manner(
          in.flag(),
          in.flag(),
          in.string(),
          in.natural(Limits.DURATION),
          in.natural(Limits.DURATION),
          fleeting,
          given);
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
    AS,
    /** Its node is a signal, whose best response the script goes on with. It comes last. */
    GO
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
      if (step.kind == Kind.GO) {
        require(step.node >= 0 && code.op(step.node) == Op.SIGNAL, "step");
      } else if (step.kind != Kind.WAIT) {
        code.expect(step.node, step.kind == Kind.ACT ? Type.ACTION : Type.ACTOR);
      }
      require(step.kind == Kind.SPEAK || step.pool < 0, "step");
      return step;
    }
  }

  /** Returns the node of the signal that it goes on with, or -1. */
  public int destination() {
    return steps.isEmpty() || steps.get(steps.size() - 1).kind != Kind.GO
        ? -1
        : steps.get(steps.size() - 1).node;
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

  /** What is said of a script in sections other than its own. */
  record Later(boolean fleeting, int given, MenuRole menuRole) {
    static final Later NONE = new Later(false, 0, MenuRole.NONE);
  }

  static Script read(
      Decoder in, Code code, int branches, int contests, Map<Integer, Later> laters) {
    int branch = in.index(branches);
    Later later = laters.getOrDefault(branch, Later.NONE);
    Script script =
        new Script(
            branch,
            in.optional(branch),
            Manner.read(in, later.fleeting, later.given),
            in.list(i -> Step.read(i, code, branches)),
            in.optional(contests),
            later.menuRole);
    require(
        !later.menuRole.reply || (!script.steps.isEmpty() && script.steps.get(0).pool >= 0),
        "reply");
    return script;
  }
}
