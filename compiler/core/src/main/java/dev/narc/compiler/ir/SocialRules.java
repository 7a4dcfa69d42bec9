package dev.narc.compiler.ir;

import dev.narc.compiler.source.Span;
import dev.narc.runtime.social.SocialTable;
import java.util.List;

/**
 * The exchanges, goals and triggers. Their scripts are among the project's responses.
 *
 * @param weightLists runs of weights, to which exchanges and goals refer by position
 * @param triggersAbout the headers of the triggers that have a third role
 */
public record SocialRules(
    List<List<Weight>> weightLists,
    List<Exchange> exchanges,
    List<SocialTable.Goal> goals,
    List<Branch> triggersAbout,
    int crowd,
    long pace) {
  /** The event whose {@code also} branches are the triggers. No source can spell it. */
  public static final String TRIGGERS = ".trigger";

  /** An amount that counts if all of its tests hold. */
  public record Weight(Expr amount, List<Expr> tests, Span span) {}

  /** As in {@link SocialTable.Exchange}. */
  public record Exchange(
      String name,
      boolean about,
      List<Expr> conditions,
      List<Integer> want,
      List<Integer> accept,
      double leastNeutral,
      double mostNeutral) {}
}
