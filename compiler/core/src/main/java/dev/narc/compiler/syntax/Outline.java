package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers a file's lines into branches, and its branches into blocks. */
final class Outline {
  private final Diagnostics diagnostics;
  private final Supplier<List<Name>> conceptOfFile;
  private final List<Block> blocks = new ArrayList<>();
  private Header.Terms filter = Header.Terms.NONE;
  private @Nullable OpenBlock block;
  private @Nullable OpenBranch branch;

  /** Where the block first says or does something with no header above. */
  private @Nullable Span firstHeadless;

  private record OpenBlock(
      List<Name> concepts, List<Option> options, List<Branch> branches, Span span) {}

  private static final class OpenBranch {
    final Header.Terms filter;
    final Header header;
    final boolean headless;
    final List<Line> lines = new ArrayList<>();
    final List<Action> actions = new ArrayList<>();
    boolean broken;

    OpenBranch(Header.Terms filter, Header header, boolean headless) {
      this.filter = filter;
      this.header = header;
      this.headless = headless;
    }
  }

  /** The file's own concept is asked for only if something turns out to belong to it. */
  Outline(Diagnostics diagnostics, Supplier<List<Name>> conceptOfFile) {
    this.diagnostics = diagnostics;
    this.conceptOfFile = conceptOfFile;
  }

  void startBlock(List<Name> concepts, List<Option> options, Span span) {
    closeBlock();
    block = new OpenBlock(concepts, options, new ArrayList<>(), span);
  }

  void setFilter(Header.Terms terms) {
    filter = terms;
    if (branch != null && branch.headless) {
      // With no header to say otherwise, the lines below are for whoever is named now.
      closeBranch();
    }
  }

  void startBranch(Header header) {
    if (firstHeadless != null) {
      diagnostics.report(firstHeadless, Fault.ABOVE_FIRST_HEADER, Hint.TITLE.with());
      firstHeadless = null;
    }
    closeBranch();
    openBranch(header, false);
  }

  void add(Line line) {
    branchFor(line.span()).lines.add(line);
  }

  void add(Action action, Span span) {
    branchFor(span).actions.add(action);
  }

  /** Notes a line that could not be parsed, so that its branch is not taken for an empty one. */
  void addBrokenLine(Span span) {
    branchAt(span).broken = true;
  }

  List<Block> finish() {
    closeBlock();
    return List.copyOf(blocks);
  }

  static Header emptyHeader(Span span) {
    return new Header(Header.Terms.NONE, null, List.of(), span);
  }

  /** Returns the branch that a line or an action joins. */
  private OpenBranch branchFor(Span content) {
    OpenBranch joined = branchAt(content);
    if (joined.headless && firstHeadless == null) {
      firstHeadless = content;
    }
    if (!joined.filter.text().equals(filter.text())) {
      String header = joined.header.span().position();
      diagnostics.report(content, Fault.BELOW_FOR, Hint.ADD_HEADER.with(), header);
    }
    return joined;
  }

  private OpenBranch branchAt(Span span) {
    return branch != null ? branch : openBranch(emptyHeader(span), true);
  }

  private OpenBranch openBranch(Header header, boolean headless) {
    if (block == null) {
      startBlock(conceptOfFile.get(), List.of(), header.span());
    }
    branch = new OpenBranch(filter, header, headless);
    return branch;
  }

  private void closeBranch() {
    if (block != null && branch != null) {
      List<Line> lines = List.copyOf(branch.lines);
      List<Action> actions = List.copyOf(branch.actions);
      block.branches().add(new Branch(branch.filter, branch.header, lines, actions, branch.broken));
    }
    branch = null;
  }

  private void closeBlock() {
    if (block == null) {
      return;
    }
    OpenBlock closing = block;
    if (closing.branches().isEmpty()) {
      // A block with nothing in it is one empty branch.
      branchAt(closing.span());
    }
    closeBranch();
    firstHeadless = null;
    blocks.add(new Block(closing.concepts(), closing.options(), List.copyOf(closing.branches())));
    block = null;
  }
}
