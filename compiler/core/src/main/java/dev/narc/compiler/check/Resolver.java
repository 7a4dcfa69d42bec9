package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Reserved;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Declarations.Tag;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks names up where they are used, and reports those that are unknown. */
final class Resolver {
  /** A search reads every name, so a project full of mistakes gets only this many. */
  private static final int MOST_SEARCHES = 200;

  final Symbols symbols;
  final Diagnostics diagnostics;
  final Mentions mentions;
  final TagUses tagUses = new TagUses();
  final SignalUses signalUses = new SignalUses();

  /** Where the parameters or roles that are in scope have been read. */
  final List<Name> parameterUses = new ArrayList<>();

  /** Whether a scene is being checked, where a bare word in a condition is never a role. */
  boolean inScene;

  Standpoint standpoint = Standpoint.plain(false);

  /** Whether {@code this} has been read since it was last cleared. */
  boolean usedThis;

  /** Whether this is a command, which has no speaker and cannot add to the tables. */
  final boolean inCommand;

  private final Set<String> doubtful;
  private final Map<List<Object>, Optional<Hint.Advice>> suggestions = new HashMap<>();

  private int variableSearches;

  /** The signals that the block being checked answers, and the parameters that they all have. */
  private List<Event> answered = List.of();

  private Table<Type> parameters = new Table<>();

  /** What each parameter or role stands for, which is several things where blocks are shared. */
  private Function<String, List<Symbol>> bound = name -> List.of();

  Resolver(
      Symbols symbols,
      Diagnostics diagnostics,
      Set<String> doubtful,
      boolean inCommand,
      boolean indexed) {
    this.mentions = new Mentions(symbols, indexed);
    this.symbols = symbols;
    this.diagnostics = diagnostics;
    this.doubtful = doubtful;
    this.inCommand = inCommand;
  }

  /** Brings into scope the parameters that signals share, in place of any others. */
  void answer(List<String> signals) {
    answered = signals.stream().map(symbols.signals::get).toList();
    parameters = new Table<>();
    bound =
        name ->
            signals.stream()
                .map(signal -> new Symbol(Symbol.Kind.PARAMETER, signal, name))
                .toList();
    parameterUses.clear();
    inScene = false;
    for (Parameter each :
        answered.isEmpty() ? List.<Parameter>of() : answered.get(0).parameters()) {
      if (answered.stream().allMatch(signal -> signal.parameters().contains(each))) {
        parameters.put(each.name(), each.type(), null);
      }
    }
  }

  /** Brings into scope the names that may be a scene's roles, in place of any parameters. */
  void stage(Table<Type> roles, Function<String, List<Symbol>> meanings) {
    bound = meanings;
    answered = List.of();
    parameters = roles;
    parameterUses.clear();
    inScene = true;
  }

  void useParameter(Name name) {
    parameterUses.add(name);
    bound.apply(name.key()).forEach(symbol -> mentions.note(symbol, name, Mention.Form.USE));
  }

  Table<Type> parameters() {
    return parameters;
  }

  /** Returns, inside a response, how to declare an unknown word as a parameter. */
  Optional<Hint.Advice> asParameter(String key, Type type) {
    return answered.stream()
        .filter(signal -> signal.parameters().stream().noneMatch(each -> each.name().equals(key)))
        .findFirst()
        .map(signal -> Hint.ADD_PARAMETER.with(signal.name(), key, type.keyword()))
        .or(() -> answered.stream().findFirst().map(unused -> Hint.TYPES_DIFFER.with(key)));
  }

  /** Returns the key of a tag. One that is unknown is reported, and then serves as any other. */
  String tag(Name name) {
    String key = tag(name, 1);
    if (symbols.tags.has(key)) {
      mentions.holderOrTag(name, Mention.Form.USE);
    }
    return key;
  }

