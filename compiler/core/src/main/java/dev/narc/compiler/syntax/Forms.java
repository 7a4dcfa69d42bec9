package dev.narc.compiler.syntax;

import static dev.narc.grammar.NarcLexer.ACTOR;
import static dev.narc.grammar.NarcLexer.ANSWER;
import static dev.narc.grammar.NarcLexer.AS;
import static dev.narc.grammar.NarcLexer.ASSIGN_SLOT;
import static dev.narc.grammar.NarcLexer.AT_ACCEPT;
import static dev.narc.grammar.NarcLexer.AT_ACTION;
import static dev.narc.grammar.NarcLexer.AT_ACTOR;
import static dev.narc.grammar.NarcLexer.AT_CONCEPT;
import static dev.narc.grammar.NarcLexer.AT_DEFINE;
import static dev.narc.grammar.NarcLexer.AT_EMOTION;
import static dev.narc.grammar.NarcLexer.AT_EXCHANGE;
import static dev.narc.grammar.NarcLexer.AT_FOR;
import static dev.narc.grammar.NarcLexer.AT_GOAL;
import static dev.narc.grammar.NarcLexer.AT_NETWORK;
import static dev.narc.grammar.NarcLexer.AT_NODE;
import static dev.narc.grammar.NarcLexer.AT_ON;
import static dev.narc.grammar.NarcLexer.AT_PICK;
import static dev.narc.grammar.NarcLexer.AT_PLACE;
import static dev.narc.grammar.NarcLexer.AT_POINT;
import static dev.narc.grammar.NarcLexer.AT_QUERY;
import static dev.narc.grammar.NarcLexer.AT_RELATION;
import static dev.narc.grammar.NarcLexer.AT_SCENES;
import static dev.narc.grammar.NarcLexer.AT_SET;
import static dev.narc.grammar.NarcLexer.AT_SIGNAL;
import static dev.narc.grammar.NarcLexer.AT_SLOT;
import static dev.narc.grammar.NarcLexer.AT_TAG;
import static dev.narc.grammar.NarcLexer.AT_TALK;
import static dev.narc.grammar.NarcLexer.AT_TRAIT;
import static dev.narc.grammar.NarcLexer.AT_TRIGGER;
import static dev.narc.grammar.NarcLexer.AT_USE;
import static dev.narc.grammar.NarcLexer.AT_VAR;
import static dev.narc.grammar.NarcLexer.AT_WANT;
import static dev.narc.grammar.NarcLexer.BUSY;
import static dev.narc.grammar.NarcLexer.CANCEL;
import static dev.narc.grammar.NarcLexer.DO;
import static dev.narc.grammar.NarcLexer.HASHES;
import static dev.narc.grammar.NarcLexer.IDLE;
import static dev.narc.grammar.NarcLexer.LANGUAGE;
import static dev.narc.grammar.NarcLexer.LOAD;
import static dev.narc.grammar.NarcLexer.LOOK;
import static dev.narc.grammar.NarcLexer.MAP;
import static dev.narc.grammar.NarcLexer.MOVE;
import static dev.narc.grammar.NarcLexer.MUTE;
import static dev.narc.grammar.NarcLexer.OPEN_ALTERNATIVES;
import static dev.narc.grammar.NarcLexer.OPEN_BRACKET;
import static dev.narc.grammar.NarcLexer.OPEN_CALL;
import static dev.narc.grammar.NarcLexer.OPEN_FEEL;
import static dev.narc.grammar.NarcLexer.OPEN_MARK;
import static dev.narc.grammar.NarcLexer.OPEN_SELECTION;
import static dev.narc.grammar.NarcLexer.OPEN_TEXT_MARK;
import static dev.narc.grammar.NarcLexer.OPEN_THEN;
import static dev.narc.grammar.NarcLexer.OPEN_VALUE;
import static dev.narc.grammar.NarcLexer.PICK;
import static dev.narc.grammar.NarcLexer.PLACE;
import static dev.narc.grammar.NarcLexer.POINT;
import static dev.narc.grammar.NarcLexer.PRINT;
import static dev.narc.grammar.NarcLexer.PUT;
import static dev.narc.grammar.NarcLexer.RELOAD;
import static dev.narc.grammar.NarcLexer.REMOVE;
import static dev.narc.grammar.NarcLexer.REPLY;
import static dev.narc.grammar.NarcLexer.ROUTE;
import static dev.narc.grammar.NarcLexer.SAVE;
import static dev.narc.grammar.NarcLexer.SAY;
import static dev.narc.grammar.NarcLexer.SEED;
import static dev.narc.grammar.NarcLexer.SET;
import static dev.narc.grammar.NarcLexer.SHOW;
import static dev.narc.grammar.NarcLexer.SIGNAL;
import static dev.narc.grammar.NarcLexer.TAG;
import static dev.narc.grammar.NarcLexer.TALK;
import static dev.narc.grammar.NarcLexer.UNMUTE;
import static dev.narc.grammar.NarcLexer.UNSET;
import static dev.narc.grammar.NarcLexer.UNTAG;
import static dev.narc.grammar.NarcLexer.WAIT;
import static dev.narc.grammar.NarcLexer.WANTS;
import static dev.narc.grammar.NarcLexer.WEIGHT_SIGN;
import static dev.narc.grammar.NarcLexer.WHY;

