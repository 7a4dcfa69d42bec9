package dev.narc.compiler.diagnostic;

import java.util.List;
import java.util.Locale;

/** The catalogue of advice. Every diagnostic comes with one piece of it. */
public enum Hint {
  SAVE_AS_UTF8("open it in your editor, choose Save As, and pick the encoding UTF-8"),
  SPLIT_FILE("split it into several files: `@concept` lets them share a concept"),
  FINISH_RENAME("change it to `%s` everywhere, as at %s; saves will follow"),
  RENAME_ALONE("give the one that was renamed a line of its own, such as `%s`"),
  SAME_OWNER(
      "every actor has an `actor.` variable and only the world has the others, so a value cannot pass between them"),
  PIN_TO_OLD_LINE(
      "if this is what stood at %s, it would be said again; to say that it is the same, end its line with `{@id %s}`"),
  KEEP_BRANCH_ID(
      "if this is what stood at %s, it would run again; to say that it is the same, give it `[id %s]`"),
  KEEP_SEEN_ID(
      "if this is what stood at %s, those who heard it would not have `seen` it; to say that it is the same, give it `[id %s]`"),
  ID_BEFORE_HEADER(
      "if this is what stood at %s, it would run again; it has no line to pin, so give it back its old header or its old actions"),
  SAME_NAME("`was` takes the name that it had before; remove it if that is the same"),
  PLAYER_STAYS("`player` is always there, so its state cannot pass to another actor"),
  REMOVED_ON_PURPOSE(
      "if it was removed on purpose, all is well: saves keep its state for when it comes back; %s"),
  ADD_WAS("if it was renamed to `%s`, write `%s`"),
  KEEP_STEPS(
      "a `once` script plays the rest when it next fits, but any other loses it; if that matters, keep its steps in their order"),
  UNDO_OR_ALLOW("%s; if the loss is meant, pass `--allow N405`"),
  SPLIT_LINE("give each spoken line a line of its own"),
  RENAME_FILE(
      "rename it to start with a letter and hold only letters, digits, `-`, `_` and spaces, or"
          + " begin it with `@concept name`"),
  FORM("it looks like this: `%s`"),
  HEADER_FORM(
      "a header looks like `#sailor_!gloomy if me.gold > 3 [once]`; to start a spoken line with"
          + " `#`, write `\\#`"),
  OPTIONS_FORM("options come last, with commas between them: `[priority 3, cooldown 5min]`"),
  VALUE_FORM(
      "braces hold a value, such as `{you}` or `{me.gold}`; for alternatives write `{~a|b}`, and to"
          + " say a brace write `\\{`"),
  ACTION_FORM(
      "an action is %s, or a call such as"
          + " `sound(\"creak\")`; to start a spoken line with `~`, write `\\~`"),
  SPEAKER_OR_BAR(
      "start it with one name and a colon, as in `me: Hello.`, or with `|` if it is another take of"
          + " the line above"),
  DIRECTION_AS_NOTE(
      "only a name stands before the colon; write a direction as `{@note whispering}`"),
  DECLARE_OR_SAY("declare it with `@actor %s`; if it is part of the line, write `me: %s: …`"),
  ONE_SPEAKER(
      "takes share one speaker, so give this a line of its own; to say the colon, write `\\:`"),
  TAKE_BELOW("start a new line with the `|`; to say it, write `\\|`"),
  WAITS_IS_DECLARED(
      "it belongs on the `@action`; to have a line wait for this, put it under a `##`"),
  ADD_PARENTHESES("an action of the game's takes parentheses, as in `%s(…)`"),
  ADD_SET("to change a variable, start with `set`"),
  ONLY_IN_SIGNAL("only a signal can be for `%1$s`, as in `~ signal %1$s reply`"),
  RAISE_IT("that is a signal; raise it with `%s %s`"),
  IS_CONCEPT(
      "it is a concept (%s), so it cannot be a signal too; to say it in a line, write `{#%s}`"),
  TYPES_DIFFER("the signals of this block give `%s` different types, so answer them apart"),
  POINT_ABOVE("put it under a line such as `@point fish-stall`"),
  SCENES_ABOVE("a point has only slots; put `@scenes` and the point's name above this"),
  EXCHANGE_ABOVE("only lines that start with `+` or `-` go here; a script goes under `@exchange`"),
  HEADER_AFTER_WEIGHTS("put a `#` above this line, which ends the weights"),
  ADD_SCRIPT("below the weights, add a `#` and a line such as `me: Hello, {you}.`"),
  NAME_EXCHANGES("say which exchanges the weights are for, as in `@want flirt, compliment`"),
  TALK_ABOVE("put it under a line such as `@talk inquest [trust 4]`, in the same file"),
  NODE_ABOVE("put a line such as `@node opening` above it"),
  SPEAKER_OR_WANT(
      "if it is a weight, put `@want` or `@accept` above it; if it is spoken, start it with `me: `"),
  OWN_FEELING(
      "write `me.%1$s(%2$s)` for what `me` feels, or `me.%1$s(%2$s).belief` for what `me` thinks the other feels"),
  OWN_TASTE("write `me.%s(you)`; what another likes is known only to them"),
  DEFINITION_READS_MIND("`%s` reads `%s` (%s); use it only in headers and triggers"),
  NAME_OTHER("name both actors, as in `%s`"),
  COMMA_OR_RELATION("put a comma between tags, or declare `@relation %s`"),
  SET_NETWORK("change it with `set`, as in `set me.%s(you) += 1`"),
  ONLY_IN_WEIGHT(
      "it is the sum of the other weights, so it goes under `@want`, `@accept` or `@goal`"),
  ONLY_IN_EXCHANGE(
      "it says how an exchange was taken; elsewhere write `outcome == \"%1$s\"` under `@on witnessed`, or `times(flirt.%1$s)`"),
  ONLY_IN_PAST(
      "it stands for the one exchange that is being weighed, as in `since(this, me, you)`"),
  ONLY_IN_PICK("it is for the player's fragments, under `@pick`"),
  HAS_OWN_SCRIPT("it is %s (%s), which has its own script; to count it, write `times(%s)`"),
  START_IT("that is %s; start it with `%s`"),
  WITHIN_EMOTION("change the value, or the range where `@emotion %s` is declared"),
  ADD_FRAGMENT("add a fragment for the player to take, which will run these actions"),
  NOT_ABOUT("`%s` is between two; only an exchange with `[about them]` has a third"),
  ADD_TO_TALK("give it an opening value on the `@talk` line, as in `[%s 0]`"),
  SPACES_IN_LIST("if it belongs to the list before it, leave out the comma: `[%s %s]`"),
  LIST_NODE("list it after the `->` of a node that can be reached, or remove it"),
  NEARER_NODE(
      "whatever the player says at `%s`, another node is nearer, or as near and listed first; move its targets, or add stronger fragments"),
  IN_LIBRARY("the library has it as another kind of thing (%s); pick another name"),
  NOT_IN_LIBRARY("check the name and the `@use` line, or remove `replace`"),
  FEWER_SLOTS("each slot counts as many as its `count`; for a larger crowd, place two points"),
  SPLIT_SCENE("give two roles' lines to one of them, or split the scene"),
  ADD_CAST("if anyone at the point will do, add `[cast %s]` to the header"),
  SET_SCENE_LINES(
      "each scene starts with its own `#`; to allow this length, write `@set scene-lines = %s`"),
  PLAYER_TAKES_NO_SLOT(
      "the player takes no slot; to have the player answer, end with `~ signal player reply`"),
  NO_SUCH_SLOT("`%s` has no slot called `%s`; add one, or give this scene a block of its own"),
  NO_SEAT_LEFT(
      "each role is a different actor, and the others need every slot that would do; add a slot, or"
          + " raise a `count`"),
  RIVAL_SLOTS(
      "the role needs `%s`, but every slot asks for another tag of the same trait, and an actor has"
          + " only one; add the tag to a slot"),
  RULED_OUT("the header rules out `%s`, and that leaves it no slot"),