  /** Likewise for several uses, of which this is the first, without noting any in the index. */
  String tag(Name name, int times) {
    String key = name.key();
    tagUses.count(name, times);
    symbols.tracer.tagged(name, times);
    if (symbols.tags.has(key)) {
      return key;
    }
    if (!symbols.isResident(key)) {
      if (!isTermName(name, "a tag") || !isNewTagAllowed(name)) {
        if (!inCommand) {
          tagUses.strays.add(key);
        }
        return key;
      }
    }
    if (!inCommand) {
      symbols.tags.put(key, Tag.undeclared(key), null);
    }
    return key;
  }

  private boolean isNewTagAllowed(Name name) {
    String key = name.key();
    if (symbols.definitions.has(key)) {
      diagnostics.report(name.span(), Fault.UNKNOWN_TAG, Hint.IS_DEFINED.with(key), name.text());
      return false;
    }
    if (symbols.relations.has(key)) {
      Hint.Advice advice = Hint.NAME_OTHER.with("me." + key + "(you)");
      diagnostics.report(
          name.span(),
          Fault.NOT_A_TIE,
          advice,
          key,
          "between two actors, so nobody has it as a tag");
      return false;
    }
    Variable flag = symbols.members.get(key);
    if (flag != null && flag.type() == Type.BOOL) {
      Hint.Advice advice = Hint.IS_VARIABLE.with(Symbols.asRead(flag));
      diagnostics.report(name.span(), Fault.UNKNOWN_TAG, advice, name.text());
      return false;
    }
    if (symbols.closed) {
      Hint.Advice advice =
          suggest(
                  key,
                  symbols.tags,
                  symbols.definitions,
                  symbols.relations,
                  symbols.actors,
                  symbols.places)
              .orElse(Hint.DECLARE.with("@tag " + key));
      unknown(name, Fault.UNKNOWN_TAG, advice, name.text());
    }
    return !symbols.closed;
  }

  boolean isKnownTag(String key) {
    return symbols.tags.has(key) || symbols.isResident(key);
  }

  /**
   * Whether a word that could also be a misspelt variable is a tag, whatever the order of files.
   */
  boolean isSurelyTag(String key) {
    return (symbols.closed || inCommand)
        ? isKnownTag(key)
        : symbols.usedAsTags.has(key) || symbols.isResident(key);
  }

  /** Whether a name such as {@code gold-5} is a number variable with something taken from it. */
  boolean isSubtraction(String key) {
    int hyphen = key.lastIndexOf('-');
    Variable left = hyphen < 0 ? null : symbols.members.get(key.substring(0, hyphen));
    return left != null && left.type() == Type.NUMBER && Character.isDigit(key.charAt(hyphen + 1));
  }

  /** Returns whether there is such a concept, after reporting if not. */
  boolean concept(Name name) {
    if (!symbols.concepts.has(name.key())) {
      Hint.Advice advice =
          symbols.isSignal(name.key())
              ? Hint.RAISE_IT.with(inCommand ? "signal player" : "~ signal me", name.key())
              : suggest(name.key(), symbols.concepts).orElse(Hint.CREATE_CONCEPT.with(name.key()));
      unknown(
          name,
          Fault.UNKNOWN_CONCEPT,
          inCommand ? howToStart(name.key()).orElse(advice) : advice,
          name.text());
      return false;
    }
    mentions.use(Symbol.Kind.CONCEPT, name);
    return true;
  }

  /** Returns the command that starts a talk or an exchange, if that is what a name is. */
  Optional<Hint.Advice> howToStart(String key) {
    if (symbols.talks.has(key)) {
      return Optional.of(Hint.START_IT.with("a talk", "talk mara " + key));
    }
    return symbols.exchanges.has(key)
        ? Optional.of(Hint.START_IT.with("an exchange", "do finn " + key + " to mara"))
        : Optional.empty();
  }

  boolean isInCommand() {
    return inCommand;
  }

