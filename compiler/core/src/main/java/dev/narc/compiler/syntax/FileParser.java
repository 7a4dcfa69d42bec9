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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Parses one file into a {@link Document}. */
public final class FileParser {
  private static final String IGNORED_PREFIX = "nost_";
  private static final Pattern TRAILING_OPTIONS =
      Pattern.compile("\\[(?:once|shown|cooldown|chance|priority|id)\\b[^\\[\\]]*+]$");
  private static final Pattern DIVERT =
      Pattern.compile("(?:^|\\s)->\\s*(\\p{L}[\\p{L}\\p{Nd}_-]*+)$");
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
  private final BlockBuilder builder = new BlockBuilder(diagnostics, this::conceptOfFile);
  private final List<Declaration> declarations = new ArrayList<>();
  private final Set<String> unparsedNames = new HashSet<>();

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
    if (SourceBytesChecker.check(file, diagnostics)) {
      file.lines().filter(line -> line.start() < line.end()).forEach(this::parseLine);
    } else {
      unparsedNames.add(Caseless.fold(stem()));
    }
    List<Document.Block> blocks = builder.finish();
    return new Document(List.copyOf(declarations), blocks, unparsedNames, diagnostics.sorted());
  }

  private void parseLine(SourceLine line) {
    if (skipping && !line.text().strip().startsWith("@")) {
      return;
    }
    NarcParser.LineContext tree =
        parser.line(line, builder.kind().isScript(), builder.weightsKind() != null);
    int first = parser.tokens().get(0).getType();
    if (first == NarcLexer.HASHES || line.text().strip().startsWith("@")) {
      builder.setWeightsKind(null);
    }
    if (tree == null) {
      recover(line, parser.tokens());
      return;
    }
    ExpressionConverter converter = new ExpressionConverter(line);
    StatementConverter statements = new StatementConverter(converter);
    if (tree.opener() != null) {
      open(statements.opener(tree.opener(), Objects.requireNonNull(KINDS.get(first))));
    } else if (tree.weight() != null) {
      builder.add(statements.weight(tree.weight(), Objects.requireNonNull(builder.weightsKind())));
    } else if (tree.point() != null) {
      startPoint();
      declarations.add(
          new Declaration.Point(
              converter.name(tree.point().name()),
              converter.options(tree.point().optionList()),
              Objects.requireNonNull(slots)));
    } else if (tree.slot() != null && slots != null) {
      slots.add(statements.slot(tree.slot()));
    } else if (tree.slot() != null) {
      reportMisplaced(
          converter.span(tree.slot()), "a slot", "outside a `@point`", Hint.POINT_ABOVE);
    } else if (isOfBranch(tree) && !canHoldBranch(ExpressionConverter.span(line, tree.start))) {
      skipping = true;
    } else if (tree.text() != null) {
      Line spoken = new TextConverter(converter).line(tree.text());
      builder.add(spoken);
      warnIfMeantAsCode(spoken);
      if (builder.kind() == Kind.PICK) {
        warnIfMeantAsChoice(spoken, true);
      }
    } else if (tree.spokenStep() != null) {
      addSpoken(tree.spokenStep(), converter);
    } else if (tree.header() != null) {
      builder.startBranch(
          statements.header(tree.header(), parser.tokens()),
          ExpressionConverter.span(line, tree.start));
    } else if (tree.step() != null) {
      builder.add(new ActionConverter(converter).step(tree.step(), parser.tokens()));
    } else if (tree.declaration() != null) {
      declarations.add(statements.declaration(tree.declaration()));
    } else if (tree.filter() != null) {
      List<NarcParser.TermContext> terms = tree.filter().term();
      builder.setFilter(
          statements.terms(withinLimit(terms, "terms", converter.span(tree.filter()))));
    }
  }

  private static boolean isOfBranch(NarcParser.LineContext tree) {
    return tree.text() != null
        || tree.spokenStep() != null
        || tree.header() != null
        || tree.step() != null;
  }

  /** Returns whether a header, a line or an action may stand here, after reporting if not. */
  private boolean canHoldBranch(Span span) {
    if (slots != null) {
      return reportMisplaced(span, "a scene", "in a `@point`", Hint.SCENES_ABOVE);
    } else if (builder.kind().isWeights()) {
      return reportMisplaced(span, "a script", "in a block of weights", Hint.EXCHANGE_ABOVE);
    } else if (builder.weightsKind() != null) {
      builder.addBrokenLine(span);
      return reportMisplaced(span, "a script", "among weights", Hint.HEADER_AFTER_WEIGHTS);
    }
    return builder.kind() != Kind.TALK
        || reportMisplaced(span, "a script", "outside a `@node`", Hint.NODE_ABOVE);
  }

  private void open(Opener opener) {
    Kind kind = opener.kind();
    Kind above = builder.kind();
    boolean inNode = above == Kind.NODE || above == Kind.PICK;
    skipping = false;
    if (kind.isWeights() && opener.names().isEmpty()) {
      skipping =
          above != Kind.EXCHANGE
              && !reportMisplaced(
                  opener.span(),
                  "this",
                  "outside an `@exchange` without a name",
                  Hint.NAME_EXCHANGES);
      builder.setWeightsKind(skipping ? null : kind);
    } else if (kind == Kind.NODE && !inNode && above != Kind.TALK) {
      reportMisplaced(opener.span(), "a node", "outside a `@talk`", Hint.TALK_ABOVE);
      start(Opener.bare(Kind.TALK, List.of(), opener.span()));
      start(opener);
    } else if (kind == Kind.PICK && !inNode) {
      skipping = !reportMisplaced(opener.span(), "a pick", "outside a `@node`", Hint.NODE_ABOVE);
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
    builder.startBlock(opener);
  }

  /** Reports a line that is out of place, and returns false. */
  private boolean reportMisplaced(Span span, String what, String where, Hint hint) {
    diagnostics.report(span, Fault.MISPLACED, hint.with(), what, where);
    return false;
  }

  private void startPoint() {
    builder.closeBlock();
    skipping = false;
    slots = new ArrayList<>();
  }

  private void addSpoken(NarcParser.SpokenStepContext tree, ExpressionConverter converter) {
    Span span = converter.span(tree);
    Line line =
        tree.text() == null
            ? Line.bare(List.of(), "", span)
            : new TextConverter(converter).line(tree.text());
    warnIfMeantAsChoice(line, false);
    if (tree.GREATER() != null) {
      Matcher options = TRAILING_OPTIONS.matcher(line.text());
      if (options.find()) {
        diagnostics.report(
            line.span(),
            Fault.SAID_ALOUD,
            Hint.OPTION_ON_HEADER.with(options.group()),
            "an option");
      }
      builder.addSpoken(
          Name.of("player", ExpressionConverter.span(converter.line(), tree.start)),
          line,
          true,
          span);
    } else if (tree.speaker == null) {
      builder.addTake(line, span);
    } else {
      builder.addSpoken(converter.name(tree.speaker), line, false, span);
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
        && CommandParser.parse(line.span().line(), new Diagnostics()).isPresent()) {
      diagnostics.report(line.span(), Fault.SAID_ALOUD, Hint.ADD_TILDE.with(), "an action");
    }
  }

  /** Warns of ink's and Yarn's ways to offer a choice, to jump and to time out. */
  private void warnIfMeantAsChoice(Line line, boolean inPick) {
    String text = line.text();
    Matcher divert = text.contains("->") ? DIVERT.matcher(text) : null;
    if (divert != null && divert.find()) {
      diagnostics.report(
          line.span(),
          Fault.SAID_ALOUD,
          (inPick ? Hint.NEXT_NODE : Hint.GO_ON).with(divert.group(1)),
          "a jump");
    } else if (inPick && text.startsWith("* ")) {
      diagnostics.report(
          line.span(), Fault.SAID_ALOUD, Hint.NO_STAR_IN_PICK.with(), "a choice's star");
    } else if (text.contains("[timeout ")) {
      diagnostics.report(
          line.span(), Fault.SAID_ALOUD, Hint.AFTER_FOR_TIMEOUT.with(), "a deadline");
    }
  }

  /** Keeps what is known of a broken line, so that it causes no more errors than its own. */
  private void recover(SourceLine line, List<Token> tokens) {
    Token first = tokens.get(0);
    Span span = ExpressionConverter.span(line, first);
    boolean declares = first.getText().startsWith("@");
    if (declares) {
      tokens.forEach(token -> unparsedNames.add(ExpressionConverter.canonical(token)));
    }
    if (first.getType() == NarcLexer.AT_POINT) {
      startPoint();
    } else if (KINDS.containsKey(first.getType())) {
      recoverOpener(Objects.requireNonNull(KINDS.get(first.getType())), span);
    } else if (builder.weightsKind() != null
        || builder.kind().isWeights()
        || builder.kind() == Kind.TALK) {
      // There is no branch here that the line could be missed from.
    } else if (slots != null && first.getType() == NarcLexer.AT_UNKNOWN) {
      // It was most likely meant to open a block, so what follows is not the point's fault.
      skipping = true;
    } else if (slots == null && first.getType() == NarcLexer.HASHES) {
      builder.startBranch(BlockBuilder.emptyHeader(span), span);
      builder.addBrokenLine(span);
    } else if (slots == null && !declares) {
      builder.addBrokenLine(span);
    }
  }

  private void recoverOpener(Kind kind, Span span) {
    if (kind.isWeights() && kind != Kind.GOAL && builder.kind() == Kind.EXCHANGE) {
      builder.setWeightsKind(kind);
    } else if (kind.isWeights()) {
      skipping = false;
      start(Opener.bare(kind, List.of(), span));
    } else {
      open(Opener.bare(kind, List.of(), span));
      if (kind != Kind.TALK && !skipping) {
        builder.addBrokenLine(span);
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
