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
  }

  void startBranch(Header header) {
    if (branch != null
        && branch.headless
        && !(branch.lines.isEmpty() && branch.actions.isEmpty())) {
      diagnostics.report(branch.header.span(), Fault.ABOVE_FIRST_HEADER, Hint.TITLE.with());
    }
    closeBranch();
    openBranch(header, false);
  }

  void add(Line line) {
    branchAt(line.span()).lines.add(line);
  }

  void add(Action action, Span span) {
    branchAt(span).actions.add(action);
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
    // A block with nothing in it is one empty branch.
    branchAt(closing.span());
    closeBranch();
    blocks.add(new Block(closing.concepts(), closing.options(), List.copyOf(closing.branches())));
    block = null;
  }
}