  AGAIN_ON_POINT("it belongs to the point, as in `@point well [again 45s]`"),
  IS_KIND(
      "that is a kind of point; use the name of one that is placed, or place one with `point %1$s-1: %1$s at 0 0`"),
  NOT_PERMANENT("anyone idle can take that slot; to assign it, give it the option `[permanent]`"),
  PLACE_HAS_NO_WORDS(
      "a place has no name to say; choose words by its tags, as in `{?here tavern: inn | other: town}`"),
  IS_POINT("it is a point (%s), which plays its own scenes; write them under `@scenes %s`"),
  BARE_METRES("a position is two bare numbers of metres, such as `3 -4.5`"),
  SPEAKER_OR_TILDE("if it is an action, start it with `~`; if it is spoken, with `me: `"),
  NAME_SPEAKER("the first take names its speaker, as in `me: Hello.`"),
  ONE_MORE_HASH("a follow-up has just one `#` more than the header that it follows"),
  TEXT_ON_LINE("put the words on the same line, after the `:` or the `|`"),
  WAIT_ABOVE("to delay this, put a line such as `~ wait 2s` above it"),
  SIGNAL_FROM_ALSO(
      "it holds only actions that take no time; have it raise a signal, and answer that with `@on`"),
  SIGNAL_FROM_CONCEPT(
      "its actions are %s and `%s`, with no delay; have it raise a signal,"
          + " and answer that with `@on`"),
  ONLY_IN_RESPONSE("only a script, such as one under `@on`, has that option"),
  ADD_ON(
      "only a script, such as one under `@on`, names its speakers; to say the colon, write `\\:`"),
  ADD_ARGUMENT("it counts as `%s`; write that, or the value that you mean"),
  ADD_PARAMETER("if the signal brings it, declare it: `@signal %s(%s: %s)`"),
  SAY_IT("that is a concept; to hear it, write `say player %s`"),
  FEWER_PARAMETERS("use fewer; what is true for a while can go in variables"),
  FIX_OR_SIGNAL("did you mean `%s`? If both are right, add `@signal %s`"),
  KEPT_WORD("`%s` is a word that narc keeps for itself, so it cannot be a name"),
  DOUBLE_QUOTES("text goes in double quotes: `\"rain\"`"),
  TYPE_INSTEAD("write `%s` instead"),
  STAR_FOR_STYLE(
      "a style starts with a star, as in `{*i: not}`, and a choice with `?`, as in `{?rain true: wet | other: dry}`"),
  BUILT_IN_STYLE("for %s, write `%s`"),
  SPACED_MINUS("to subtract, put a space on each side of the minus: `me.gold - 5`"),
  CLOSE_IT("close it with `%s` on the same line"),
  CLOSE_OR_ESCAPE("close it with `}` on the same line, or write `\\{` to say a brace"),
  ESCAPE("to say it as text, write `\\%s`"),

