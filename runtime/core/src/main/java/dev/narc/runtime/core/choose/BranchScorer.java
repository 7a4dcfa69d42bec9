package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.TagSet;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Rank;
import dev.narc.runtime.core.table.StoryDuration;
import org.jspecify.annotations.Nullable;

/**
 * Says whether one branch's header fits, and how well. The chooser and {@code why} both ask here,
 * so they cannot disagree.
 */
final class BranchScorer {
  private final Layout layout;
  private final Branches branches;
  private final State state;
  private final RoleBindings bindings;
  private final Evaluator evaluator;
  private final UsageLedger ledger;
  private final Dice dice;
  private final WorkMeter work;
  private final LineDraft draft;

  /** The tags around the speaker. */
  final TagSet around = new TagSet();

  private long absent;

  /** Whether some tag around the speaker shares its bit of a signature with an earlier one. */
  private boolean folded;

  private Entity speaker;
  private @Nullable SceneGroup those;

  BranchScorer(
      Layout layout, State state, Evaluator evaluator, UsageLedger ledger, LineDraft draft) {
    this.layout = layout;
    this.branches = layout.branches();
    this.state = state;
    this.bindings = evaluator.bindings();
    this.evaluator = evaluator;
    this.ledger = ledger;
    this.dice = state.dice();
    this.work = state.work();
    this.draft = draft;

    this.speaker = state.cast().player();
  }

  /** Scores for a speaker from now on, by the tags around it or around its scene's group. */
  void turnTo(Entity newSpeaker, @Nullable SceneGroup group) {
    speaker = newSpeaker;
    those = group;
    if (group == null) {
      state.cast().collectAround(speaker, around);
    } else {
      state.cast().collectAround(group, around);
    }
    absent = -1;
    folded = false;
    for (int i = 0; i < around.usedCount(); i++) {
      int word = around.used(i);
      folded |= word > 1;
      absent &= ~((around.word(word) & 0xFFFFFFFFL) << (32 * word));
    }
  }

  /** Returns whom it scores for. */
  Entity speaker() {
    return speaker;
  }

  /** Returns the bits of a signature for which no tag is around the speaker. */
  long absent() {
    return absent;
  }

  /** Returns the branch's {@link Rank}, or a negative number if it does not fit. */
  int rank(int branch) {
    return rank(branch, countTerms(branch));
  }

  /**
   * Returns the {@link #rank} of a branch whose signature has passed, which may be all that its
   * terms ask.
   */
  int rankSifted(int branch) {
    boolean settled = !folded && branches.isAllInSignature(branch);
    return rank(branch, settled ? branches.termCount(branch) : countTerms(branch));
  }

  private int rank(int branch, int terms) {
    work.add(1 + branches.termCount(branch));
    if (terms < 0) {
      return -1;
    }
    Options options = branches.options(branch);
    return obstacle(branch, options) != null
        ? -1
        : Rank.of(options, terms, freshness(branch, options));
  }

  /** Scores a branch by its header alone. One that fits is outranked, until more is known. */
  Verdict verdict(int branch) {
    int terms = countTerms(branch);
    if (terms < 0) {
      Result result = failsForRole(branch, ~terms) ? Result.NEEDS_ROLE : Result.FAILED_TERM;
      return new Verdict(branch, result, ~terms);
    }
    return verdictBeyondTerms(branch, terms);
  }

  Verdict verdictBeyondTerms(int branch, int terms) {
    Options options = branches.options(branch);
    Result obstacle = obstacle(branch, options);
    return obstacle != null
        ? new Verdict(branch, obstacle, cooldownLeft(branch, options))
        : new Verdict(
            branch,
            Result.OUTRANKED,
            0,
            Rank.specificity(options, terms),
            freshness(branch, options),
            false);
  }

  /** Returns how many terms count, or the complement of the position of the first that fails. */
  private int countTerms(int branch) {
    int first = branches.firstTerm(branch);
    int size = branches.termCount(branch);
    int count = size;
    for (int i = 0; i < size; i++) {
      int term = branches.term(first + i);
      int operand = HeaderTerm.operand(term);
      int kind = HeaderTerm.kind(term);
      if (kind < HeaderTerm.TEST) {

        if (around.contains(operand) != (kind == HeaderTerm.TAG)) {
          return ~i;
        }
      } else if (kind == HeaderTerm.OPTIONAL) {
        count -= evaluator.holdsAnyway(operand) ? 0 : 1;
      } else if (!evaluator.holds(operand)) {
        return ~i;
      }
    }
    return count;
  }

  /**
   * Returns the position of the first term that fails, or -1. With a script's progress, a term must
   * also fail without what the script has itself written.
   *
   * @param forAnyCast whether it must fail whoever fills the roles that are empty
   */
  int failingTerm(int branch, @Nullable ScriptProgress progress, boolean forAnyCast) {
    for (int i = 0; i < branches.termCount(branch); i++) {
      int term = branches.term(branches.firstTerm(branch) + i);
      if (fails(term, forAnyCast) && failsWithoutOwnWrites(term, progress, forAnyCast)) {
        return i;
      }
    }
    return -1;
  }

