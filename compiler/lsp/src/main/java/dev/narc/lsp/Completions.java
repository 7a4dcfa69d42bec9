package dev.narc.lsp;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.index.Symbol.Kind;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.source.StandardLibrary;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.CompletionPoint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ReservedWords;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Offers the words that fit at the cursor. The editor narrows them by what has been typed. */
final class Completions {
  private static final Pattern SET = Pattern.compile("(?i)\\s*~\\s*set\\s");

  private final ProjectFile source;
  private final int number;
  private final CompletionPoint cursor;
  private final @Nullable StoryPoint story;
  private final String typed;
  private final Range replaced;
  private final List<Document.Block> above;
  private final Set<Symbol> symbols;
  private final Map<String, CompletionItem> offered = new TreeMap<>();

  private Completions(ProjectFile source, Position position) {
    this.source = source;
    this.number = position.getLine() + 1;
    this.above =
        source.document().blocks().stream()
            .filter(block -> block.opener().span().line().number() <= number)
            .toList();
    this.typed = Positions.before(source.line(position).map(SourceLine::text).orElse(""), position);
    this.cursor = CompletionPoint.after(typed, kind());
    this.story = StoryPoint.after(typed, kind()).orElse(null);
    int start = story != null ? story.start() : typed.offsetByCodePoints(0, cursor.start());
    this.replaced =
        new Range(
            new Position(position.getLine(), start),
            new Position(position.getLine(), typed.length()));
    this.symbols = new LinkedHashSet<>(source.index().builtIn());
  }

  static List<CompletionItem> at(ProjectFile source, Position position) {
    Completions completions = new Completions(source, position);
    completions.gatherSymbols();
    if (completions.story != null) {
      completions.offerStory(completions.story);
    } else {
      completions.offerWanted();
    }
    return List.copyOf(completions.offered.values());
  }

  /** A half-typed tag or signal is one already, but not worth offering. */
  private void gatherSymbols() {
    for (Mention mention : source.index().mentions()) {
      Span span = mention.span();
      if (span.start() != cursor.start()
          || span.line().number() != number
          || !span.line().file().equals(source.file())) {
        symbols.add(mention.symbol());
      }
    }
  }

  private void offerWanted() {
    switch (cursor.wanted()) {
      case NOTHING -> {}
      case KEYWORD -> words(CompletionPoint.KEYWORDS);
      case MODULE -> words(StandardLibrary.MODULES);
      case SETTING -> words(Settings.ALL.names());
      case STYLE -> offerStyles();
      case MARK -> words(KnownMarks.ALL.names());
      case BRANCH_OPTION -> words(KnownOptions.ofBranch(kind()).names());
      case BLOCK_OPTION -> words(KnownOptions.ofBlock(kind()).names());
      case TAG -> all(Kind.TAG, Kind.RELATION);
      case PLACE -> all(Kind.PLACE);
      case CONCEPT -> all(Kind.CONCEPT);
      case SIGNAL -> all(Kind.SIGNAL);
      case POINT -> all(Kind.POINT);
      case NETWORK -> all(Kind.NETWORK);
      case EXCHANGE -> all(Kind.EXCHANGE, Kind.INTENT);
      case EVENT ->
          all(Kind.CONCEPT, Kind.SIGNAL, Kind.POINT, Kind.EXCHANGE, Kind.TALK, Kind.BRANCH);
      case EMOTION -> owned(Kind.VARIABLE, "actor");
      case NODE ->
          above.stream()
              .filter(block -> block.kind() == Document.Kind.TALK)
              .reduce((first, last) -> last)
              .ifPresent(talk -> owned(Kind.NODE, talk));
      case MEMBER -> offerMembers();
      case VALUE -> offerValues();
      case TERM -> {
        all(Kind.TAG, Kind.ACTOR, Kind.PLACE, Kind.DEFINITION, Kind.RELATION);
        words(List.of("me", "you", "here", "world", "if"));
        wordIfAny("seen", Kind.BRANCH);
      }
      case SPEAKER -> {
        offerLocals();
        all(Kind.ACTOR);
        words(List.of("me", "you"));
      }
      case ACTION -> {
        all(Kind.ACTION);
        words(Action.WORDS);
      }
    }
  }

  private void offerStory(StoryPoint point) {
    switch (point.wanted()) {
      case CLOCK -> all(Kind.CLOCK);
      case CLOCK_OR_ACTOR -> {
        offerWanted();
        all(Kind.CLOCK);
      }
      case SIGNAL -> all(Kind.SIGNAL);
      case SIGNAL_OR_TALK -> all(Kind.SIGNAL, Kind.TALK);
      case TYPE -> {
        words(List.of("number", "bool", "text", "actor"));
        all(Kind.KIND);
      }
      case KIND -> all(Kind.KIND);
      case BARE_VALUE -> {
        offerKindValues(point, "");
        if (offered.isEmpty()) {
          offerWanted();
        }
      }
      case QUOTED_VALUE -> {
        offerKindValues(point, "\"");
        if (!offered.isEmpty() && SET.matcher(typed).lookingAt()) {
          words(List.of("any"));
        }
        offerWanted();
      }
    }
  }

