package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Checks the parts that every kind of branch has, within one block.
 *
 * @param events the concepts, signals, exchanges or node that the block is for
 * @param spelling those, as ids spell them
 */
record BlockScope(
    Resolver resolver,
    Ids ids,
    Pieces pieces,
    List<String> events,
    String spelling,
    String prefix,
    BranchOptions defaults) {

  List<Branch.Term> terms(Document.Branch branch) {
    Header header = branch.header();
    List<Header.Term> terms = branch.terms();
    List<Branch.Term> tests = new Headers(pieces.expressions()).check(terms, header);
    new Contradictions(resolver.symbols, resolver.inScene)
        .find(terms)
        .ifPresent(advice -> resolver.diagnostics.report(header.span(), Fault.NEVER_FITS, advice));
    return tests;
  }

  /** Checks a branch of a concept or a pick, and returns it unless it is empty. */
  Optional<Branch> pool(Document.Branch branch) {
    boolean ofPick = defaults.kind() == Document.Kind.PICK;
    List<Branch.Term> terms = terms(branch);
    BranchOptions options = defaults.with(branch.header().options(), true, resolver);
    String header = Ids.header(branch, 1);
    SaveKeys keys =
        keys(
            names ->
                (ofPick ? "@pick " : "")
                    + Ids.block(events, names)
                    + "\n"
                    + Ids.header(branch, 1, names),
            branch,
            options);
    List<Branch.Line> lines = lines(branch.lines(), header, ofPick ? Symbols.PLAYER : "");
    List<Effect> effects = new ArrayList<>();
    for (Document.Step step : branch.steps()) {
      effects.addAll(
          new Effects(resolver, pieces.expressions())
              .checkInPool((Document.Deed) step, ofPick ? "a pick" : "a concept"));
    }
    if (options.manner().silent() && !lines.isEmpty()) {
      resolver.diagnostics.report(
          lines.get(0).span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT.with());
    }
    if (isEmpty(branch, options)) {
      return Optional.empty();
    }
    long hash = lines.isEmpty() ? ids.derive(spelling, header, "", "") : lines.get(0).id().hash();
    return Optional.of(
        new Branch(
            ofPick ? List.of() : events,
            typed(branch, 1),
            branch.header().span(),
            (int) hash,
            keys,
            terms,
            options.table(),
            lines,
            effects));
  }

  /** Checks a pool. Its header and its speaker are as ids spell them. */
  List<Branch.Line> lines(List<Line> pool, String header, String speaker) {
    List<Branch.Line> lines = new ArrayList<>(pool.size());
    for (Line line : pool) {
      if (line.pieces().isEmpty()) {
        resolver.diagnostics.report(
            line.span(),
            Fault.NO_TEXT,
            (line.marks().isEmpty() && line.sequels().isEmpty()
                    ? Hint.TEXT_ON_LINE
                    : Hint.MARK_ON_LINE)
                .with());
      }
      Piece text = pieces.check(line.pieces(), null);
      LineMarks marks = LineMarks.of(line.marks(), text.roles(), resolver);
      LineId id =
          ids.derive(prefix, spelling, header, speaker, line.text())
              .pinnedAs(marks.id() == null ? null : ids.pinLine(marks.id()));
      List<Branch.Sequel> sequels =
          line.sequels().isEmpty()
              ? List.of()
              : line.sequels().stream()
                  .map(new Signalling(resolver, pieces.expressions())::sequel)
                  .toList();
      lines.add(
          new Branch.Line(
              id, text, line.text(), marks.note(), marks.table(), sequels, line.span()));
    }
    return lines;
  }

  /** Returns what a save knows a branch by. Call it once for each, since it pins the id. */
  SaveKeys keys(
      Function<UnaryOperator<String>, String> name, Document.Branch branch, BranchOptions options) {
    String pinned = options.id() == null ? "" : ids.pinBranch(options.id());
    return SaveKeyMaker.keys(name, branch, pinned, resolver.symbols);
  }

  /** Returns whether a branch does nothing and so is left out, after warning of that. */
  boolean isEmpty(Document.Branch branch, BranchOptions options) {
    boolean empty =
        !options.manner().silent()
            && branch.lines().isEmpty()
            && branch.steps().isEmpty()
            && branch.followUps().isEmpty();
    if (empty && !branch.broken()) {
      resolver.diagnostics.report(branch.header().span(), Fault.EMPTY_BRANCH, Hint.ADD_LINE.with());
    }
    return empty;
  }

  /** Returns a header as typed, with the terms of its {@code @for} and without its options. */
  static String typed(Document.Branch branch, int level) {
    String filter = branch.filter().text();
    String own = branch.header().terms().text();
    Header.Condition condition = branch.header().condition();
    String terms = filter.isEmpty() || own.isEmpty() ? filter + own : filter + "_" + own;
    return "#".repeat(level) + terms + (condition == null ? "" : " if " + condition.text());
  }
}
