package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Document.Opener;
import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Parses one file into a {@link Document}. */
public final class FileParser {
  private static final String IGNORED_PREFIX = "nost_";
  private static final Map<Integer, Kind> KINDS =
      Map.ofEntries(
          Map.entry(NarcLexer.AT_CONCEPT, Kind.CONCEPT),
          Map.entry(NarcLexer.AT_ON, Kind.RESPONSE),
          Map.entry(NarcLexer.AT_SCENES, Kind.SCENES),
          Map.entry(NarcLexer.AT_EXCHANGE, Kind.EXCHANGE),
          Map.entry(NarcLexer.AT_WANT, Kind.WANT),
          Map.entry(NarcLexer.AT_ACCEPT, Kind.ACCEPT),
          Map.entry(NarcLexer.AT_GOAL, Kind.GOAL),
          Map.entry(NarcLexer.AT_TRIGGER, Kind.TRIGGER),
          Map.entry(NarcLexer.AT_TALK, Kind.TALK),
          Map.entry(NarcLexer.AT_NODE, Kind.NODE),
          Map.entry(NarcLexer.AT_PICK, Kind.PICK));

  private final SourceFile file;
  private final Diagnostics diagnostics = new Diagnostics();
  private final LineParser parser = new LineParser(diagnostics);
  private final Outline outline = new Outline(diagnostics, this::conceptOfFile);
  private final List<Declaration> declarations = new ArrayList<>();
  private final Set<String> doubtful = new HashSet<>();

  /**
   * Whether the lines follow one that was out of place, so that they would only repeat the error.
   */
  private boolean skipping;

  /** The slots of the {@code @point} block that is open, if one is. */
  private @Nullable List<Declaration.Slot> slots;

  private FileParser(SourceFile file) {
    this.file = file;
  }

  public static Document parse(SourceFile file) {
    return new FileParser(file).parse();
  }

  private Document parse() {
    if (Legibility.check(file, diagnostics)) {
      file.lines().filter(line -> line.start() < line.end()).forEach(this::parseLine);
    } else {
      doubtful.add(Caseless.fold(stem()));
    }
    List<Document.Block> blocks = outline.finish();
    return new Document(List.copyOf(declarations), blocks, doubtful, diagnostics.sorted());
  }

  private void parseLine(SourceLine line) {
    if (skipping && !line.text().strip().startsWith("@")) {
      return;
    }
    NarcParser.LineContext tree =
        parser.line(line, outline.kind().isScript(), outline.weighing() != null);
    int first = parser.tokens().get(0).getType();
    if (first == NarcLexer.HASHES || line.text().strip().startsWith("@")) {
      outline.setWeighing(null);
    }
    if (tree == null) {
      recover(line, parser.tokens());
      return;
    }
    Trees trees = new Trees(line);
    StatementTrees statements = new StatementTrees(trees);
    if (tree.opener() != null) {
      open(statements.opener(tree.opener(), Objects.requireNonNull(KINDS.get(first))));
    } else if (tree.weight() != null) {
      outline.add(statements.weight(tree.weight(), Objects.requireNonNull(outline.weighing())));
    } else if (tree.point() != null) {
      startPoint();
      declarations.add(
          new Declaration.Point(
              trees.name(tree.point().name()),
              trees.options(tree.point().optionList()),
              Objects.requireNonNull(slots)));
    } else if (tree.slot() != null && slots != null) {
      slots.add(statements.slot(tree.slot()));
    } else if (tree.slot() != null) {
      misplace(trees.span(tree.slot()), "a slot", "outside a `@point`", Hint.POINT_ABOVE);
    } else if (isOfBranch(tree) && !canHoldBranch(Trees.span(line, tree.start))) {
      skipping = true;
    } else if (tree.text() != null) {
      Line spoken = new TextTrees(trees).line(tree.text());
      outline.add(spoken);
      warnIfMeantAsCode(spoken);
    } else if (tree.cue() != null) {
      addCue(tree.cue(), trees);
    } else if (tree.header() != null) {
      outline.startBranch(
          statements.header(tree.header(), parser.tokens()), Trees.span(line, tree.start));
    } else if (tree.step() != null) {
      outline.add(new ActionTrees(trees).deed(tree.step(), parser.tokens()));
    } else if (tree.declaration() != null) {
      declarations.add(statements.declaration(tree.declaration()));
    } else if (tree.filter() != null) {
      List<NarcParser.TermContext> terms = tree.filter().term();
      outline.setFilter(statements.terms(withinLimit(terms, "terms", trees.span(tree.filter()))));
    }
  }

  private static boolean isOfBranch(NarcParser.LineContext tree) {
    return tree.text() != null
        || tree.cue() != null
        || tree.header() != null
        || tree.step() != null;
  }

  /** Returns whether a header, a line or an action may stand here, after reporting if not. */
  private boolean canHoldBranch(Span span) {
    if (slots != null) {
      return misplace(span, "a scene", "in a `@point`", Hint.SCENES_ABOVE);
    } else if (outline.kind().isWeights()) {
      return misplace(span, "a script", "in a block of weights", Hint.EXCHANGE_ABOVE);
    } else if (outline.weighing() != null) {
      outline.addBrokenLine(span);
      return misplace(span, "a script", "among weights", Hint.HEADER_AFTER_WEIGHTS);
    }
    return outline.kind() != Kind.TALK
        || misplace(span, "a script", "outside a `@node`", Hint.NODE_ABOVE);
  }

