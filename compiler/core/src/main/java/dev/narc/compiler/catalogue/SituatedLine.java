package dev.narc.compiler.catalogue;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.FlatBranch;
import org.jspecify.annotations.Nullable;

/**
 * A written line, with who says it to whom and the lines around it.
 *
 * @param before the line above it in its script, or in a pool the one above it there
 * @param after the line below it in its script, or in a pool the one below it there
 */
public record SituatedLine(
    FlatBranch flatBranch,
    Branch.Line line,
    Participant speaker,
    Participant listener,
    @Nullable Neighbour before,
    @Nullable Neighbour after) {
  /**
   * Someone who speaks or is spoken to.
   *
   * @param role as the source has it: {@code me}, {@code you}, a role or an actor
   * @param actor the declared actor who alone can fill the role, if there is one
   */
  public record Participant(String role, @Nullable String actor) {
    public String name() {
      return actor != null ? actor : role;
    }
  }

  /** A line near another. Of several takes, it is the first. */
  public record Neighbour(Participant speaker, Branch.Line line) {}

  public String id() {
    return line.id().text();
  }

  /** Returns its block and its headers, as the source has them: {@code @on hit #coward ##}. */
  public String when() {
    String headers = "";
    for (FlatBranch each = flatBranch; each != null; each = each.parent()) {
      headers = " " + each.head().header() + headers;
    }
    String keyword =
        switch (flatBranch.kind()) {
          case CONCEPT -> "@concept ";
          case PICK -> "@pick in ";
          case LABEL -> "@on ";
          case RESPONSE -> "@on ";
          case EXCHANGE -> "@exchange ";
          case NODE -> "@node ";
          case SCENE -> "@scenes ";
        };
    return keyword + String.join(", ", flatBranch.events()) + (headers.equals(" #") ? "" : headers);
  }
}
