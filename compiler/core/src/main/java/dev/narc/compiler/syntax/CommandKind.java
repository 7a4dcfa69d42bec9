package dev.narc.compiler.syntax;

import dev.narc.compiler.syntax.Usage.Argument;
import dev.narc.grammar.NarcLexer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes each command of the REPL, in the order in which a hint lists them. */
public enum CommandKind {
  ACTOR(
      Usage.of(
              NarcLexer.ACTOR,
              "actor finn: sailor, gloomy",
              Argument.ACTOR,
              Argument.TAGS_AFTER_COLON)
          .withHelp(1, "actor finn: sailor, gloomy", "make an actor, or add tags to one")),
  PLACE(
      Usage.of(
              NarcLexer.PLACE,
              "place tavern in village: indoors",
              Argument.PLACE,
              Argument.IN,
              Argument.PLACE,
              Argument.TAGS_AFTER_COLON)
          .withHelp(2, "place tavern in village", "make a place; it can have `: tags` too")),
  PUT(
      Usage.of(
              NarcLexer.PUT,
              "put finn in tavern",
              Argument.ACTOR_OR_PLACE,
              Argument.IN,
              Argument.PLACE)
          .withHelp(3, "put finn in tavern", "move an actor or a place")),
  MOVE(
      Usage.of(NarcLexer.MOVE, "move finn 3 4", Argument.ACTOR)
          .withHelp(4, "move finn 3 4", "give an actor a position in metres; a height may follow")),
  SAY(
      Usage.of(
              NarcLexer.SAY,
              "say finn bye` or `say finn bye to mara",
              Argument.ACTOR,
              Argument.CONCEPT,
              Argument.TO,
              Argument.ACTOR)
          .withHelp(5, "say finn bye", "hear a line; add `to mara` for a listener")),
  WHY(
      Usage.of(NarcLexer.WHY, "why` or `why stall-1", Argument.PLACED)
          .withHelp(8, "why", "explain all since the last `say` or `signal`")),
  PRINT(
      Usage.of(NarcLexer.PRINT, "print finn.gold + 1", Argument.VALUES)
          .withHelp(33, "print finn.gold", "work out a value")),
  SHOW(
      Usage.of(NarcLexer.SHOW, "show finn", Argument.HOLDER_OR_PLACED)
          .withHelp(34, "show finn", "describe an actor, a place, a point or `world`")),
  WAIT(
      Usage.of(NarcLexer.WAIT, "wait 30s")
          .withHelp(7, "wait", "let everyone finish; `wait 30s` passes that time")),
  SKIP(
      Usage.of(NarcLexer.SKIP_TIME, "skip 8h")
          .withHelp(16, "skip 8h", "pass time in which nobody acts")),
  /** Any action, which {@link Action.Kind} describes. */
  ACT(Usage.NONE),
  MUTE(
      Usage.of(NarcLexer.MUTE, "mute finn` or `unmute finn", Argument.ACTOR)
          .or(NarcLexer.UNMUTE)
          .withHelp(14, "mute finn", "silence an actor, until `unmute finn`")),
  ANSWER(
      Usage.of(NarcLexer.ANSWER, "answer is_prime = true", Argument.QUERY)
          .withHelp(32, "answer is_prime = true", "answer a query as the game would")),
  SEED(Usage.of(NarcLexer.SEED, "seed 7").withHelp(38, "seed 7", "restart the dice")),
  SAVE(
      Usage.of(NarcLexer.SAVE, "save before-boss.sav` or `load before-boss.sav")
          .withHelp(35, "save cellar.sav", "save the world; `load cellar.sav` goes back to it")),
  LOAD(Usage.of(NarcLexer.LOAD, "save before-boss.sav` or `load before-boss.sav")),
  REPLAY(
      Usage.of(NarcLexer.REPLAY, "replay evening.rec")
          .withHelp(35, "replay evening.rec", "play a recorded playtest, and go on from its end")),
  RELOAD(
      Usage.of(NarcLexer.RELOAD, "reload")
          .withHelp(36, "reload", "read the source again, as happens after an edit")),
  POINT(
      Usage.of(
              NarcLexer.POINT,
              "point stall-1: fish-stall at 0 0 in village",
              Argument.NOTHING,
              Argument.POINT_KIND,
              Argument.AT,
              Argument.NOTHING,
              Argument.NOTHING,
              Argument.IN,
              Argument.PLACE)
          .withHelp(
              17, "point stall-1: stall at 0 0", "place a point; it can be `in village` too")),
  ROUTE(
      Usage.of(NarcLexer.ROUTE, "route road: 0 0, 50 0")
          .withHelp(20, "route road: 0 0, 50 0", "lay a route for idle actors to wander")),
  ASSIGN(
      Usage.of(NarcLexer.ASSIGN_SLOT, "assign finn stall-1.seller", Argument.ACTOR, Argument.PLACED)
          .withHelp(19, "assign finn stall-1.seller", "keep a permanent slot for an actor")),
  SLOT(
      Usage.of(
              NarcLexer.SLOT,
              "slot stall-1.seller at 0 1` or `slot stall-1.buyer 2 at 1 0",
              Argument.PLACED)
          .withHelp(
              18, "slot stall-1.buyer 2 at 1 0", "give a slot, or its second seat, a position")),
  LISTEN(
      Usage.of(
              NarcLexer.LISTEN,
              "listen mara on` or `listen player off",
              Argument.ACTOR,
              Argument.ON_OR_OFF)
          .withHelp(22, "listen mara on", "have scenes start for an actor, as for the player")),
  BLOCK(
      Usage.of(
              NarcLexer.BLOCK,
              "block cellar attic` or `unblock finn mara for hearing",
              Argument.REMOVABLE,
              Argument.REMOVABLE,
              Argument.FOR,
              Argument.HEARING_OR_REACH)
          .or(NarcLexer.UNBLOCK)
          .withHelp(
              23, "block cellar attic", "stop hearing and reach between two, until `unblock`")),
  BUSY(
      Usage.of(NarcLexer.BUSY, "busy finn` or `idle finn", Argument.ACTOR)
          .or(NarcLexer.IDLE)
          .withHelp(21, "busy finn", "take an actor away from points, until `idle finn`")),
  REMOVE(
      Usage.of(NarcLexer.REMOVE, "remove stall-1", Argument.REMOVABLE)
          .withHelp(24, "remove stall-1", "remove a point, a route, a place or an actor")),
  DRAW_MAP(
      Usage.of(NarcLexer.MAP, "map")
          .withHelp(25, "map", "draw them all, and what the listeners can hear")),
  WANTS(
      Usage.of(
              NarcLexer.WANTS,
              "wants finn` or `wants finn flirt to mara",
              Argument.ACTOR,
              Argument.EXCHANGE,
              Argument.TO,
              Argument.ACTOR)
          .withHelp(26, "wants finn", "list volitions; add `flirt to mara` to see just one")),
  DO(
      Usage.of(
              NarcLexer.DO,
              "do finn flirt to mara` or `do player praise to mara about finn",
              Argument.ACTOR,
              Argument.EXCHANGE,
              Argument.TO,
              Argument.ACTOR,
              Argument.ABOUT,
              Argument.ACTOR)
          .withHelp(
              27, "do finn flirt to mara", "start an exchange; add `about bram` for a third")),
  REPLY(
      Usage.of(NarcLexer.REPLY, "reply accepted", Argument.OUTCOME)
          .withHelp(28, "reply accepted", "answer for the player; or `neutral`, `rejected`")),
  TALK(
      Usage.of(NarcLexer.TALK, "talk mara inquest", Argument.ACTOR, Argument.TALK)
          .withHelp(29, "talk mara inquest", "start a talk; `cancel inquest` ends it")),
  PICK(
      Usage.of(NarcLexer.PICK, "pick 1 2 1")
          .withHelp(30, "pick 1 2 1", "build the player's sentence, a number for each pick")),
  LOOK(
      Usage.of(NarcLexer.LOOK, "look on` or `look off", Argument.ON_OR_OFF)
          .withHelp(31, "look on", "make eye contact in a talk, until `look off`")),
  CHOOSE(
      Usage.of(NarcLexer.CHOOSE, "choose 2` or `choose \"Buy the lamp\"")
          .withHelp(9, "choose 2", "answer a menu, by number or as `choose \"Leave\"`")),
  DISMISS(
      Usage.of(NarcLexer.DISMISS, "dismiss")
          .withHelp(10, "dismiss", "close a menu with no answer")),
  PEEK(
      Usage.of(
              NarcLexer.PEEK,
              "peek finn talk_to to player",
              Argument.ACTOR,
              Argument.SIGNAL,
              Argument.SIGNAL_ARGUMENTS)
          .withHelp(11, "peek finn talk_to", "see what a signal or a concept would give")),
  LANGUAGE(
      Usage.of(NarcLexer.LANGUAGE, "language fr")
          .withHelp(
              37, "language fr", "hear a translation, or `pseudo`; `language source` goes back"));

