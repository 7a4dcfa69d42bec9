package dev.narc.runtime.explain;

import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Script.Step;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Words a choice: a line for its title, and one for each of its branches. */
public record ChoiceExplainer(Layout layout, CodePrinter printer) {
  /** Lists the winner first, and then the others from the nearest miss on. */
  public List<String> describe(String title, List<Verdict> judged) {
    List<String> lines = new ArrayList<>(List.of("why " + title));
    List<Verdict> verdicts = sorted(judged);
    boolean prioritiesDiffer = false;
    int ofMenu = -1;
    for (Verdict verdict : verdicts) {
      ofMenu = verdict.result() == Result.OFFERED ? priority(verdict) : ofMenu;
      prioritiesDiffer |= fits(verdict) && priority(verdict) != priority(verdicts.get(0));
    }
    for (Verdict verdict : verdicts) {
      String sign = verdict.result().compareTo(Result.OFFERED) <= 0 ? "+ " : "- ";
      boolean hidden = verdict.result() == Result.OUTRANKED && priority(verdict) == ofMenu;
      lines.add(
          sign
              + label(verdict.branch())
              + ": "
              + (hidden ? besideMenu(verdict.branch()) : reason(verdict, prioritiesDiffer)));
    }
    return lines;
  }

  /** Gives just the best branch of one who could answer a signal for anyone, if any fits. */
  public List<String> describeTrial(String title, List<Verdict> judged) {
    for (Verdict verdict : sorted(judged)) {
      if (verdict.result() == Result.OUTRANKED) {
        return List.of(
            title + ": best is " + label(verdict.branch()) + ", " + reason(verdict, true));
      }
    }
    return describe(title, judged);
  }

  private List<Verdict> sorted(List<Verdict> judged) {
    List<Verdict> verdicts = new ArrayList<>(judged);
    verdicts.sort(
        Comparator.comparing(Verdict::result)
            .thenComparingInt(verdict -> fits(verdict) ? priority(verdict) : 0)
            .thenComparingInt(
                verdict ->
                    verdict.unfinished() && fits(verdict) ? Integer.MIN_VALUE : -score(verdict)));
    return verdicts;
  }

  public String label(int branch) {
    SourceLocations sources = layout.sources();
    return sources == null
        ? printer.header(branch)
        : sources.position(branch) + " " + sources.header(branch);
  }

  public String reason(Verdict verdict, boolean withPriority) {
    int branch = verdict.branch();
    String standing = standing(verdict, withPriority);
    return switch (verdict.result()) {
      case CHOSEN -> "chosen, " + standing;
      case NO_LINE -> "has no line to say" + finality(branch) + ", " + standing;
      case ALSO -> "runs as well";
      case OFFERED -> "is in the menu" + (withPriority ? ", priority " + priority(verdict) : "");
      case OUTRANKED ->
          layout.scripts().isReply(branch)
              ? "is a reply that fits, priority " + priority(verdict)
              : standing;
      case NO_TAKE -> "has no take left for " + speaker(verdict) + " to say" + finality(branch);
      case MUTED -> "needs " + speaker(verdict) + ", who is muted";
      case NEEDS_ACTOR -> "needs " + speaker(verdict) + ", who is not there";
      case UNCAST -> "cannot be cast";
      case CLAIMED -> "is about to be used by a script that has yet to start";
      case UNLUCKY ->
          "lost its " + CodePrinter.percent(layout.branches().options(branch).chance()) + " chance";
      case COOLING_DOWN ->
          "cools down for another "
              + (verdict.detail() < 0
                  ? printer.lasting(verdict.detail())
                  : roughly(verdict.detail()));
      case USED_UP ->
          verdict.unfinished() ? "is for once, and is running" : "is for once, and was used";
      case FOLLOW_UP_BLOCKED ->
          "is unfinished, and cannot go on with " + label((int) verdict.detail()) + " just now";
      case NEEDS_ROLE ->
          (layout.branches().roles(branch) & Roles.THEM) != 0 ? "needs `them`" : "needs a listener";
      case FAILED_TERM -> "fails on " + printer.term(branch, (int) verdict.detail());
    };
  }

  /** Scenes have no score: of those with the best priority, the dice choose. */
  private String standing(Verdict verdict, boolean withPriority) {
    String priority = "priority " + priority(verdict);
    for (PointTable.Scene scene : PointTable.in(layout).scenes()) {
      if (scene.branch() == verdict.branch()) {
        return priority;
      }
    }
    String score =
        "score "
            + score(verdict)
            + " = "
            + (verdict.specificity() + 1)
            + " × "
            + verdict.freshness();
    return (withPriority ? priority + ", " : "") + (verdict.unfinished() ? "unfinished" : score);
  }

  private String besideMenu(int branch) {
    return layout.scripts().of(branch).menuRole().after() >= 0
        ? "fits, and waits for the player to say nothing"
        : "fits, but replies come first; to say it before the menu, put it in a block that has a `~ go` to this one";
  }

  private String finality(int branch) {
    return layout.branches().options(branch).isFinal() ? " and is final" : "";
  }

  /** Names the actor of the step that failed. After an {@code as}, that is who {@code me} is. */
  private String speaker(Verdict verdict) {
    List<Step> steps = layout.scripts().of(verdict.branch()).steps();
    int node = steps.get((int) verdict.detail()).node();
    for (int step = (int) verdict.detail() - 1;
        step >= 0 && layout.code().op(node) == Op.ME;
        step--) {
      node = steps.get(step).kind() == Script.Kind.AS ? steps.get(step).node() : node;
    }
    return "`" + printer.node(node) + "`";
  }

  private static String roughly(long millis) {
    long minutes = (millis + 59_999) / 60_000;
    return CodePrinter.duration(minutes > 5 ? minutes * 60_000 : millis);
  }

  private static boolean fits(Verdict verdict) {
    return verdict.result().compareTo(Result.OUTRANKED) <= 0 && verdict.result() != Result.ALSO;
  }

  private int priority(Verdict verdict) {
    return layout.branches().options(verdict.branch()).priority();
  }

  private static int score(Verdict verdict) {
    return (verdict.specificity() + 1) * verdict.freshness();
  }

  /** Words the branch that was chosen for an event, as a transcript notes it. */
  public String choice(String event, int branch) {
    SourceLocations sources = layout.sources();
    return sources == null ? event : event + " " + sources.header(branch);
  }
}