  /** Looks up a concept or a signal, and has it counted for pairs of actors if that is asked. */
  void event(Name name, boolean forPairs) {
    Table<Event> table = symbols.concepts.has(name.key()) ? symbols.concepts : symbols.signals;
    Event event = table.get(name.key());
    signalUses.counted.add(name.key());
    symbols.tracer.did(again -> again.resolver.event(name, forPairs));
    if (event == null) {
      symbols.tracer.spoil();
      int dot = name.key().indexOf('.');
      String owner = name.key().substring(0, dot + 1);
      List<String> parts =
          symbols.signals.names().stream()
              .filter(each -> dot > 0 && each.startsWith(owner))
              .toList();
      Hint.Advice fallback =
          parts.isEmpty()
              ? Hint.DECLARE.with("@signal " + name.key())
              : Hint.ONE_OF.with(Spelling.list(parts));
      if (dot < 0
          || !(doubtful.contains(name.key().substring(0, dot))
              || doubtful.contains(name.key().substring(dot + 1)))) {
        unknownName(
            name,
            dot < 0 ? "concept, signal or exchange" : "outcome or node",
            fallback,
            symbols.concepts,
            symbols.signals);
      }
    } else if (forPairs && !event.pairs()) {
      if (inCommand) {
        diagnostics.report(
            name.span(), Fault.PAIRS_NOT_COUNTED, Hint.ASK_IN_SOURCE.with(), name.text());
      } else {
        table.put(name.key(), new Event(name.key(), true, event.parameters()), null);
      }
    }
  }

  /** Reports a name that should have been an actor's or a place's. */
  void unknownResident(Name name, boolean actor, boolean place) {
    String declaration = (actor ? "actor " : "place ") + name.key();
    Hint.Advice fallback =
        inCommand ? Hint.CREATE.with(declaration) : Hint.DECLARE.with("@" + declaration);
    if (Reserved.WORDS.contains(name.key())) {
      boolean isCrowd = name.key().equals("anyone") || name.key().equals("everyone");
      fallback = (isCrowd ? Hint.ONLY_IN_SIGNAL : Hint.KEPT_WORD).with(name.key());
    }
    List<String> roles = inCommand ? List.of("world") : List.of("me", "you", "here", "world");
    Table<String> words = new Table<>();
    roles.stream()
        .filter(role -> (actor && place) || (actor && (role.equals("me") || role.equals("you"))))
        .forEach(role -> words.put(role, role, null));
    Hint.Advice advice =
        suggestAmong(name.key(), words, parameters)
            .or(() -> actor ? suggest(name.key(), symbols.actors) : Optional.empty())
            .or(() -> place ? suggest(name.key(), symbols.places) : Optional.empty())
            .orElse(fallback);
    String kind = actor && place ? "actor or place" : actor ? "actor" : "place";
    unknown(name, Fault.UNKNOWN_NAME, advice, kind, name.text());
  }

  /**
   * Reports a variable.
   *
   * @param owner what its declaration would have before the dot
   */
  void unknownVariable(String owner, Name member, Span span) {
    symbols.tracer.spoil();
    String key = owner + "." + member.key();
    List<String> members = new ArrayList<>();
    String elsewhere = null;
    if (variableSearches++ < MOST_SEARCHES) {
      for (Variable variable : symbols.variables.values()) {
        if (variable.name().startsWith(owner + ".")) {
          members.add(variable.member());
        } else if (variable.member().equals(member.key())) {
          elsewhere = Symbols.asRead(variable);
        }
      }
    }
    String typedOwner = span.text().substring(0, span.text().lastIndexOf('.') + 1);
    Optional<String> meant =
        Spelling.nearest(member.key(), members).map(nearest -> typedOwner + nearest);
    String suggestion = meant.orElse(elsewhere);
    boolean subtracts = members.stream().anyMatch(each -> member.key().startsWith(each + "-"));
    Hint.Advice advice =
        suggestion == null
            ? Hint.DECLARE.with("@var " + key + " = 0")
            : Hint.DID_YOU_MEAN.with(suggestion);
    if (!doubtful.contains(member.key())) {
      diagnostics.report(
          span, Fault.UNKNOWN_VARIABLE, subtracts ? Hint.SPACED_MINUS.with() : advice, span.text());
    }
  }

