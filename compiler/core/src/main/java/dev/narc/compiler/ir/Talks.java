package dev.narc.compiler.ir;

import dev.narc.compiler.source.Span;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;

/**
 * The talks, as in {@link TalkTable}. Their scripts are among the project's responses, and their
 * pools among its branches.
 */
public record Talks(List<Talk> all, List<Integer> negative, Gaze gaze) {
  /** The settings for eye contact. */
  public record Gaze(double emphasis, long stare, double stareRate) {}

  /** One talk, with the header of the script that says the player's sentences. */
  public record Talk(
      String name, List<TalkTable.Feeling> opening, Branch sentence, List<Node> nodes) {}

  /** A node, whose event is its talk's name, a dot and its own. */
  public record Node(
      String event, Span span, List<Double> targets, List<Integer> next, List<List<Pool>> picks) {}

  /** A branch of a pick. */
  public record Pool(Branch branch, List<TalkTable.Fragment> fragments) {}
}
