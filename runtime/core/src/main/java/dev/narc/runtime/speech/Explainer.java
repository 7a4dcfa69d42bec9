package dev.narc.runtime.speech;

import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Rank;
import java.util.ArrayList;
import java.util.List;

/** Explains the choices of a request, by a full scan of each concept. It changes nothing. */
final class Explainer {
  /** Deeper in a long line, choices go unexplained, since each costs a scan. */
  private static final int MOST_CHOICES = 100;

  private final Layout layout;
  private final Ledger ledger;
  private final Judge judge;
  private final Chooser chooser;
  private final List<Explanation> explanations = new ArrayList<>();

  Explainer(Workings workings, Judge judge, Chooser chooser) {
    this.layout = workings.layout();
    this.ledger = workings.ledger();
    this.judge = judge;
    this.chooser = chooser;
  }

  List<Explanation> explanations() {
    return explanations;
  }

  /** The state of a choice before it was made. */
  record Scan(int position, List<Verdict> verdicts, List<Long> standings) {}

  Scan before(int concept, int depth) {
    Scan scan = new Scan(explanations.size(), new ArrayList<>(), new ArrayList<>());
    if (scan.position() < MOST_CHOICES) {
      for (int branch : layout.branchesOf(concept)) {
        int rank = judge.rank(branch);
        scan.verdicts().add(verdict(branch));
        scan.standings()
            .add(rank < 0 ? -1 : chooser.standing(branch, rank, ledger.lastBranch(concept)));
      }
      explanations.add(new Explanation(concept, depth, scan.verdicts()));
    }
    return scan;
  }

  /** Marks the winner, which may be -1, and the branches that were tried before it in vain. */
  static void after(Scan scan, int winner) {
    List<Verdict> verdicts = scan.verdicts();
    long winning = -1;
    for (int i = 0; i < verdicts.size(); i++) {
      winning = verdicts.get(i).branch() == winner ? scan.standings().get(i) : winning;
    }
    for (int i = 0; i < verdicts.size(); i++) {
      Verdict was = verdicts.get(i);
      if (was.branch() == winner || scan.standings().get(i) > winning) {
        Outcome outcome = was.branch() == winner ? Outcome.CHOSEN : Outcome.NO_LINE;
        verdicts.set(i, was.as(outcome, 0));
      }
    }
  }

  /** Judges a branch by its header alone. One that fits is outranked, until more is known. */
  Verdict verdict(int branch) {
    int terms = judge.countTerms(branch);
    if (terms < 0) {
      Outcome outcome =
          judge.failsForRole(branch, ~terms) ? Outcome.NEEDS_ROLE : Outcome.FAILED_TERM;
      return new Verdict(branch, outcome, ~terms, 0, 0);
    }
    return verdictBeyondTerms(branch, terms);
  }

  Verdict verdictBeyondTerms(int branch, int terms) {
    Options options = layout.branches().options(branch);
    return switch (judge.obstacle(branch, options)) {
      case Judge.NEEDS_ROLE -> new Verdict(branch, Outcome.NEEDS_ROLE, 0, 0, 0);
      case Judge.USED_UP -> new Verdict(branch, Outcome.USED_UP, 0, 0, 0);
      case Judge.COOLING_DOWN ->
          new Verdict(branch, Outcome.COOLING_DOWN, judge.cooldownLeft(branch, options), 0, 0);
      case Judge.CLAIMED -> new Verdict(branch, Outcome.CLAIMED, 0, 0, 0);
      case Judge.UNLUCKY -> new Verdict(branch, Outcome.UNLUCKY, 0, 0, 0);
      default ->
          new Verdict(
              branch,
              Outcome.OUTRANKED,
              0,
              Rank.specificity(options, terms),
              judge.freshness(branch, options));
    };
  }
}