  private void open(Opener opener) {
    Kind kind = opener.kind();
    Kind above = outline.kind();
    boolean inNode = above == Kind.NODE || above == Kind.PICK;
    skipping = false;
    if (kind.isWeights() && opener.names().isEmpty()) {
      skipping =
          above != Kind.EXCHANGE
              && !misplace(
                  opener.span(),
                  "this",
                  "outside an `@exchange` without a name",
                  Hint.NAME_EXCHANGES);
      outline.setWeighing(skipping ? null : kind);
    } else if (kind == Kind.NODE && !inNode && above != Kind.TALK) {
      misplace(opener.span(), "a node", "outside a `@talk`", Hint.TALK_ABOVE);
      start(Opener.bare(Kind.TALK, List.of(), opener.span()));
      start(opener);
    } else if (kind == Kind.PICK && !inNode) {
      skipping = !misplace(opener.span(), "a pick", "outside a `@node`", Hint.NODE_ABOVE);
    } else {
      String what =
          switch (kind) {
            case CONCEPT -> "concepts";
            case RESPONSE -> "signals";
            case SCENES -> "points";
            default -> "names";
          };
      start(opener.with(withinLimit(opener.names(), what, opener.span()), opener.options()));
    }
  }

  private void start(Opener opener) {
    slots = null;
    outline.startBlock(opener);
  }

  /** Reports a line that is out of place, and returns false. */
  private boolean misplace(Span span, String what, String where, Hint hint) {
    diagnostics.report(span, Fault.MISPLACED, hint.with(), what, where);
    return false;
  }

  private void startPoint() {
    outline.closeBlock();
    skipping = false;
    slots = new ArrayList<>();
  }

  private void addCue(NarcParser.CueContext tree, Trees trees) {
    Span span = trees.span(tree);
    Line line =
        tree.text() == null
            ? new Line(List.of(), List.of(), List.of(), "", span)
            : new TextTrees(trees).line(tree.text());
    if (tree.speaker == null) {
      outline.addTake(line, span);
    } else {
      outline.addCue(trees.name(tree.speaker), line, span);
    }
  }

  private <T> List<T> withinLimit(List<T> items, String what, Span span) {
    if (items.size() <= Limits.SHARERS) {
      return items;
    }
    diagnostics.report(span, Fault.TOO_LARGE, Hint.FEWER.with(), Limits.SHARERS + " " + what);
    return List.of();
  }

  private void warnIfMeantAsCode(Line line) {
    String text = line.text();
    if (text.endsWith(" [once]")) {
      diagnostics.report(line.span(), Fault.SAID_ALOUD, Hint.ONCE_MARK.with(), "an option");
    } else if (text.startsWith("me: ") || text.startsWith("you: ")) {
      diagnostics.report(line.span(), Fault.SAID_ALOUD, Hint.ADD_ON.with(), "a speaker's name");
    } else if (text.startsWith("set ")
        && RequestParser.parse(line.span().line(), new Diagnostics()).isPresent()) {
      diagnostics.report(line.span(), Fault.SAID_ALOUD, Hint.ADD_TILDE.with(), "an action");
    }
  }

  /** Keeps what is known of a broken line, so that it causes no more errors than its own. */
  private void recover(SourceLine line, List<Token> tokens) {
    Token first = tokens.get(0);
    Span span = Trees.span(line, first);
    boolean declares = first.getText().startsWith("@");
    if (declares) {
      tokens.forEach(token -> doubtful.add(Trees.canonical(token)));
    }
    if (first.getType() == NarcLexer.AT_POINT) {
      startPoint();
    } else if (KINDS.containsKey(first.getType())) {
      recoverOpener(Objects.requireNonNull(KINDS.get(first.getType())), span);
    } else if (outline.weighing() != null
        || outline.kind().isWeights()
        || outline.kind() == Kind.TALK) {
      // There is no branch here that the line could be missed from.
    } else if (slots != null && first.getType() == NarcLexer.AT_UNKNOWN) {
      // It was most likely meant to open a block, so what follows is not the point's fault.
      skipping = true;
    } else if (slots == null && first.getType() == NarcLexer.HASHES) {
      outline.startBranch(Outline.emptyHeader(span), span);
      outline.addBrokenLine(span);
    } else if (slots == null && !declares) {
      outline.addBrokenLine(span);
    }
  }

  private void recoverOpener(Kind kind, Span span) {
    if (kind.isWeights() && kind != Kind.GOAL && outline.kind() == Kind.EXCHANGE) {
      outline.setWeighing(kind);
    } else if (kind.isWeights()) {
      skipping = false;
      start(Opener.bare(kind, List.of(), span));
    } else {
      open(Opener.bare(kind, List.of(), span));
      if (kind != Kind.TALK && !skipping) {
        outline.addBrokenLine(span);
      }
    }
  }

  private List<Name> conceptOfFile() {
    Name name = Name.of(stem(), file.firstLine().beginning());
    if (Name.isValid(name.text())) {
      return List.of(name);
    }
    diagnostics.report(name.span(), Fault.BAD_FILE_NAME, Hint.RENAME_FILE.with(), name.text());
    return List.of();
  }

  private String stem() {
    String base = file.name().substring(file.name().lastIndexOf('/') + 1);
    int start = Caseless.fold(base).startsWith(IGNORED_PREFIX) ? IGNORED_PREFIX.length() : 0;
    int dot = base.lastIndexOf('.');
    StringBuilder stem = new StringBuilder();
    base.substring(start, dot < start ? base.length() : dot)
        .codePoints()
        .forEach(each -> stem.appendCodePoint(Character.isSpaceChar(each) ? '_' : each));
    return stem.toString();
  }
}