import dev.narc.compiler.diagnostic.Hint;
import java.util.List;

/** An example of each construct, which tells a writer more than a list of tokens would. */
public final class Forms {
  /** The words that start a command. */
  public static final List<String> COMMANDS =
      List.of(
          "actor",
          "place",
          "put",
          "move",
          "say",
          "why",
          "print",
          "show",
          "wait",
          "set",
          "tag",
          "untag",
          "unset",
          "signal",
          "cancel",
          "mute",
          "unmute",
          "answer",
          "seed",
          "save",
          "load",
          "reload",
          "point",
          "route",
          "assign",
          "busy",
          "idle",
          "remove",
          "map",
          "wants",
          "do",
          "reply",
          "talk",
          "pick",
          "look",
          "language");

  static final List<String> ACTIONS =
      List.of("set", "unset", "tag", "untag", "signal", "cancel", "as", "wait");

  static final List<String> DECLARATIONS =
      List.of(
          "@concept",
          "@on",
          "@point",
          "@slot",
          "@scenes",
          "@exchange",
          "@want",
          "@accept",
          "@goal",
          "@trigger",
          "@talk",
          "@node",
          "@pick",
          "@for",
          "@tag",
          "@trait",
          "@actor",
          "@place",
          "@var",
          "@define",
          "@query",
          "@signal",
          "@action",
          "@network",
          "@relation",
          "@emotion",
          "@use",
          "@set");

  private Forms() {}