  /**
   * Whether one term of a branch fails, and does so also without what a script has itself written.
   */
  boolean fails(int branch, int position, @Nullable ScriptProgress progress) {
    int term = branches.term(branches.firstTerm(branch) + position);
    return fails(term, false) && failsWithoutOwnWrites(term, progress, false);
  }

  private boolean fails(int term, boolean forAnyCast) {
    int operand = HeaderTerm.operand(term);
    int kind = HeaderTerm.kind(term);
    return kind < HeaderTerm.TEST
        ? around.contains(operand) != (kind == HeaderTerm.TAG)
        : kind == HeaderTerm.TEST
            && !evaluator.holds(operand)
            && !(forAnyCast && evaluator.misses(operand));
  }

  private boolean failsWithoutOwnWrites(
      int term, @Nullable ScriptProgress progress, boolean forAnyCast) {
    if (progress != null
        && progress.writesUnknown
        && new WrittenNames(layout, progress).areReadBy(term)) {
      return false;
    } else if (progress == null || !progress.hasOwnWrites()) {
      return true;
    }
    toggleOwnWrites(progress);
    try {
      return fails(term, forAnyCast);
    } finally {
      toggleOwnWrites(progress);
    }
  }

  private void toggleOwnWrites(ScriptProgress progress) {
    progress.toggleOwnWrites();
    bindings.forgetTests();
    turnTo(speaker, those);
  }

  /** Whether the term at a position fails because it reads a role that is not filled. */
  private boolean failsForRole(int branch, int position) {
    int term = branches.term(branches.firstTerm(branch) + position);
    return !bindings.fills(branches.roles(branch))
        && HeaderTerm.kind(term) == HeaderTerm.TEST
        && evaluator.misses(HeaderTerm.operand(term));
  }

  /** Returns what besides its terms keeps the branch from fitting, if anything does. */
  @Nullable Result obstacle(int branch, Options options) {
    if (!bindings.fills(branches.roles(branch))) {
      return Result.NEEDS_ROLE;
    }
    if (isUsedUp(branch, options)) {
      return exhausted(branch, Result.USED_UP);
    }
    if (cooldownLeft(branch, options) != 0) {
      return exhausted(branch, Result.COOLING_DOWN);
    }
    if (isClaimed(branch, options.once())
        || (options.cooldown() != 0 && isClaimed(branch, options.cooldownScope()))) {
      return Result.CLAIMED;
    }
    boolean lucky = options.chance() >= 1 || dice.chance(branches.key(branch)) < options.chance();
    return lucky ? null : Result.UNLUCKY;
  }

  /** Whether a branch is for once, and has been started. */
  boolean isUsedUp(int branch, Options options) {
    return lastUse(branch, options.once()) != Clock.NEVER;
  }

  /** Whether a branch is for once, and a script for that actor has used it or is about to. */
  boolean isTaken(int branch, Entity actor) {
    EventHistory history = state.history();
    return switch (branches.options(branch).once()) {
      case NOBODY -> false;
      case EVERYONE ->
          ledger.usedAt(branch) != Clock.NEVER || history.isClaimed(branch, state.cast().world());
      case SPEAKER ->
          history.lastUse(branch, actor) != Clock.NEVER || history.isClaimed(branch, actor);
    };
  }

  private Result exhausted(int branch, Result obstacle) {
    draft.noteExhausted(branch);
    return obstacle;
  }

  /**
   * Returns milliseconds or a {@link StoryDuration}, which is 0 if the branch is not cooling down.
   */
  long cooldownLeft(int branch, Options options) {
    long used = lastUse(branch, options.cooldownScope());
    if (used == Clock.NEVER) {
      return 0;
    }
    if (!StoryDuration.is(options.cooldown())) {
      return Math.max(0, used + options.cooldown() - state.clock().now());
    }
    int clock = StoryDuration.clock(options.cooldown());
    Entity user = options.cooldownScope() == Scope.SPEAKER ? speaker : state.cast().world();
    long left =
        StoryDuration.count(options.cooldown())
            - (draft.uses(branch) ? 0 : state.history().ticksSinceUse(clock, branch, user));
    return left > 0 ? StoryDuration.of(clock, left) : 0;
  }

  private int freshness(int branch, Options options) {
    long window = options.recency();
    long used = window == 0 ? Clock.NEVER : ledger.usedAt(branch);
    return used == Clock.NEVER
        ? Rank.FRESH
        : (int) (Rank.FRESH * Math.min(state.clock().now() - used, window) / window);
  }

  private boolean isClaimed(int branch, Scope scope) {
    return scope != Scope.NOBODY
        && state
            .history()
            .isClaimed(branch, scope == Scope.SPEAKER ? speaker : state.cast().world());
  }

  private long lastUse(int branch, Scope scope) {
    if (scope != Scope.SPEAKER) {
      return scope == Scope.NOBODY ? Clock.NEVER : ledger.usedAt(branch);
    }
    // History is written only when the whole line stands, but an earlier part of it counts too.
    long now = state.clock().now();
    return ledger.usedAt(branch) == now && draft.uses(branch)
        ? now
        : state.history().lastUse(branch, speaker);
  }
}