  DECLARATIONS("the declarations are %s; to start a spoken line with `@`, write `\\@`"),
  ONE_COMPARISON("compare two things at a time, as in `1 < me.gold and me.gold < 5`"),
  MISSING_COMMA("put a comma before `%s`"),
  EXACT_ZERO("for exactly none, write `0:`"),
  FLATTEN("use fewer levels"),
  TITLE("put a `#` above it to make it a branch, or `//` before it to make it a comment"),
  DID_YOU_MEAN("did you mean `%s`?"),
  DID_YOU_MEAN_AT("did you mean `%s` (%s)?"),
  ONE_OF("the choices are %s"),
  IS_DEFINED("`%s` is a `@define`, which stands alone in a header or a condition"),
  IS_VARIABLE("there is a variable of that name: read it as `%s`, and change it with `set`"),
  QUOTE_TEXT("text goes in double quotes: `\"%s\"`"),
  CALL_IT("to say the concept, write `{#%s}`"),
  ONLY_NUMBERS_RANGE("only a number can have a range"),
  DECLARE("declare it with `%s`"),
  CREATE("make it first, with `%s`"),
  CREATE_CONCEPT("put its lines in a file called `%1$s.txt`, or under `@concept %1$s`"),
  WHOSE("a value has an owner, as in `me.%1$s` or `world.%1$s`; text needs quotes"),
  SEE("the other one is at %s"),
  COPIED_ID(
      "the other one is at %s; if one line is a copy, delete the copy's `{@id …}`, and `narc ids`"
          + " will give it its own"),
  DERIVED_ID(
      "the line at %s has no `{@id …}`, and its words give it this one; give that line another,"
          + " such as `{@id %s-2}`"),
  BUILT_IN("narc has one of that name built in; pick another"),
  REMOVE_ONE("remove one of them"),
  IF_TITLE("pick another name; if this line is a title, start it with `//` instead of `#`"),
  ADD_HEADER("`@for` applies to the headers below it, so put a `#` above this line"),
  ADD_TILDE("to have it done instead of said, start the line with `~`"),
  ONCE_MARK("to have it said only once, write `{@once}`; to say the brackets, write `\\[`"),
  COUNT_IT("to hear the concept, write `say player %1$s`; to count it, `times(%1$s)`"),

