package dev.narc.compiler.check.resolve;

import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.resolve.Findings.TagUse;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ReservedWords;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks names up where they are used, reports those that are unknown, and notes each use. */
public final class Resolver {
  private static final int MOST_SHOWN_OF_CIRCLE = 8;

  /** What is being checked. Only for an editor are mentions and looked-up names noted. */
  public enum Mode {
    COMPILE,
    EDIT,
    COMMAND
  }

  public final Symbols symbols;
  public final LiteralReader literals;

  /** Whether this is a command, which has no speaker and cannot add to the tables. */
  public final boolean inCommand;

  private final Diagnostics diagnostics;
  private final Set<String> unparsedNames;
  private final Mode mode;
  private final SearchBudget searches;

  /** The tags that were used before this resolver's part of the source. */
  private final Map<String, TagUse> tagsAbove;

  private final List<Mention> mentions = new ArrayList<>();
  private final Set<String> namesUsed = new HashSet<>();
  private final Map<String, TagUse> tags = new LinkedHashMap<>();
  private final Map<String, Boolean> countedEvents = new HashMap<>();
  private @Nullable String lastLookedUp;

  /**
   * A name that is {@code unparsedNames} was in a broken declaration, and so is never called
   * unknown.
   */
  public Resolver(Symbols symbols, Diagnostics diagnostics, Set<String> unparsedNames, Mode mode) {
    this(symbols, diagnostics, unparsedNames, mode, null);
  }

  private Resolver(
      Symbols symbols,
      Diagnostics diagnostics,
      Set<String> unparsedNames,
      Mode mode,
      @Nullable Resolver project) {
    boolean watched = project != null && mode == Mode.EDIT;
    this.symbols = watched ? symbols.watchedBy(this::noteLookUp) : symbols;
    this.literals = new LiteralReader(diagnostics, this::clock);
    this.inCommand = mode == Mode.COMMAND;
    this.diagnostics = diagnostics;
    this.unparsedNames = unparsedNames;
    this.mode = mode;
    this.searches = project == null ? new SearchBudget() : project.searches;
    this.tagsAbove = project == null ? Map.of() : project.tags;
  }

  /** Returns a resolver for the project's next block, with findings of its own. */
  public Resolver forBlock() {
    return new Resolver(symbols, new Diagnostics(), unparsedNames, mode, this);
  }

  public Findings findings() {
    return new Findings(
        diagnostics.reported(),
        Collections.unmodifiableList(mentions),
        Collections.unmodifiableSet(namesUsed),
        Collections.unmodifiableMap(tags),
        Collections.unmodifiableMap(countedEvents));
  }

  /** Adds a block's findings to the project's. */
  public void add(Findings block) {
    block.diagnostics().forEach(diagnostics::add);
    mentions.addAll(block.mentions());
    block.tags().forEach((tag, use) -> tags.merge(tag, use, TagUse::plus));
    block.countedEvents().forEach(this::countEvent);
  }

  /** A name is mostly looked up in several tables in a row, so a repeat is skipped quickly. */
  private void noteLookUp(String name) {
    if (!name.equals(lastLookedUp)) {
      namesUsed.add(name);
    }
    lastLookedUp = name;
  }

  public void countEvent(String event, boolean forPairs) {
    countedEvents.merge(event, forPairs, Boolean::logicalOr);
  }

  public void report(Span span, Fault fault, Hint.Advice advice, String... arguments) {
    diagnostics.report(span, fault, advice, arguments);
  }

  public void report(Span span, Fault fault, Hint hint, String... arguments) {
    report(span, fault, hint.with(), arguments);
  }

  public void mention(Symbol symbol, Name name, Mention.Form form) {
    if (mode == Mode.EDIT) {
      mentions.add(new Mention(symbol, name.span(), form));
    }
  }

  public void mention(Symbol.Kind kind, Name name) {
    mention(kind, "", name);
  }

  public void mention(Symbol.Kind kind, String owner, Name name) {
    mention(new Symbol(kind, owner, name.key()), name, Mention.Form.USE);
  }

  /** Notes a name in a declaration, whether or not that is valid. */
  public void declares(Symbol.Kind kind, String owner, Name name) {
    mention(new Symbol(kind, owner, name.key()), name, Mention.Form.DECLARATION);
  }

  public void mentionHolderOrTag(Name name) {
    if (mode == Mode.EDIT) {
      mention(symbols.holderOrTag(name.key()), name);
    }
  }

