package dev.narc.runtime.explain;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds why each branch of the concepts in one line won or lost, by judging them all. */
public final class ConceptExplainer {
  /** Deeper in a long line, choices go unexplained, since each costs a scan. */
  private static final int MOST_CHOICES = 100;

  /**
   * One choice of a concept's branch.
   *
   * @param depth how many calls deep it was made
   * @param verdicts one for each branch, in the order of the source
   * @param standings for each branch, a number that is greater for those that are tried sooner
   */
  public record Choice(int concept, int depth, List<Verdict> verdicts, List<Long> standings) {}

  private final List<Choice> choices = new ArrayList<>();
  private final Deque<Choice> open = new ArrayDeque<>();

  /** Scores a concept's branches before one is chosen. */
  public void open(WorldParts parts, int concept, int depth) {
    Choice choice = new Choice(concept, depth, new ArrayList<>(), new ArrayList<>());
    open.push(choice);
    if (choices.size() < MOST_CHOICES) {
      choices.add(choice);
      for (int branch : parts.layout().branchesOf(concept)) {
        choice.verdicts.add(parts.lineChooser().verdict(branch));
        choice.standings.add(parts.lineChooser().standing(concept, branch));
      }
    }
  }

  /** Marks the winner, which may be -1, and the branches that were tried before it in vain. */
  public void decide(int winner) {
    Choice choice = open.pop();
    long winning = -1;
    for (int i = 0; i < choice.verdicts.size(); i++) {
      winning = choice.verdicts.get(i).branch() == winner ? choice.standings.get(i) : winning;
    }
    for (int i = 0; i < choice.verdicts.size(); i++) {
      Verdict was = choice.verdicts.get(i);
      if (was.branch() == winner || choice.standings.get(i) > winning) {
        choice.verdicts.set(i, was.as(was.branch() == winner ? Result.CHOSEN : Result.NO_LINE, 0));
      }
    }
  }

  /** Returns the choices of the line that has just been composed, in the order they were made. */
  public List<Choice> take() {
    List<Choice> taken = List.copyOf(choices);
    choices.clear();
    return taken;
  }
}