  /** The usage of all that the REPL takes, with the actions that it allows. */
  public static final List<Usage> USAGES =
      Stream.of(values()).flatMap(kind -> kind == ACT ? actions() : Stream.of(kind.usage)).toList();

  /** The words that start a command. */
  public static final List<String> WORDS =
      USAGES.stream().flatMap(usage -> usage.words().stream()).distinct().toList();

  @SuppressWarnings("ImmutableEnumChecker") // A usage holds only unmodifiable lists.
  private final Usage usage;

  CommandKind(Usage usage) {
    this.usage = usage;
  }

  /** Returns the command that starts with a token of this type, if one does. */
  static Optional<CommandKind> startingWith(int token) {
    return Stream.of(values()).filter(kind -> kind.usage.tokens().contains(token)).findFirst();
  }

  Usage usage() {
    return usage;
  }

  /** Returns the actions that can be commands, with the three commonest first. */
  private static Stream<Usage> actions() {
    return Stream.concat(
            Stream.of(Action.Kind.ASSIGN, Action.Kind.TAG, Action.Kind.UNTAG),
            Stream.of(Action.Kind.values()))
        .distinct()
        .filter(kind -> kind.allowed() != Action.Allowed.IN_SCRIPT)
        .map(Action.Kind::usage);
  }
}