  /** Notes the name of anything that can be counted, if there is such a thing. */
  public void mentionEvent(Name name) {
    String key = name.key();
    if (symbols.concepts.has(key)) {
      mention(Symbol.Kind.CONCEPT, name);
    } else if (symbols.isSignal(key)) {
      mention(Symbol.Kind.SIGNAL, name);
    } else if (symbols.points.has(key)) {
      mention(Symbol.Kind.POINT, name);
    } else if (!symbols.signals.has(key) && symbols.isBranchId(key)) {
      mention(Symbol.Kind.BRANCH, name);
    } else if (symbols.signals.has(key)) {
      mention(symbols.talks.has(key) ? Symbol.Kind.TALK : Symbol.Kind.EXCHANGE, name);
    }
  }

  /** Returns what a name stands for and notes its use, or null after reporting it as unknown. */
  public <T> @Nullable T find(Symbol.Kind kind, NameTable<T> table, Name name, Hint.Advice advice) {
    if (table.has(name.key())) {
      mention(kind, name);
    }
    return lookUp(kind.word(), table, name, advice);
  }

  /** Returns what a name stands for, or null after reporting an unknown {@code noun}. */
  public <T> @Nullable T lookUp(String noun, NameTable<T> table, Name name, Hint.Advice advice) {
    if (!table.has(name.key())) {
      unknownName(name, noun, advice, table);
    }
    return table.get(name.key());
  }

  /** Returns the number of a clock, whose name may have an {@code s} added, or -1. */
  public int clock(Name name) {
    String key = name.key();
    boolean isPlural = !symbols.clocks.has(key) && key.endsWith("s");
    Symbols.Numbered<?> clock =
        symbols.clocks.get(isPlural ? key.substring(0, key.length() - 1) : key);
    if (clock != null) {
      Span span = name.span();
      Span singular = new Span(span.line(), span.start(), span.end() - 1);
      mention(Symbol.Kind.CLOCK, isPlural ? Name.of(singular.text(), singular) : name);
    }
    return clock == null ? -1 : clock.number();
  }

  /** Reports text that a kind does not list. */
  public void checkListed(TextKind kind, String text, Span span) {
    if (!kind.admits(text)) {
      List<String> values = kind.values().stream().map(TextKind.Value::name).toList();
      report(
          span,
          Fault.UNKNOWN_NAME,
          Spelling.amongWords(Name.keyOf(text), values),
          "value of `" + kind.name() + "`",
          text);
    }
  }

  /** Returns an emotion, or null after reporting that it is unknown. */
  public Symbols.@Nullable Emotion emotion(Name name) {
    if (symbols.emotions.has(name.key())) {
      mention(Symbol.Kind.VARIABLE, "actor", name);
    }
    Hint.Advice advice = Hint.DECLARE.with("@emotion " + name.key() + " [0..10]");
    return lookUp("emotion", symbols.emotions, name, advice);
  }

  /** Returns the key of a tag. One that is unknown is reported, and then serves as any other. */
  public String tag(Name name) {
    String key = name.key();
    boolean allowed =
        symbols.tags.has(key)
            || symbols.isHolder(key)
            || (isTermName(name, "a tag") && isNewTagAllowed(name));
    if (!inCommand) {
      tags.merge(key, new TagUse(name, 1, allowed), TagUse::plus);
    }
    if (allowed) {
      mentionHolderOrTag(name);
    }
    return key;
  }

  /** Returns the keys of tags that one holder is given together, so no two may be of one trait. */
  public List<String> tags(List<Name> names) {
    Map<String, String> ofTrait = new HashMap<>();
    for (Name name : names) {
      String tag = tag(name);
      String trait = symbols.traitOf(tag);
      String rival = trait.isEmpty() ? null : ofTrait.putIfAbsent(trait, tag);
      if (rival != null && !rival.equals(tag)) {
        report(name.span(), Fault.TRAIT_CLASH, Hint.MANY, rival, tag, trait);
      }
    }
    return names.stream().map(Name::key).toList();
  }