  OTHER_NAME("pick another name"),
  JOIN_TERMS("write `a_b` for both, `a|b` for either, `!a` for not, and `!a|b` for neither"),
  COMPARE("compare it with something, as in `if %s`"),
  WRITE_SUCH("write something such as %s"),
  EXAMPLE("for example, `%s`"),
  CONTRADICTS("`%s` rules out `%s`"),
  ONE_OF_TRAIT("`%s` and `%s` are both of the trait `%s`; write `%1$s|%2$s` for either"),
  ONE_VOICE_EACH("name a trait that is declared without `[many]`"),
  ACTORS_ARE_VOICES(
      "each declared actor is a voice already; name a trait of those that the game makes"),
  FEWER_VOICES("each combination of the traits' tags is a voice, so name fewer traits"),
  MANY("keep one, or declare the trait with `[many]`"),
  DURATION("write a number and `ms`, `s`, `min`, `h` or `d` with no space, such as `90s`"),
  NUMBER("write a number in digits, such as `0.5`, or a duration in `ms`, `s`, `min`, `h` or `d`"),
  FEWER("use fewer; a `@define` can stand for many terms, and `{#name}` shares a concept"),
  SMALLER("use a smaller number"),
  MARK_AT_END("move it to the end of the line"),
  MARK_ON_LINE("put the marks on the same line as the text that they are about"),
  ADD_OTHER("add `| other: …` for when no other arm fits"),
  KEYS("its arms can be %s, and `other`"),
  BREAK_CIRCLE("take one of these steps out"),
  SINGLE_HASH("remove the extra `#`, or write `\\#` to say one"),
  NOT_SILENT("remove `silent`, or give the line a header of its own"),
  OWNER("write `actor.%1$s` to give every actor one, or `world.%1$s` for just one"),
  FIX_RANGE("a range is `[least..most]`, and must hold the first value"),
  TAG_INSTEAD("a variable is declared with `@var`; tags are changed with `tag` and `untag`"),
  NAME_ACTOR("name an actor or a place, as in `finn.gloomy`"),
  ASK_IN_SOURCE("leave out the last actor, or use it in a condition in the source"),
  ADD_LINE("add a line below it, or the option `[silent]` to say nothing on purpose"),
  FIX_OR_DECLARE("did you mean `%s`? If both are right, declare your tags with `@tag`"),
  USE_YOU(
      "`me` is the speaker, and `you` the one spoken to; an exchange or a trigger gets a third role from `[about them]`"),
  SET_LANGUAGE("remove the arm, or name the project's language, as in `@set language = \"pl\"`"),
  UPDATE("if the new output is right, `narc test --update` rewrites the transcript"),
  PROMPT("start each command with `> `, as the REPL does"),
  NO_EFFECT("it has no effect on what is said"),
  NEVER_HOLDS("%s can never hold"),
  NEVER_TOGETHER("%s can never hold together"),
  BEATEN(
      "whenever it fits, the branch at %s does too, and beats it; give this one a more important `priority`, or that one a `cooldown`"),
  BEATEN_BY_SOME(
      "whenever it fits, one of the branches at %s does too, and beats it; give this one a more important `priority`"),
  COPY_OF("the other one is at %s; remove one, or give them different lines"),
  FILL_GAP(
      "add a branch with a bare `#`, or `# [silent]` if that is meant; to see it in the REPL, type %s"),
  FILL_LATER_GAP(
      "add a branch with a bare `#`, or `# [silent]` if that is meant; to see it in the REPL, play %s, and type %s"),
  WAITS_IN_CIRCLE("it waits for itself: %s"),
  WAITS_FOR_DEAD("it needs `seen.%1$s`, and `%1$s`, at %2$s, can never play"),
  NO_ORDER_OF_PLAY("no order of play allows all of this: %s"),
  AFTER_OR_PRIORITY(
      "whenever it fits, a reply is offered instead (%s); add `[after 6s]` if silence leads here, a `>` if the player chooses it, or a more important `priority` if it comes before the menu"),
  PRIORITY_OF_REPLIES(
      "whenever it fits, a reply of a more important priority does too (%s); give it the same priority"),
  SAME_PRIORITY(
      "a menu lists only the replies of the most important priority that fits, and so %s; give them all one priority, and write them in the order that the menu should have"),
  SPEAK_IN_LOOP("put a line, a reply or a `~ wait` in it, or take one `go` out"),
  WRITE_RESPONSE("add a branch such as `#%2$s` to `@on %1$s`, or send it to someone else"),
  READ_OR_ALLOW("%s, or remove it; if only the game needs it, end this line with `// allow %s`"),
  KEEP_PLACEHOLDERS("names in braces are not translated; this line can use %s"),
  NO_PLACEHOLDERS("it has nothing in braces; to say a brace, write `\\{`"),
  KEEP_ALTERNATIVES(
      "each arm has its own recording, so keep as many as the source has, repeating one if need be, or use none"),
  ADD_FORM("add an arm `%s: …`, for numbers such as %s"),
  MARKS_STAY("remove it; the source's marks hold in every language"),
  ESCAPE_SLASHES("to say two slashes after a space, write `\\//`"),
  JOIN_LINES("put it all on one line, with `{*break}` where the player should see a new one"),
  CUE_AMONG_WORDS(
      "a cue or a pause goes among the words of a line; for a silence between lines, write `~ wait 1s`"),
  NOW_READS("it now reads `%s`; run `narc export` again, which marks it for review"),
  EXPORT_AGAIN(
      "if its line was edited, run `narc export` again, which carries the translation over"),
  REMEDY("%s"),
  MEND_FILE("mend the file in the tool that it was made with, or in a text editor"),
  HALF_WIDTH("type the ordinary `%s`, with the keyboard set to half-width"),
  EXACT_ONE("for exactly one, write `1:`"),
  REPLY_FORM(
      "for something that the player can choose, start a branch with `>`: a header on one line, and `> Clear as day.` below it. The header is `#` at the top of a block, and `##` below a line that asks"),
  GO_ON("to go on with the block `@on %1$s`, write `~ go %1$s` on a line of its own"),
  NEXT_NODE(
      "a talk goes on by mood: list the node after the arrow of the `@node` line, as in `@node opening -> %s`. To let the player choose where to go, use replies"),
  NO_STAR_IN_PICK("each line of a pick is already a choice, so leave the star out"),
  AFTER_FOR_TIMEOUT(
      "to give a menu a deadline, put a branch such as `## [after 6s]` beside its replies"),
  REPLY_COMES_FIRST(
      "give each reply a header of its own, such as `##`, with the `>` line straight below it"),
  ONLY_IN_RESPONSE_BLOCK("replies and `go` belong in an `@on` block; `~ signal` can lead to one"),
  LABEL_ON_REPLY("a label is what a menu shows for a line that starts with `>`"),
  AFTER_ON_SILENCE(
      "`after` marks the branch that runs when the player says nothing, so that branch has no `>` line and no `also`"),
  SHOWN_ON_REPLY(
      "`shown` keeps a reply in its menu when it cannot be chosen, so the branch must start with `>`"),
  GO_COMES_LAST("`go` ends its branch, so move this above it, or into the block that it goes to"),
  GIVE_ID("give the branch that id, as in `[once, id %s]`"),
  IS_BRANCH_ID("`%1$s` is a branch's id; to ask whether it has been heard, write `seen.%1$s`"),
  SEEN_FORM("to ask whether a branch has been heard, write `seen.%s`"),
  SPACE_BEFORE_CLOCK("a clock stands apart from its number, as in `2 %s`"),
  OPTION_ON_HEADER("options go on the header above the reply, as in `# %s`"),
  CHOOSE_BY_NUMBER("to answer a menu, write `choose %s`"),
  WAIT_FOR_CLOCK(
      "time passes with `wait 30s`, and a `@clock` moves on with its signal, as in `signal player run_began`"),
  HYPHEN_IN_NAME(
      "`_` joins the terms of a header, so a name with a number is written with `-`, as in `beat-4`"),
  MEND_COMMAND(
      "the command failed, so `--update` leaves this file alone; mend the command, or put `(error: *)` below it if it should fail"),
  FOLLOW_UP_AFTER_GO(
      "`go` ends its branch. For another branch beside this one, such as the next reply of its menu, write one `#` fewer"),
  ANY_IN_SET("draw it into a variable first, as in `~ set world.pick = any(%s)`"),
  DURATION_OR_CLOCK(
      "write a number with `ms`, `s`, `min`, `h` or `d` straight after it, such as `30s`; or declare a unit of your own, as in `@clock %1$s: %1$s_began`"),
  WHOLE_TICKS("a clock counts in whole numbers, such as `2 %s`"),
  GO_TO_BLOCK("`go` leads to a block, and not to a branch's id: put that branch under `@on %s`"),
  WORDS_OR_LABEL(
      "write what the player says after the `>`; for a reply with no words, give it a label, as in `> {@label Walk away}`"),
  KEEP_KEYS("the word before an arm's colon is not translated; it has %s"),
  NOT_SOURCE(
      "mend those above to see more; if the file is not narc source, move it out of the project, or give it another ending");

  /** A hint with its blanks filled. */
  public record Advice(Hint hint, List<String> arguments) {
    public String text() {
      return String.format(Locale.ROOT, hint.wording, arguments.toArray());
    }
  }

  private final String wording;

  Hint(String wording) {
    this.wording = wording;
  }

  public Advice with(String... arguments) {
    return new Advice(this, List.of(arguments));
  }
}
