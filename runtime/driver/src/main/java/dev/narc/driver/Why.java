package dev.narc.driver;

import dev.narc.runtime.speech.Explanation;
import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Roles;
import dev.narc.runtime.table.Sources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Words the explanation of a request: a line for each concept, and one for each of its branches.
 */
record Why(Layout layout, Listing listing) {
  static List<String> describe(Layout layout, List<Explanation> choices) {
    if (choices.isEmpty()) {
      return List.of("nobody has been asked for a line yet");
    }
    List<String> lines = new ArrayList<>();
    choices.forEach(choice -> new Why(layout, new Listing(layout)).describe(choice, lines));
    return lines;
  }

  /** Lists the winner first, and then the others from the nearest miss on. */
  private void describe(Explanation choice, List<String> lines) {
    String concept = layout.names().events().get(choice.concept()).name();
    lines.add("why " + concept + (choice.depth() == 0 ? "" : ", which a line called"));
    List<Verdict> verdicts = new ArrayList<>(choice.verdicts());
    verdicts.sort(
        Comparator.comparing(Verdict::outcome)
            .thenComparingInt(verdict -> fits(verdict) ? priority(verdict) : 0)
            .thenComparingInt(verdict -> -score(verdict)));
    boolean prioritiesDiffer = false;
    for (Verdict verdict : verdicts) {
      prioritiesDiffer |= fits(verdict) && priority(verdict) != priority(verdicts.get(0));
    }
    for (Verdict verdict : verdicts) {
      String sign = verdict.outcome() == Outcome.CHOSEN ? "+ " : "- ";
      lines.add(sign + label(verdict.branch()) + ": " + reason(verdict, prioritiesDiffer));
    }
  }

  private String label(int branch) {
    Sources sources = layout.sources();
    return sources == null
        ? listing.header(branch)
        : sources.position(branch) + " " + sources.header(branch);
  }

  private String reason(Verdict verdict, boolean withPriority) {
    int branch = verdict.branch();
    String standing =
        (withPriority ? "priority " + priority(verdict) + ", " : "")
            + ("score " + score(verdict))
            + (" = " + (verdict.specificity() + 1) + " × " + verdict.freshness());
    return switch (verdict.outcome()) {
      case CHOSEN -> "chosen, " + standing;
      case NO_LINE -> "has no line to say, " + standing;
      case OUTRANKED -> standing;
      case UNLUCKY ->
          "lost its " + Listing.percent(layout.branches().options(branch).chance()) + " chance";
      case COOLING_DOWN -> "cools down for another " + Listing.duration(verdict.detail());
      case USED_UP -> "is for once, and was used";
      case NEEDS_ROLE ->
          (layout.branches().roles(branch) & Roles.THEM) != 0 ? "needs `them`" : "needs a listener";
      case FAILED_TERM -> "fails on " + listing.term(branch, (int) verdict.detail());
    };
  }

  private static boolean fits(Verdict verdict) {
    return verdict.outcome().compareTo(Outcome.OUTRANKED) <= 0;
  }

  private int priority(Verdict verdict) {
    return layout.branches().options(verdict.branch()).priority();
  }

  private static int score(Verdict verdict) {
    return (verdict.specificity() + 1) * verdict.freshness();
  }
}