  private void offerKindValues(StoryPoint point, String quote) {
    Set<String> near = new HashSet<>(List.of(Name.keyOf(typed).split("\\s+")));
    block().ifPresent(block -> block.names().forEach(name -> near.add(name.key())));
    for (Declaration.KindValue value :
        new DeclaredKinds(source.snapshot()).valuesAt(point, near::contains)) {
      offer(quote + value.name().key() + quote, CompletionItemKind.EnumMember)
          .setDetail(value.displayName());
    }
  }

  private void offerStyles() {
    all(Kind.STYLE);
    for (KnownDirective known : KnownDirective.values()) {
      offer(known.word(), CompletionItemKind.Keyword).setDetail(known.meaning());
    }
  }

  private void offerValues() {
    wordIfAny("seen", Kind.BRANCH);
    offerLocals();
    all(Kind.TAG, Kind.ACTOR, Kind.PLACE, Kind.DEFINITION, Kind.RELATION, Kind.QUERY);
    words(ReservedWords.ALL);
    words(Symbols.BUILT_IN_FUNCTIONS);
    if (typed.substring(0, replaced.getStart().getCharacter()).stripTrailing().endsWith("{?")) {
      words(List.of(Line.Selection.ORDINAL));
    }
    words(
        symbols.stream()
            .filter(each -> each.kind() == Kind.VARIABLE && !each.owner().equals("actor"))
            .map(Symbol::owner)
            .toList());
  }

  private void offerMembers() {
    String owner = cursor.owner();
    owned(Kind.VARIABLE, owner);
    owned(Kind.NODE, owner);
    if (owner.equals("seen") && offered.isEmpty() && !isOwnName(owner)) {
      all(Kind.BRANCH);
      return;
    }
    boolean isPlace =
        owner.equals("world")
            || owner.equals("here")
            || symbols.contains(Symbol.of(Kind.PLACE, owner));
    // Anything that owns nothing is taken for an actor, as roles and parameters are.
    if (!isPlace && (offered.isEmpty() || symbols.contains(Symbol.of(Kind.ACTOR, owner)))) {
      owned(Kind.VARIABLE, "actor");
      all(Kind.TAG, Kind.NETWORK, Kind.RELATION);
      words(KnownOptions.TASTES);
    } else if (isPlace) {
      all(Kind.TAG);
    }
  }

  /** Whether the project calls something that has members by a name, which then is not narc's. */
  private boolean isOwnName(String name) {
    Set<Kind> kinds = Set.of(Kind.ACTOR, Kind.PLACE, Kind.PARAMETER, Kind.SLOT, Kind.ROLE);
    return symbols.stream()
        .anyMatch(each -> each.key().equals(name) && kinds.contains(each.kind()));
  }

  private void offerLocals() {
    block()
        .ifPresent(
            block ->
                owned(block.kind() == Document.Kind.SCENES ? Kind.SLOT : Kind.PARAMETER, block));
  }

  private Optional<Document.Block> block() {
    return above.stream().reduce((first, last) -> last);
  }

  private Document.Kind kind() {
    return block().map(Document.Block::kind).orElse(Document.Kind.CONCEPT);
  }

  private void all(Kind... kinds) {
    Stream.of(kinds).forEach(kind -> owned(kind, ""));
  }

  private void owned(Kind kind, Document.Block block) {
    block.names().forEach(name -> owned(kind, name.key()));
  }

  private void owned(Kind kind, String owner) {
    for (Symbol symbol : symbols) {
      if (symbol.kind() == kind && symbol.owner().equals(owner)) {
        offer(symbol.key(), SymbolIcons.inCompletion(kind)).setDetail(kind.word());
      }
    }
  }

  /** Offers a word that is of use only in a project that has some kind of symbol. */
  private void wordIfAny(String word, Kind kind) {
    if (symbols.stream().anyMatch(each -> each.kind() == kind)) {
      words(List.of(word));
    }
  }

  private void words(Collection<String> words) {
    words.forEach(word -> offer(word, CompletionItemKind.Keyword));
  }

  private CompletionItem offer(String word, CompletionItemKind icon) {
    CompletionItem item = offered.computeIfAbsent(word, label -> new CompletionItem(label));
    item.setKind(icon);
    item.setTextEdit(Either.forLeft(new TextEdit(replaced, word)));
    return item;
  }
}
