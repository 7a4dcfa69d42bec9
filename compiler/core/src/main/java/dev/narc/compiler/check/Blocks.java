package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.List;

/** Checks blocks, and gathers their branches. */
final class Blocks {
  private final Resolver resolver;
  private final Diagnostics diagnostics;
  private final Expressions expressions;
  private final Settings settings;
  private final CallGraph calls;
  private final Ids ids;
  private final List<Branch> branches = new ArrayList<>();

  /** What the branches of one block share. */
  private record Shared(
      List<String> concepts,
      String spelling,
      String prefix,
      BranchOptions options,
      Pieces pieces) {}

  Blocks(Resolver resolver, Expressions expressions, Settings settings) {
    this.resolver = resolver;
    this.diagnostics = resolver.diagnostics;
    this.expressions = expressions;
    this.settings = settings;
    this.calls = new CallGraph(diagnostics);
    this.ids = new Ids(diagnostics);
  }

  List<Branch> check(List<Document.Block> blocks) {
    blocks.forEach(this::checkBlock);
    calls.check();
    for (Branch branch : branches) {
      branch.lines().forEach(line -> ids.checkDerived(line.id(), line.span()));
    }
    return branches;
  }

  private void checkBlock(Document.Block block) {
    List<String> concepts = block.concepts().stream().map(Name::key).distinct().toList();
    String spelling = Ids.block(concepts);
    Shared shared =
        new Shared(
            concepts,
            spelling,
            Ids.prefix(spelling),
            BranchOptions.defaults(settings).with(block.options(), false, resolver),
            new Pieces(
                resolver, expressions, settings.plurals(), name -> calls.add(concepts, name)));
    for (Document.Branch branch : block.branches()) {
      checkBranch(branch, shared);
    }
  }

  private void checkBranch(Document.Branch branch, Shared block) {
    Header header = branch.header();
    List<Header.Term> terms = branch.terms();
    List<Branch.Term> tests = new Headers(expressions).check(terms, header);
    new Contradictions(resolver.symbols)
        .find(terms)
        .ifPresent(advice -> diagnostics.report(header.span(), Fault.NEVER_FITS, advice));
    BranchOptions options = block.options().with(header.options(), true, resolver);
    if (options.id() != null) {
      ids.pinBranch(options.id());
    }

    String spelling = Ids.header(terms, header.condition());
    List<Branch.Line> lines = new ArrayList<>(branch.lines().size());
    for (Line line : branch.lines()) {
      lines.add(checkLine(line, block, spelling));
    }
    List<Effect> effects = new ArrayList<>();
    branch
        .actions()
        .forEach(each -> effects.addAll(new Effects(resolver, expressions).check(each)));

    if (options.silent() && !lines.isEmpty()) {
      diagnostics.report(lines.get(0).span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT.with());
    }
    if (options.silent() || !lines.isEmpty() || !branch.actions().isEmpty()) {
      long hash =
          lines.isEmpty() ? ids.derive(block.spelling(), spelling, "") : lines.get(0).id().hash();
      branches.add(
          new Branch(
              block.concepts(),
              typed(branch),
              header.span(),
              (int) hash,
              tests,
              options.table(),
              lines,
              effects));
    } else if (!branch.broken()) {
      diagnostics.report(header.span(), Fault.EMPTY_BRANCH, Hint.ADD_LINE.with());
    }
  }

  private Branch.Line checkLine(Line line, Shared block, String header) {
    if (line.pieces().isEmpty()) {
      diagnostics.report(line.span(), Fault.NO_TEXT, Hint.MARK_ON_LINE.with());
    }
    Piece text = block.pieces().check(line.pieces(), null);
    LineMarks marks = LineMarks.of(line.marks(), text.roles(), resolver);
    LineId id =
        new LineId(
            block.prefix(),
            ids.derive(block.spelling(), header, line.text()),
            marks.id() == null ? null : ids.pinLine(marks.id()));
    return new Branch.Line(id, text, marks.table(), line.span());
  }

  private static String typed(Document.Branch branch) {
    String filter = branch.filter().text();
    String own = branch.header().terms().text();
    Header.Condition condition = branch.header().condition();
    String terms = filter.isEmpty() || own.isEmpty() ? filter + own : filter + "_" + own;
    return "#" + terms + (condition == null ? "" : " if " + condition.text());
  }
}