  void unknownName(Name name, String kind, Hint.Advice fallback, Table<?>... near) {
    unknown(
        name, Fault.UNKNOWN_NAME, suggest(name.key(), near).orElse(fallback), kind, name.text());
  }

  /** Reports a word that is not one of a fixed few. */
  void unknownWord(Name name, String kind, List<String> words) {
    Hint.Advice advice = Spelling.amongWords(name.key(), words);
    diagnostics.report(name.span(), Fault.UNKNOWN_NAME, advice, kind, name.text());
  }

  private void unknown(Name name, Fault fault, Hint.Advice advice, String... arguments) {
    symbols.tracer.spoil();
    if (!doubtful.contains(name.key())) {
      diagnostics.report(name.span(), fault, advice, arguments);
    }
  }

  Optional<Hint.Advice> suggest(String key, Table<?>... tables) {
    symbols.tracer.spoil();
    List<Object> search = List.of(key, tables[0]);
    if (suggestions.size() < MOST_SEARCHES) {
      suggestions.computeIfAbsent(search, unused -> suggestAmong(key, tables));
    }
    return suggestions.getOrDefault(search, Optional.empty());
  }

  private static Optional<Hint.Advice> suggestAmong(String key, Table<?>... tables) {
    for (Table<?> table : tables) {
      Optional<String> nearest = Spelling.nearest(key, table.names());
      if (nearest.isPresent()) {
        return Optional.of(didYouMean(nearest.get(), table.span(nearest.get())));
      }
    }
    return Optional.empty();
  }

  private static Hint.Advice didYouMean(String name, @Nullable Span declared) {
    return declared == null
        ? Hint.DID_YOU_MEAN.with(name)
        : Hint.DID_YOU_MEAN_AT.with(name, declared.position());
  }

  /** Returns whether something may have this name, after reporting if not. */
  boolean isFreeName(Name name, String what) {
    if (Reserved.WORDS.contains(name.key())) {
      Hint hint = Hint.OTHER_NAME;
      if (name.span().line().text().strip().startsWith("#")) {
        hint = Set.of("and", "or", "not").contains(name.key()) ? Hint.JOIN_TERMS : Hint.IF_TITLE;
      }
      diagnostics.report(name.span(), Fault.RESERVED, hint.with(), name.text(), what);
      return false;
    }
    return true;
  }

  /** Likewise, for something that can stand in a header. */
  boolean isTermName(Name name, String what) {
    if (name.key().contains("_")) {
      Hint.Advice advice = Hint.TYPE_INSTEAD.with(name.text().replace('_', '-'));
      diagnostics.report(name.span(), Fault.UNDERSCORE, advice, what);
      return false;
    }
    return isFreeName(name, what);
  }

  /** Returns whether none of the tables has the name yet, after reporting if one does. */
  boolean isNew(String key, Span span, Table<?>... tables) {
    for (Table<?> table : tables) {
      if (table.has(key)) {
        Span other = table.span(key);
        declaredTwice(
            key,
            span,
            other,
            other == null ? Hint.BUILT_IN.with() : Hint.SEE.with(other.position()));
        return false;
      }
    }
    return true;
  }

  /** A clash with the library is reported where the writer can mend it. */
  void declaredTwice(String key, Span span, @Nullable Span other, Hint.Advice advice) {
    if (other != null && span.isInLibrary() && !other.isInLibrary()) {
      diagnostics.report(other, Fault.DECLARED_TWICE, Hint.IN_LIBRARY.with(span.position()), key);
    } else {
      diagnostics.report(span, Fault.DECLARED_TWICE, advice, key);
    }
  }
}
