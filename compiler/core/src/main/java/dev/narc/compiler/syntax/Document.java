package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostic;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One parsed file.
 *
 * @param doubtful the names in declarations that could not be parsed. Using one is not a second
 *     mistake.
 */
public record Document(
    List<Declaration> declarations,
    List<Block> blocks,
    Set<String> doubtful,
    List<Diagnostic> diagnostics) {

  /** Branches that one or more concepts share. It has no names if they could not be read. */
  public record Block(List<Name> concepts, List<Option> options, List<Branch> branches) {}

  /**
   * A header and what is below it.
   *
   * @param filter the terms of the {@code @for} above it
   * @param broken whether some line of it could not be parsed
   */
  public record Branch(
      Header.Terms filter, Header header, List<Line> lines, List<Action> actions, boolean broken) {
    /** Returns the terms of its {@code @for}, and then its own. */
    public List<Header.Term> terms() {
      return filter.list().isEmpty()
          ? header.terms().list()
          : Stream.concat(filter.list().stream(), header.terms().list().stream()).toList();
    }
  }
}
