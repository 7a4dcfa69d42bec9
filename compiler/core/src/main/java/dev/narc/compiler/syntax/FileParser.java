package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.text.Caseless;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Parses one file into a {@link Document}. */
public final class FileParser {
  private static final String IGNORED_PREFIX = "nost_";
  private static final Set<Integer> BLOCK_OPENERS =
      Set.of(NarcLexer.AT_CONCEPT, NarcLexer.AT_ON, NarcLexer.AT_SCENES, NarcLexer.AT_KEPT_BLOCK);

  private final SourceFile file;
  private final Diagnostics diagnostics = new Diagnostics();
  private final LineParser parser = new LineParser(diagnostics);
  private final Outline outline = new Outline(diagnostics, this::conceptOfFile);
  private final List<Declaration> declarations = new ArrayList<>();
  private final Set<String> doubtful = new HashSet<>();

  /** Whether the lines belong to a kind of block that this version cannot read. */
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
    NarcParser.LineContext tree = parser.line(line, outline.isInScript());
    if (tree == null) {
      recover(line, parser.tokens());
      return;
    }
    Trees trees = new Trees(line);
    StatementTrees statements = new StatementTrees(trees);
    if (tree.point() != null) {
      startPoint();
      declarations.add(
          new Declaration.Point(
              trees.name(tree.point().name()),
              trees.options(tree.point().optionList()),
              Objects.requireNonNull(slots)));
    } else if (tree.slot() != null && slots != null) {
      slots.add(statements.slot(tree.slot()));
    } else if (tree.slot() != null) {
      diagnostics.report(
          trees.span(tree.slot()),
          Fault.MISPLACED,
          Hint.POINT_ABOVE.with(),
          "a slot",
          "outside a `@point`");
    } else if (slots != null
        && (tree.text() != null || tree.header() != null || tree.step() != null)) {
      diagnostics.report(
          Trees.span(line, tree.start),
          Fault.MISPLACED,
          Hint.SCENES_ABOVE.with(),
          "a scene",
          "in a `@point`");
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
    } else if (tree.blockStart() != null) {
      NarcParser.BlockStartContext start = tree.blockStart();
      skipping = false;
      slots = null;
      Kind kind = kindOf(start.start);
      String what =
          switch (kind) {
            case CONCEPT -> "concepts";
            case RESPONSE -> "signals";
            case SCENES -> "points";
          };
      List<Name> names = withinLimit(trees.names(start.names()), what, trees.span(start));
      outline.startBlock(kind, names, trees.options(start.optionList()), trees.span(start));
    }
  }

  private static Kind kindOf(Token opener) {
    return switch (opener.getType()) {
      case NarcLexer.AT_ON -> Kind.RESPONSE;
      case NarcLexer.AT_SCENES -> Kind.SCENES;
      default -> Kind.CONCEPT;
    };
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
            ? new Line(List.of(), List.of(), "", span)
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
    } else if (BLOCK_OPENERS.contains(first.getType())) {
      slots = null;
      skipping = first.getType() == NarcLexer.AT_KEPT_BLOCK;
      outline.startBlock(kindOf(first), List.of(), List.of(), span);
      outline.addBrokenLine(span);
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

  private List<Name> conceptOfFile() {
    Name name = Name.of(stem(), file.firstLine().beginning());
    if (new LineParser(diagnostics).isName(name.text()) && !Reserved.WORDS.contains(name.key())) {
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
