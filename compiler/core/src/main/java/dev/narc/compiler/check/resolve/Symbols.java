package dev.narc.compiler.check.resolve;

import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.Declarations.Tag;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.scenes.PointTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Everything in a project that has a name. Declaring fills it, and then it is frozen. */
public final class Symbols extends NameTable.Group {
  public static final String PLAYER = "player";
  public static final List<String> BUILT_IN_FUNCTIONS =
      List.of("times", "since", "min", "max", "abs", "round", "distance", "has");

  /** An actor or a place. */
  public record Holder(
      String name, String displayName, @Nullable String place, List<String> tags) {}

  /** An emotion, and the number of its variable. */
  public record Emotion(int variable, LiteralReader.Bounds bounds, boolean negative) {}

  /**
   * A {@code @define}.
   *
   * @param unchecked its condition, until that has been checked
   * @param depth how deep its condition nests, through the definitions that it uses
   * @param mindRead where its condition first reads a mind other than that of {@code me}
   */
  public record Definition(
      @Nullable Expression unchecked, int roles, int depth, @Nullable Span mindRead) {}

  /** Whether the project declares its tags. */
  public final boolean closed;

  /** The declared tags. In a project that is not closed, any other word can be a tag too. */
  public final NameTable<Tag> tags = table();

  public final NameTable<Holder> actors = table();

  /** Each place comes after the one around it. */
  public final NameTable<Holder> places = table();

  public final NameTable<Variable> variables = table();

  /** The variables that a tag could be mistaken for, by what they have after their dot. */
  public final NameTable<Variable> members = table();

  /** The words that some header, action or declaration uses as a tag. */
  public final NameTable<Boolean> usedAsTags = table();

  /** What variables have before their dot. */
  public final NameTable<Boolean> owners = table();

  /** For each word of a name that {@code was} renames, the words that stood in its place. */
  public final NameTable<List<String>> formerWords = table();

  public final NameTable<Query> queries = table();
  public final NameTable<Declarations.Action> actions = table();
  public final NameTable<Definition> definitions = table();
  public final NameTable<Event> concepts = table();

  /** Every event but the concepts: signals, kinds of point, exchanges, talks and their parts. */
  public final NameTable<Event> signals = table();

  public final NameTable<PointTable.Kind> points = table();

  /** Whether each exchange has a third role. */
  public final NameTable<Boolean> exchanges = table();

  public final NameTable<Boolean> talks = table();
  public final NameTable<Emotion> emotions = table();
  public final NameTable<SocialTies.Network> networks = table();
  public final NameTable<SocialTies.Relation> relations = table();

  /** For commands, the actors that the tables declare, as against those made since. */
  public final NameTable<Boolean> declaredActors = table();

  /** What can follow <code>{*</code>, and whether the project declares it. */
  public final NameTable<Boolean> styles = table();

  /** Each clock with its number. */
  public final NameTable<Numbered<StoryNames.Clock>> clocks = table();

  public final NameTable<Numbered<TextKind>> kinds = table();

  /**
   * The kind of each variable, parameter and answer that has one, by the keys of {@link
   * StoryNames}.
   */
  public final NameTable<Numbered<TextKind>> kinded = table();

  public Symbols(boolean closed) {
    this(closed, null, name -> {});
    actors.put(PLAYER, new Holder(PLAYER, PLAYER, null, List.of()));
  }

  private Symbols(boolean closed, @Nullable Symbols viewed, Consumer<String> onLookUp) {
    super(viewed, onLookUp);
    this.closed = closed;
  }

  /** Returns a frozen view, which tells of each name that is looked up, found or not. */
  Symbols watchedBy(Consumer<String> onLookUp) {
    return new Symbols(closed, this, onLookUp);
  }

  /** Returns the tables whose names can stand alone as a term of a header. */
  public List<NameTable<?>> terms() {
    return List.of(actors, places, definitions, relations, tags);
  }

  public void add(Variable variable, @Nullable Span span) {
    String owner = variable.name().substring(0, Math.max(0, variable.name().indexOf('.')));
    variables.put(variable.name(), variable, span);
    owners.put(owner, true);
    if (carriesTags(owner) && !members.has(variable.member())) {
      members.put(variable.member(), variable);
    }
  }

  /** Whether the first part of a variable's name stands for holders of tags. */
  public boolean carriesTags(String owner) {
    return owner.equals("actor") || owner.equals("world") || isHolder(owner);
  }

  /** Returns a variable's name as an expression would have it. */
  public static String asRead(Variable variable) {
    return variable.personal() ? "me." + variable.member() : variable.name();
  }

  /** Adds an event without parameters, which scripts can be written for. */
  public void addEvent(String name, @Nullable Span span) {
    signals.put(name, new Event(name, false, List.of()), span);
  }

  /** Whether some exchange has a third role, which the concepts that it calls can then read. */
  public boolean hasThirdRoles() {
    return exchanges.values().contains(true);
  }

  public boolean isSignal(String name) {
    return signals.has(name)
        && !points.has(name)
        && !exchanges.has(name)
        && !talks.has(name)
        && !name.startsWith(StoryNames.ID_EVENT);
  }

  /** Returns what a name is where a tag can stand. Actors and places carry their own names. */
  public Symbol.Kind holderOrTag(String name) {
    return actors.has(name)
        ? Symbol.Kind.ACTOR
        : places.has(name) ? Symbol.Kind.PLACE : Symbol.Kind.TAG;
  }

  public boolean isHolder(String name) {
    return actors.has(name) || places.has(name);
  }

  /** Returns the pick-one trait that a tag belongs to, or the empty string. */
  public String traitOf(String tag) {
    Tag declared = tags.get(tag);
    return declared == null ? "" : declared.trait();
  }

  /** Something with its position in its list of the tables. */
  public record Numbered<T>(int number, T value) {}

  public List<String> declaredStyles() {
    return styles.names().stream().filter(name -> Objects.equals(styles.get(name), true)).toList();
  }

  /** Whether some branch has an id. */
  public boolean isBranchId(String id) {
    return signals.has(StoryNames.ID_EVENT + id);
  }

  /** Returns the branches' ids, to suggest from. */
  public NameTable<String> branchIds() {
    NameTable<String> ids = new NameTable<>();
    for (String event : signals.names()) {
      if (event.startsWith(StoryNames.ID_EVENT)) {
        ids.put(event.substring(StoryNames.ID_EVENT.length()), event, signals.span(event));
      }
    }
    return ids;
  }

  /**
   * Whether the word before the dot of {@code seen.x} is narc's, and not a name of the project's
   * own.
   */
  public boolean isSeen(String owner) {
    return owner.equals("seen") && !isHolder(owner) && !owners.has(owner);
  }

  /** Adds the clocks and the kinds of some tables. */
  public void addStory(StoryNames story) {
    story
        .clocks()
        .forEach(clock -> clocks.put(clock.name(), new Numbered<>(clocks.names().size(), clock)));
    story
        .kinds()
        .forEach(kind -> kinds.put(kind.name(), new Numbered<>(kinds.names().size(), kind)));
    story
        .kinded()
        .forEach((key, kind) -> kinded.put(key, new Numbered<>(kind, story.kinds().get(kind))));
  }

  public StoryNames story() {
    Map<String, Integer> numbers = new HashMap<>();
    kinded
        .names()
        .forEach(key -> numbers.put(key, Objects.requireNonNull(kinded.get(key)).number()));
    return new StoryNames(
        clocks.values().stream().map(Numbered::value).toList(),
        kinds.values().stream().map(Numbered::value).toList(),
        numbers);
  }
}
