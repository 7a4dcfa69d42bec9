package dev.narc.driver;

import dev.narc.runtime.speech.Explanation;
import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Roles;
import dev.narc.runtime.table.Sources;
import java.util.ArrayList;
import java.util.List;

/**
 * Words the explanation of a request: a line for each concept, and one for each of its branches.
 */
final class Why {
  private static final int USUAL_PRIORITY = 5;

  private final Layout layout;
  private final Listing listing;
  private final boolean hadListener;

  private Why(Layout layout, boolean hadListener) {
    this.layout = layout;
    this.listing = new Listing(layout);
    this.hadListener = hadListener;
  }

  static List<String> describe(Layout layout, List<Explanation> choices, boolean hadListener) {
    if (choices.isEmpty()) {
      return List.of("nobody has been asked for a line yet");
    }
    Why why = new Why(layout, hadListener);
    List<String> lines = new ArrayList<>();
    for (Explanation choice : choices) {
      String concept = layout.names().events().get(choice.concept()).name();
      lines.add(
          choice.depth() == 0 ? "why " + concept : "why " + concept + ", which a line called");
      for (Verdict verdict : choice.verdicts()) {
        lines.add(why.describe(verdict));
      }
    }
    return lines;
  }

  private String describe(Verdict verdict) {
    int branch = verdict.branch();
    Sources sources = layout.sources();
    String label =
        sources == null
            ? listing.header(branch)
            : sources.position(branch) + " " + sources.header(branch);
    return (verdict.outcome() == Outcome.CHOSEN ? "+ " : "- ") + label + ": " + reason(verdict);
  }

  private String reason(Verdict verdict) {
    int branch = verdict.branch();
    Options options = layout.branches().options(branch);
    int roles = layout.branches().roles(branch);
    return switch (verdict.outcome()) {
      case CHOSEN -> "chosen, " + score(verdict, options);
      case OUTRANKED -> score(verdict, options);
      case NO_LINE -> "has no line to say, " + score(verdict, options);
      case FAILED_TERM -> {
        String term = listing.term(branch, (int) verdict.detail());
        boolean lacksListener = !hadListener && (roles & Roles.YOU) != 0;
        yield "fails on " + term + (lacksListener ? ", and needs a listener" : "");
      }
      case NEEDS_ROLE -> (roles & Roles.THEM) != 0 ? "needs `them`" : "needs a listener";
      case USED_UP -> "is for once, and was used";
      case COOLING_DOWN -> "cools down for another " + Listing.duration(verdict.detail());
      case UNLUCKY -> "lost its " + Listing.percent(options.chance()) + " chance";
    };
  }

  private static String score(Verdict verdict, Options options) {
    int factor = verdict.specificity() + 1;
    return (options.priority() == USUAL_PRIORITY ? "" : "priority " + options.priority() + ", ")
        + ("score " + factor * verdict.freshness() + " = " + factor + " × " + verdict.freshness());
  }
}
