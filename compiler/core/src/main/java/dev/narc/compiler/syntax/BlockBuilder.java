package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Branch;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Document.Opener;
import dev.narc.compiler.syntax.Document.SpokenStep;
import dev.narc.compiler.syntax.Document.Step;
import dev.narc.compiler.syntax.Document.Weight;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers a file's lines into branches, its branches into trees, and those into blocks. */
final class BlockBuilder {
  private static final Set<Kind> NEED_BRANCHES =
      Set.of(Kind.CONCEPT, Kind.RESPONSE, Kind.SCENES, Kind.TRIGGER, Kind.PICK);

  private final Diagnostics diagnostics;
  private final Supplier<List<Name>> conceptOfFile;
  private final List<Block> blocks = new ArrayList<>();

  /** The branch being read, and then those that it follows up. */
  private final Deque<OpenBranch> open = new ArrayDeque<>();

  private Header.Terms filter = Header.Terms.NONE;
  private @Nullable OpenBlock block;

  /** Where the block first says or does something with no header above. */
  private @Nullable Span firstHeadless;

  /** What the weights that come next are for, while they can. */
  private @Nullable Kind weightsKind;

  private record OpenBlock(Opener opener, List<Branch> branches, List<Weight> weights) {}

  private static final class OpenBranch {
    final Header.Terms filter;
    final Header header;
    final boolean headless;

    /** How many {@code #} its header has. */
    final int level;

    final List<Line> lines = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();
    final List<Branch> followUps = new ArrayList<>();

    /** How many steps it had when a line of it was last broken, or -1. */
    int stepsAtBreak = -1;

    OpenBranch(Header.Terms filter, Header header, boolean headless, int level) {
      this.filter = filter;
      this.header = header;
      this.headless = headless;
      this.level = level;
    }

    Branch close() {
      return new Branch(
          filter,
          header,
          List.copyOf(lines),
          List.copyOf(steps),
          List.copyOf(followUps),
          stepsAtBreak >= 0);
    }
  }

  /** Makes a builder, which asks for the file's own concept only if a line belongs to it. */
  BlockBuilder(Diagnostics diagnostics, Supplier<List<Name>> conceptOfFile) {
    this.diagnostics = diagnostics;
    this.conceptOfFile = conceptOfFile;
  }

  /** Returns the kind of the block that is open. */
  Kind kind() {
    return block == null ? Kind.CONCEPT : block.opener().kind();
  }

  @Nullable Kind weightsKind() {
    return weightsKind;
  }

  void startBlock(Opener opener) {
    closeBlock();
    block = new OpenBlock(opener, new ArrayList<>(), new ArrayList<>());
    weightsKind = opener.kind().isWeights() ? opener.kind() : null;
  }

  /** Starts a part of an exchange, or with null ends the weights of one. */
  void setWeightsKind(@Nullable Kind kind) {
    weightsKind = kind;
  }

  void add(Weight weight) {
    Objects.requireNonNull(block).weights().add(weight);
  }

  void setFilter(Header.Terms terms) {
    filter = terms;
    if (!open.isEmpty() && open.element().headless) {
      // With no header to say otherwise, the lines below are for whoever is named now.
      closeFrom(1);
    }
  }

  void startBranch(Header header, Span hashes) {
    if (firstHeadless != null) {
      diagnostics.report(firstHeadless, Fault.ABOVE_FIRST_HEADER, Hint.TITLE.with());
      firstHeadless = null;
    }
    int level = hashes.end() - hashes.start();
    if (level > 1 && !kind().isScript()) {
      diagnostics.report(
          hashes,
          Fault.FOLLOW_UP,
          Hint.SINGLE_HASH.with(),
          kind() == Kind.PICK ? "a pick" : "a concept");
      level = 1;
    } else if (level > Limits.NESTING + 1) {
      diagnostics.report(hashes, Fault.TOO_DEEP, Hint.FLATTEN.with(), "follow-ups");
      addBrokenLine(hashes);
      level = Limits.NESTING + 1;
    } else if (level > (open.isEmpty() ? 0 : open.element().level) + 1) {
      diagnostics.report(
          hashes, Fault.SKIPPED_LEVEL, Hint.ONE_MORE_HASH.with(), "#".repeat(level - 1));
    }
    closeFrom(level);
    openBranch(header, false, level);
  }

  void add(Line line) {
    branchFor(line.span()).lines.add(line);
  }

  void add(Step step) {
    branchFor(step.span()).steps.add(step);
  }

  void addSpoken(Name speaker, Line line, boolean isReply, Span span) {
    add(new SpokenStep(speaker, new ArrayList<>(List.of(line)), isReply, span));
  }

  void addTake(Line take, Span span) {
    OpenBranch branch = branchFor(span);
    if (!branch.steps.isEmpty()
        && branch.steps.get(branch.steps.size() - 1) instanceof SpokenStep above) {
      above.takes().add(take);
    } else if (branch.stepsAtBreak != branch.steps.size()) {
      diagnostics.report(span, Fault.NO_LINE_ABOVE, Hint.NAME_SPEAKER.with());
      addBrokenLine(span);
    }
  }

  /** Notes a line that could not be parsed, so that its branch is not taken for an empty one. */
  void addBrokenLine(Span span) {
    OpenBranch branch = branchAt(span);
    branch.stepsAtBreak = branch.steps.size();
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
    OpenBranch top = open.getLast();
    if (!top.filter.text().equals(filter.text())) {
      String header = top.header.span().position();
      diagnostics.report(content, Fault.BELOW_FOR, Hint.ADD_HEADER.with(), header);
    }
    return joined;
  }

  private OpenBranch branchAt(Span span) {
    return open.isEmpty() ? openBranch(emptyHeader(span), true, 1) : open.element();
  }

  private OpenBranch openBranch(Header header, boolean headless, int level) {
    if (block == null) {
      startBlock(Opener.bare(Kind.CONCEPT, conceptOfFile.get(), header.span()));
    }
    open.push(new OpenBranch(open.isEmpty() ? filter : Header.Terms.NONE, header, headless, level));
    return open.element();
  }

  /** Closes the branches whose headers have at least so many {@code #}. */
  private void closeFrom(int level) {
    while (block != null && !open.isEmpty() && open.element().level >= level) {
      Branch closed = open.pop().close();
      (open.isEmpty() ? block.branches() : open.element().followUps).add(closed);
    }
  }

  void closeBlock() {
    if (block == null) {
      return;
    }
    OpenBlock closing = block;
    if (closing.branches().isEmpty() && NEED_BRANCHES.contains(kind())) {
      // A block with nothing in it is one empty branch.
      branchAt(closing.opener().span());
    }
    closeFrom(1);
    firstHeadless = null;
    weightsKind = null;
    blocks.add(
        new Block(
            closing.opener(), List.copyOf(closing.branches()), List.copyOf(closing.weights())));
    block = null;
  }
}
