package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.grammar.NarcLexer;
import java.util.List;

/** An example of each construct, which tells a writer more than a list of tokens would. */
final class SyntaxExamples {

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
          "@clock",
          "@kind",
          "@style",
          "@use",
          "@set");

  private SyntaxExamples() {}

  /** Returns advice on the construct that starts with a token of this type. */
  static Hint.Advice of(int opener, boolean inCommand) {

    return switch (opener) {
      case NarcLexer.HASHES -> Hint.HEADER_FORM.with();
      case NarcLexer.OPEN_BRACKET -> Hint.OPTIONS_FORM.with();
      case NarcLexer.OPEN_VALUE -> Hint.VALUE_FORM.with();
      case NarcLexer.OPEN_CALL -> Hint.FORM.with("{#weather}` or `{#insult to you}");
      case NarcLexer.OPEN_ALTERNATIVES -> Hint.FORM.with("{~Well|So|}");
      case NarcLexer.OPEN_SELECTION ->
          Hint.FORM.with("{?me.gold 0: no coins | one: a coin | other: # coins}");
      case NarcLexer.OPEN_MARK, NarcLexer.OPEN_TEXT_MARK ->
          Hint.FORM.with("{@weight 3}` or `{@note whispered}");
      case NarcLexer.AT_CONCEPT ->
          Hint.FORM.with("@concept bye` or `@concept hey, bye [recency 5min]");
      case NarcLexer.AT_ON -> Hint.FORM.with("@on door_opened` or `@on hurt, burnt [priority 2]");
      case NarcLexer.AT_POINT -> Hint.FORM.with("@point fish-stall` or `@point well [again 45s]");
      case NarcLexer.AT_SLOT ->
          Hint.FORM.with("@slot buyer: townsfolk, guard [count 2, animation browse]");
      case NarcLexer.AT_SCENES -> Hint.FORM.with("@scenes fish-stall, well");
      case NarcLexer.AT_EXCHANGE ->
          Hint.FORM.with("@exchange flirt if not me.dating(you) [intent romance, neutral -1..1]");
      case NarcLexer.AT_WANT, NarcLexer.AT_ACCEPT ->
          Hint.FORM.with("@want` in an exchange, or `@want flirt, romance");
      case NarcLexer.AT_GOAL -> Hint.FORM.with("@goal attraction");
      case NarcLexer.WEIGHT_SIGN -> Hint.FORM.with("+ me.attraction(you)` or `- 2 if me.shy");
      case NarcLexer.AT_TRIGGER -> Hint.FORM.with("@trigger` or `@trigger [about them]");
      case NarcLexer.AT_TALK -> Hint.FORM.with("@talk inquest [trust 4, anger 3]");
      case NarcLexer.AT_NODE -> Hint.FORM.with("@node calm [trust 6, anger 0] -> candid, furious");
      case NarcLexer.AT_PICK ->
          Hint.FORM.with(
              "@pick`, with a fragment on each line below, such as `I swear {@feel trust +1}");
      case NarcLexer.OPEN_THEN -> Hint.FORM.with("{@then anyone reply to me after 2s}");
      case NarcLexer.OPEN_FEEL -> Hint.FORM.with("{@feel anger +3, fear -1}");
      case NarcLexer.AT_NETWORK -> Hint.FORM.with("@network attraction [-10..10]");
      case NarcLexer.AT_RELATION ->
          Hint.FORM.with("@relation dating [mutual]` or `@relation angry-at [lasts 10min]");
      case NarcLexer.AT_EMOTION -> Hint.FORM.with("@emotion anger, fear [0..10, negative]");
      case NarcLexer.OPEN_IF -> Hint.FORM.with("{@if rain}` or `{@if me.gold > 5}");
      case NarcLexer.OPEN_LABEL -> Hint.FORM.with("{@label Walk away}");
      case NarcLexer.AT_CLOCK -> Hint.FORM.with("@clock run: run_began");
      case NarcLexer.AT_KIND -> Hint.FORM.with("@kind enemy: bishop \"the Bishop\", eel");
      case NarcLexer.AT_STYLE -> Hint.FORM.with("@style colour, shake");
      case NarcLexer.OPEN_DIRECTIVE ->
          Hint.FORM.with("{*i: not}`, `{*colour red: the key}` or `{*pause 500ms}");
      case NarcLexer.AT_USE -> Hint.FORM.with("@use social");

      case NarcLexer.AT_ACTION -> Hint.FORM.with("@action walk_to(who: actor) [waits]");
      case NarcLexer.AT_FOR -> Hint.FORM.with("@for mara");
      case NarcLexer.AT_TRAIT -> Hint.FORM.with("@trait trade: sailor, guard");
      case NarcLexer.AT_TAG -> Hint.FORM.with("@tag gloomy, noble");
      case NarcLexer.AT_ACTOR ->
          Hint.FORM.with("@actor mara \"Old Mara\" in tavern: sailor, gloomy [likes baker guard]");
      case NarcLexer.AT_PLACE -> Hint.FORM.with("@place tavern in village: indoors");
      case NarcLexer.AT_DEFINE -> Hint.FORM.with("@define cornered = me.health < 20");
      case NarcLexer.AT_SET -> Hint.FORM.with("@set recency = 90s");
      case NarcLexer.AT_VAR -> Hint.FORM.with("@var actor.health = 100 [0..100]");
      case NarcLexer.AT_QUERY -> Hint.FORM.with("@query is_prime(n: number): bool");
      case NarcLexer.AT_SIGNAL ->
          Hint.FORM.with("@signal troll_killed` or `@signal chest_opened(loot: text)");
      default -> ofActionOrCommand(opener, inCommand);
    };
  }

  private static Hint.Advice ofActionOrCommand(int first, boolean inCommand) {
    return Action.Kind.startingWith(first)
        .map(Action.Kind::usage)
        .or(() -> CommandKind.startingWith(first).map(CommandKind::usage))
        .map(usage -> Hint.FORM.with(usage.example().replace("%s", inCommand ? "finn" : "me")))
        .orElse(inCommand ? Hint.FORM.with("sound(\"creak\")") : anyAction());
  }

  /** Returns advice that lists the actions. */
  static Hint.Advice anyAction() {
    return Hint.ACTION_FORM.with(Spelling.list(Action.WORDS));
  }
}