  /** Returns advice on the construct that starts with a token of this type. */
  static Hint.Advice of(int opener, boolean inCommand) {
    String who = inCommand ? "finn" : "me";
    return switch (opener) {
      case HASHES -> Hint.HEADER_FORM.with();
      case OPEN_BRACKET -> Hint.OPTIONS_FORM.with();
      case OPEN_VALUE -> Hint.VALUE_FORM.with();
      case OPEN_CALL -> Hint.FORM.with("{#weather}` or `{#insult to you}");
      case OPEN_ALTERNATIVES -> Hint.FORM.with("{~Well|So|}");
      case OPEN_SELECTION ->
          Hint.FORM.with("{?me.gold 0: no coins | one: a coin | other: # coins}");
      case OPEN_MARK, OPEN_TEXT_MARK -> Hint.FORM.with("{@weight 3}` or `{@note whispered}");
      case AT_CONCEPT -> Hint.FORM.with("@concept bye` or `@concept hey, bye [recency 5min]");
      case AT_ON -> Hint.FORM.with("@on door_opened` or `@on hurt, burnt [priority 2]");
      case AT_POINT -> Hint.FORM.with("@point fish-stall` or `@point well [again 45s]");
      case AT_SLOT -> Hint.FORM.with("@slot buyer: townsfolk, guard [count 2, animation browse]");
      case AT_SCENES -> Hint.FORM.with("@scenes fish-stall, well");
      case AT_EXCHANGE ->
          Hint.FORM.with("@exchange flirt if not me.dating(you) [intent romance, neutral -1..1]");
      case AT_WANT, AT_ACCEPT -> Hint.FORM.with("@want` in an exchange, or `@want flirt, romance");
      case AT_GOAL -> Hint.FORM.with("@goal attraction");
      case WEIGHT_SIGN -> Hint.FORM.with("+ me.attraction(you)` or `- 2 if me.shy");
      case AT_TRIGGER -> Hint.FORM.with("@trigger` or `@trigger [about them]");
      case AT_TALK -> Hint.FORM.with("@talk inquest [trust 4, anger 3]");
      case AT_NODE -> Hint.FORM.with("@node calm [trust 6, anger 0] -> candid, furious");
      case AT_PICK ->
          Hint.FORM.with(
              "@pick`, with a fragment on each line below, such as `I swear {@feel trust +1}");
      case OPEN_THEN -> Hint.FORM.with("{@then anyone reply to me after 2s}");
      case OPEN_FEEL -> Hint.FORM.with("{@feel anger +3, fear -1}");
      case AT_NETWORK -> Hint.FORM.with("@network attraction [-10..10]");
      case AT_RELATION ->
          Hint.FORM.with("@relation dating [mutual]` or `@relation angry-at [lasts 10min]");
      case AT_EMOTION -> Hint.FORM.with("@emotion anger, fear [0..10, negative]");
      case AT_USE -> Hint.FORM.with("@use social");
      case WANTS -> Hint.FORM.with("wants finn` or `wants finn flirt to mara");
      case DO -> Hint.FORM.with("do finn flirt to mara` or `do player praise to mara about finn");
      case REPLY -> Hint.FORM.with("reply accepted");
      case TALK -> Hint.FORM.with("talk mara inquest");
      case PICK -> Hint.FORM.with("pick 1 2 1");
      case LOOK -> Hint.FORM.with("look on` or `look off");
      case POINT -> Hint.FORM.with("point stall-1: fish-stall at 0 0 in village");
      case ROUTE -> Hint.FORM.with("route road: 0 0, 50 0");
      case ASSIGN_SLOT -> Hint.FORM.with("assign finn stall-1.seller");
      case BUSY, IDLE -> Hint.FORM.with("busy finn` or `idle finn");
      case REMOVE -> Hint.FORM.with("remove stall-1");
      case MAP -> Hint.FORM.with("map");
      case AT_ACTION -> Hint.FORM.with("@action walk_to(who: actor) [waits]");
      case AT_FOR -> Hint.FORM.with("@for mara");
      case AT_TRAIT -> Hint.FORM.with("@trait trade: sailor, guard");
      case AT_TAG -> Hint.FORM.with("@tag gloomy, noble");
      case AT_ACTOR ->
          Hint.FORM.with("@actor mara \"Old Mara\" in tavern: sailor, gloomy [likes baker guard]");
      case AT_PLACE -> Hint.FORM.with("@place tavern in village: indoors");
      case AT_DEFINE -> Hint.FORM.with("@define cornered = me.health < 20");
      case AT_SET -> Hint.FORM.with("@set recency = 90s");
      case AT_VAR -> Hint.FORM.with("@var actor.health = 100 [0..100]");
      case AT_QUERY -> Hint.FORM.with("@query is_prime(n: number): bool");
      case AT_SIGNAL ->
          Hint.FORM.with("@signal troll_killed` or `@signal chest_opened(loot: text)");
      case SET -> Hint.FORM.with("set " + who + ".gold += 5");
      case TAG ->
          Hint.FORM.with(
              "tag " + who + " drunk`, `tag world storm for 1h` or `tag " + who + " dating mara");
      case UNSET -> Hint.FORM.with("unset " + who + ".gold");
      case UNTAG -> Hint.FORM.with("untag " + who + " drunk");
      case SIGNAL ->
          Hint.FORM.with("signal " + who + " insulted to player` or `signal anyone hurt amount=5");
      case CANCEL -> Hint.FORM.with("cancel bored` or `cancel bored for " + who);
      case AS -> Hint.FORM.with("as mara");
      case MUTE, UNMUTE -> Hint.FORM.with("mute finn` or `unmute finn");
      case SAVE, LOAD -> Hint.FORM.with("save before-boss.sav` or `load before-boss.sav");
      case RELOAD -> Hint.FORM.with("reload");
      case LANGUAGE -> Hint.FORM.with("language fr");
      case ACTOR -> Hint.FORM.with("actor finn: sailor, gloomy");
      case PLACE -> Hint.FORM.with("place tavern in village: indoors");
      case PUT -> Hint.FORM.with("put finn in tavern");
      case MOVE -> Hint.FORM.with("move finn 3 4");
      case SAY -> Hint.FORM.with("say finn bye` or `say finn bye to mara");
      case WHY -> Hint.FORM.with("why` or `why stall-1");
      case PRINT -> Hint.FORM.with("print finn.gold + 1");
      case SHOW -> Hint.FORM.with("show finn");
      case WAIT -> Hint.FORM.with("wait 30s");
      case ANSWER -> Hint.FORM.with("answer is_prime = true");
      case SEED -> Hint.FORM.with("seed 7");
      default -> inCommand ? Hint.FORM.with("sound(\"creak\")") : Hint.ACTION_FORM.with();
    };
  }
}