  private boolean isNewTagAllowed(Name name) {
    String key = name.key();
    if (symbols.definitions.has(key)) {
      report(name.span(), Fault.UNKNOWN_TAG, Hint.IS_DEFINED.with(key), name.text());
      return false;
    }
    if (symbols.relations.has(key)) {
      lacksOther(name, "me." + key + "(you)", "so nobody has it as a tag");
      return false;
    }
    Variable flag = symbols.members.get(key);
    if (flag != null && flag.type() == Type.BOOL) {
      Hint.Advice advice = Hint.IS_VARIABLE.with(Symbols.asRead(flag));
      report(name.span(), Fault.UNKNOWN_TAG, advice, name.text());
      return false;
    }
    if (symbols.closed && symbols.isBranchId(key)) {
      unknown(name, Fault.UNKNOWN_TAG, Hint.IS_BRANCH_ID.with(key), name.text());
    } else if (symbols.closed) {
      Optional<Hint.Advice> near =
          suggest(
              key,
              symbols.tags,
              symbols.definitions,
              symbols.relations,
              symbols.actors,
              symbols.places);
      unknown(name, Fault.UNKNOWN_TAG, near.orElse(Hint.DECLARE.with("@tag " + key)), name.text());
    }
    return !symbols.closed;
  }

  /** Reports a network or a relation that is written as if it were about one actor. */
  public void lacksOther(Name name, String example, String consequence) {
    String why = "between two actors, " + consequence;
    report(name.span(), Fault.NOT_A_TIE, Hint.NAME_OTHER.with(example), name.key(), why);
  }

  /** Returns the declared tags, and then the others that have been used so far. */
  public Set<String> knownTags() {
    Set<String> known = new LinkedHashSet<>(symbols.tags.names());
    Stream.concat(tagsAbove.values().stream(), tags.values().stream())
        .filter(TagUse::allowed)
        .forEach(use -> known.add(use.first().key()));
    return known;
  }

  /** Whether a word is a declared tag or a holder's name, or has been used as a tag so far. */
  public boolean isKnownTag(String key) {
    namesUsed.add(Findings.WHOLE_PROJECT);
    return symbols.isHolder(key) || knownTags().contains(key);
  }

  /** Whether a word that could be a misspelt variable is a tag, whatever the order of files. */
  public boolean isSurelyTag(String key) {
    return (symbols.closed || inCommand ? symbols.tags : symbols.usedAsTags).has(key)
        || symbols.isHolder(key);
  }

  /** Returns whether there is such a concept, after reporting if not. */
  public boolean concept(Name name) {
    String key = name.key();
    if (symbols.concepts.has(key)) {
      mention(Symbol.Kind.CONCEPT, name);
      return true;
    }
    Hint.Advice advice =
        symbols.isSignal(key)
            ? Hint.RAISE_IT.with(inCommand ? "signal player" : "~ signal me", key)
            : suggest(key, symbols.concepts).orElse(Hint.CREATE_CONCEPT.with(key));
    advice = inCommand ? howToStart(key).orElse(advice) : advice;
    unknown(name, Fault.UNKNOWN_CONCEPT, advice, name.text());
    return false;
  }

  /** Returns the command that starts a talk or an exchange, if that is what a name is. */
  public Optional<Hint.Advice> howToStart(String key) {
    if (symbols.talks.has(key)) {
      return Optional.of(Hint.START_IT.with("a talk", "talk mara " + key));
    }
    return symbols.exchanges.has(key)
        ? Optional.of(Hint.START_IT.with("an exchange", "do finn " + key + " to mara"))
        : Optional.empty();
  }

  /** Reports a name that should have been an actor's or a place's. */
  public void unknownHolder(Name name, boolean actor, boolean place, Set<String> locals) {
    String declaration = (actor ? "actor " : "place ") + name.key();
    Hint.Advice fallback =
        inCommand ? Hint.CREATE.with(declaration) : Hint.DECLARE.with("@" + declaration);
    if (ReservedWords.ALL.contains(name.key())) {
      boolean isCrowd = name.key().equals("anyone") || name.key().equals("everyone");
      fallback = (isCrowd ? Hint.ONLY_IN_SIGNAL : Hint.KEPT_WORD).with(name.key());
    }
    List<String> ofActors = inCommand ? List.of() : List.of("me", "you");
    List<String> ofEither = inCommand ? List.of("world") : List.of("me", "you", "here", "world");
    List<String> roles = !actor ? List.of() : place ? ofEither : ofActors;
    Hint.Advice advice =
        suggestAmong(name.key(), NameTable.of(roles), NameTable.of(locals))
            .or(() -> actor ? suggest(name.key(), symbols.actors) : Optional.empty())
            .or(() -> place ? suggest(name.key(), symbols.places) : Optional.empty())
            .orElse(fallback);
    String kind = actor && place ? "actor or place" : actor ? "actor" : "place";
    unknown(name, Fault.UNKNOWN_NAME, advice, kind, name.text());
  }

