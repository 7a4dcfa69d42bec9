package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.Plurals;
import dev.narc.compiler.check.expr.SignalChecker;
import dev.narc.compiler.check.expr.TextChecker;
import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks the lines of one pool, with their marks. Its header and its speaker are as ids spell them.
 *
 * @param ofReply whether they are the words of a reply, which may have labels
 * @param unvoiced whether their branch is marked so
 */
record LineChecker(
    BranchChecker branch, String header, String speaker, boolean ofReply, boolean unvoiced) {
  /** What a label's id has after that of its line, so that pinning the line pins both. */
  private static final String LABEL_SUFFIX = ".label";

  List<Branch.Line> check(List<Line> pool) {
    Plurals plurals = new Plurals(branch.block().settings.get(Settings.LANGUAGE));
    TextChecker texts = new TextChecker(resolver(), branch.expressions(), plurals, this::noteCall);
    List<Branch.Line> lines = new ArrayList<>(pool.size());
    pool.forEach(line -> lines.add(check(line, texts)));
    branch.block().lines.addAll(lines);
    return lines;
  }

  private Resolver resolver() {
    return branch.resolver();
  }

  private Branch.Line check(Line line, TextChecker texts) {
    boolean inPick = branch.defaults().kind() == Document.Kind.PICK;
    boolean wordless = line.pieces().isEmpty() && ofReply && !line.labels().isEmpty();
    if (line.pieces().isEmpty() && line.labels().isEmpty()) {
      boolean bare =
          line.thenMarks().isEmpty()
              && line.conditions().isEmpty()
              && line.marks().stream().allMatch(mark -> inPick && KnownMarks.OF_PICK.has(mark));
      resolver()
          .report(
              line.span(),
              Fault.NO_TEXT,
              ofReply ? Hint.WORDS_OR_LABEL : bare ? Hint.TEXT_ON_LINE : Hint.MARK_ON_LINE);
    }
    TextPiece text =
        wordless ? new TextPiece.Sequence(List.of()) : texts.check(line.pieces(), null);
    if (branch.defaults().kind() != Document.Kind.CONCEPT && isOnlyCues(text)) {
      resolver().report(line.span(), Fault.NO_TEXT, Hint.CUE_AMONG_WORDS);
    }
    TextPiece label = label(line, texts);
    LineMarks marks =
        LineMarks.of(
            line.marks(),
            text.roles() | (label == null ? 0 : label.roles()),
            inPick,
            resolver().literals);
    LineId id = branch.block().ids.derive(branch.spelling(), header, speaker, line.textWithLabel());
    if (marks.id() != null) {
      branch.block().pinnedLines.add(marks.id());
      id = id.pinnedAs(marks.id().id());
    }
    SignalChecker signals = new SignalChecker(resolver(), branch.expressions());
    List<Branch.ThenMark> thenMarks =
        line.thenMarks().isEmpty()
            ? List.of()
            : line.thenMarks().stream().map(signals::thenMark).toList();
    return new Branch.Line(
        id,
        text,
        line.text(),
        line.unstyled(),
        marks.note(),
        !unvoiced && !marks.unvoiced(),
        marks.table(),
        thenMarks,
        condition(line),
        label == null ? null : poolOf(label, line.labels().get(0), id),
        line.span());
  }

  /**
   * A concept may be only cues, for the line that calls it. Any other such line would never reach
   * the game.
   */
  private static boolean isOnlyCues(TextPiece text) {
    return !(text instanceof TextPiece.Words)
        && !text.hasOwnWords()
        && text.flatten().anyMatch(TextPiece.Directed.class::isInstance);
  }

  private @Nullable Expr condition(Line line) {
    if (line.conditions().size() > 1) {
      resolver().literals.givenTwice(line.conditions().get(1).span(), KnownMarks.IF.name());
    }
    return line.conditions().isEmpty()
        ? null
        : branch.expressions().check(line.conditions().get(0).condition(), Type.BOOL);
  }

  private @Nullable TextPiece label(Line line, TextChecker texts) {
    if (line.labels().isEmpty()) {
      return null;
    }
    Line label = line.labels().get(0);
    if (!ofReply) {
      resolver()
          .report(label.span(), Fault.MISPLACED, Hint.LABEL_ON_REPLY, "a label", "outside a reply");
      return null;
    } else if (line.labels().size() > 1) {
      resolver().literals.givenTwice(line.labels().get(1).span(), KnownMarks.LABEL.name());
    } else if (label.pieces().isEmpty()) {
      resolver()
          .report(
              label.span(),
              Fault.BAD_VALUE,
              Hint.EXAMPLE.with("{@label Walk away}"),
              KnownMarks.LABEL.name(),
              "some words");
    }
    return texts.check(label.pieces(), null);
  }

  /** Adds a label to the block's result, as a pool that is in no contest. */
  private Branch poolOf(TextPiece text, Line written, LineId ofWords) {
    LineId id =
        new LineId(ofWords.prefix(), ofWords.hash(), ofWords.hash(), ofWords.text() + LABEL_SUFFIX);
    Branch.Line line =
        new Branch.Line(
            id,
            text,
            written.text(),
            written.unstyled(),
            "",
            false,
            new Marks(1, false, text.roles(), -1, List.of()),
            List.of(),
            null,
            null,
            written.span());
    SaveKeys keys =
        SaveKeys.of(new BranchIdentities.Identity(BranchIdentities.digest(id.text()), 0, ""));
    Branch pool =
        Branch.unconditional(
            "", written.span(), (int) id.hash(), keys, branch.defaults().forTakes(), List.of(line));
    branch.block().branches.add(pool);
    return pool;
  }

  private void noteCall(Name called) {
    if (branch.defaults().kind() == Document.Kind.CONCEPT) {
      branch
          .events()
          .forEach(caller -> branch.block().calls.add(new CheckedBlock.Call(caller, called)));
    }
  }
}