  public void unknownName(Name name, String kind, Hint.Advice fallback, NameTable<?>... near) {
    unknown(
        name, Fault.UNKNOWN_NAME, suggest(name.key(), near).orElse(fallback), kind, name.text());
  }

  /** Reports an unknown name, unless a broken declaration may have been meant for it. */
  private void unknown(Name name, Fault fault, Hint.Advice advice, String... arguments) {
    if (!isUnparsed(name.key())) {
      report(name.span(), fault, advice, arguments);
    }
  }

  /** Whether a name is in a declaration that could not be parsed. */
  public boolean isUnparsed(String key) {
    namesUsed.add(Findings.WHOLE_PROJECT);
    return unparsedNames.contains(key);
  }

  /** Returns the variables to search for a suggestion, or none once the budget is spent. */
  public List<Variable> variablesToSearch() {
    return searches.maySearchVariables() ? symbols.variables.values() : List.of();
  }

  /** Suggests the nearest name in the first table that has one near enough. */
  public Optional<Hint.Advice> suggest(String key, NameTable<?>... tables) {
    return tables.length == 0
        ? Optional.empty()
        : searches.once(key, tables[0], () -> suggestAmong(key, tables));
  }

  private Optional<Hint.Advice> suggestAmong(String key, NameTable<?>... tables) {
    for (NameTable<?> table : tables) {
      String nearest =
          Spelling.nearest(key, table == symbols.tags ? knownTags() : table.names())
              .filter(each -> !each.startsWith(StoryNames.ID_EVENT))
              .orElse(null);
      if (nearest != null) {
        Span declared = table.span(nearest);
        return Optional.of(
            declared == null
                ? Hint.DID_YOU_MEAN.with(nearest)
                : Hint.DID_YOU_MEAN_AT.with(nearest, declared.position()));
      }
    }
    return Optional.empty();
  }

  /** Returns whether something may have this name, after reporting if not. */
  public boolean isFreeName(Name name, String what) {
    if (ReservedWords.ALL.contains(name.key())) {
      Hint hint = Hint.OTHER_NAME;
      if (name.span().line().text().strip().startsWith("#")) {
        hint = Set.of("and", "or", "not").contains(name.key()) ? Hint.JOIN_TERMS : Hint.IF_TITLE;
      }
      report(name.span(), Fault.RESERVED, hint, name.text(), what);
      return false;
    }
    return true;
  }

  /** Returns whether a header could name something that has this name, after reporting if not. */
  public boolean isTermName(Name name, String what) {
    if (name.key().contains("_")) {
      Hint.Advice advice = Hint.TYPE_INSTEAD.with(name.text().replace('_', '-'));
      report(name.span(), Fault.UNDERSCORE, advice, what);
      return false;
    }
    return isFreeName(name, what);
  }

  /** Returns whether none of the tables has the name yet, after reporting if one does. */
  public boolean isNew(Name name, NameTable<?>... tables) {
    for (NameTable<?> table : tables) {
      if (table.has(name.key())) {
        Span other = table.span(name.key());
        declaredTwice(
            name, other, other == null ? Hint.BUILT_IN.with() : Hint.SEE.with(other.position()));
        return false;
      }
    }
    return true;
  }

  /** Puts a name in a table, unless that or one of the others has it, which is reported. */
  public <T> void declare(Name name, T value, NameTable<T> table, NameTable<?>... others) {
    if (isNew(name, table) && isNew(name, others)) {
      table.put(name, value);
    }
  }

  /** Returns whether a name is already on the path that leads to it, after reporting if so. */
  public boolean closesCircle(Collection<String> path, Name use, String what) {
    if (!path.contains(use.key())) {
      return false;
    }
    List<String> circle = path.stream().dropWhile(name -> !name.equals(use.key())).toList();
    int shown = Math.min(circle.size(), MOST_SHOWN_OF_CIRCLE);
    String start = String.join(" → ", circle.subList(0, shown));
    String end = (shown < circle.size() ? " → … → " : " → ") + use.key();
    report(use.span(), Fault.CIRCLE, Hint.BREAK_CIRCLE, what, start + end);
    return true;
  }

  /** Reports a clash of names. One with the library is reported where the writer can mend it. */
  public void declaredTwice(Name name, @Nullable Span other, Hint.Advice advice) {
    Span span = name.span();
    if (other != null && span.isInLibrary() && !other.isInLibrary()) {
      report(other, Fault.DECLARED_TWICE, Hint.IN_LIBRARY.with(span.position()), name.key());
    } else {
      report(span, Fault.DECLARED_TWICE, advice, name.key());
    }
  }
}
