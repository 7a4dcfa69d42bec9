package dev.narc.compiler.diagnostic;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The catalogue of diagnostics. A code keeps its meaning for good, since pipelines name it. */
public enum Fault {
  NOT_UTF8(1, "this file is not saved as UTF-8"),
  FILE_TOO_LARGE(2, "this file is larger than the limit of 64 MiB"),
  LINE_TOO_LONG(3, "this line is longer than the limit of 64 KiB"),
  BAD_FILE_NAME(4, "this file's name makes its concept `%s`, which cannot be a name"),
  UNEXPECTED(5, "did not expect %s here"),
  ENDS_EARLY(6, "this line ends too soon"),
  UNCLOSED(7, "this `%s` is never closed"),
  UNKNOWN_DECLARATION(8, "there is no declaration called `%s`"),

  TOO_DEEP(10, "%s nest deeper than the limit of 32 here"),
  ABOVE_FIRST_HEADER(11, "this is above the first header, so it belongs to no branch"),
  UNKNOWN_TAG(12, Severity.ALLOWABLE_ERROR, "there is no tag called `%s`"),
  UNKNOWN_CONCEPT(13, "there is no concept called `%s`"),
  UNKNOWN_VARIABLE(14, "there is no variable called `%s`"),
  UNKNOWN_NAME(15, "there is no %s called `%s`"),
  DECLARED_TWICE(16, "`%s` is already declared"),
  RESERVED(17, "`%s` is a word that narc keeps for itself, so it cannot name %s"),
  UNDERSCORE(18, "the name of %s cannot hold `_`, which joins the terms of a header"),
  WRONG_TYPE(19, "this is %s, but %s is needed here"),
  ARGUMENT_COUNT(20, "`%s` takes %s"),
  NEVER_FITS(21, Severity.ALLOWABLE_ERROR, "this header can never fit"),
  TRAIT_CLASH(22, "`%s` and `%s` are both of the trait `%s`, which holds one at a time"),
  BAD_VALUE(23, "`%s` needs %s"),
  GIVEN_TWICE(24, "`%s` is given twice"),
  BAD_DURATION(25, "`%s` is not a duration"),
  TOO_LARGE(26, "this is more than the limit of %s"),
  MISPLACED_MARK(27, "a mark is about the whole line, so it cannot be inside other braces"),
  NO_TEXT(28, "this line has nothing to say"),
  NO_OTHER(29, "this choice has no `other` arm"),
  BAD_KEY(30, "`%s` cannot pick an arm for %s"),
  CIRCLE(31, "these %s go round in a circle: %s"),
  DUPLICATE_ID(32, "the id `%s` is already taken"),
  FOLLOW_UP(33, "%s has no follow-ups, so its headers start with a single `#`"),
  SILENT_WITH_LINES(34, "this branch is `silent`, so this line would never be said"),
  BAD_VARIABLE_NAME(35, "`%s` does not say whose variable this is"),
  OUT_OF_RANGE(36, "%s is not in the range %s"),
  NOT_ASSIGNABLE(37, "only a variable can be set"),
  NO_ROLES(38, "`%s` needs a speaker, and there is none in a command"),
  PAIRS_NOT_COUNTED(39, "`%s` is not counted for pairs, because no condition asks for that"),
  DIFFERS(40, "the transcript has %s, but narc printed %s"),
  NO_COMMANDS(41, "this transcript has no commands"),
  NO_SPEAKER(42, "this line does not say who speaks it"),
  NO_LINE_ABOVE(43, "this is another take, but there is no line just above it"),
  SKIPPED_LEVEL(44, "this follow-up has no `%s` header above it"),
  NOT_INSTANT(45, "%s cannot hold %s"),
  MISPLACED(46, "%s cannot stand %s"),
  UNCASTABLE(47, Severity.ALLOWABLE_ERROR, "this scene can never play: `%s` has nobody for `%s`"),

  MIND_READING(48, "a weight cannot read another's mind, and here `me` is %s"),
  NOT_A_TIE(49, "`%s` is %s"),
  NO_NODES(50, "this talk has no nodes"),
  OLD_NAME_IN_USE(51, "`%s` is still in use, so it cannot be an old name of `%s`"),
  RENAMES_SEVERAL(52, "`was` renames one thing, and this line names several"),
  NOT_A_VOICE(60, "`%s` cannot tell voices apart, because %s"),

  EMPTY_BRANCH(101, Severity.WARNING, "this branch has nothing to say, so it never fits"),
  TAG_TYPO(102, Severity.WARNING, "`%s` is rarely used, and one slip away from `%s`"),
  SPLIT_TAG(103, Severity.WARNING, "`%s` asks for separate tags, but `%s` is one name elsewhere"),
  NOBODY_IS_THEM(104, Severity.WARNING, "nobody is `them` here, so this is never said"),
  UNUSED_PLURAL(105, Severity.WARNING, "the language `%s` never uses the plural form `%s`"),
  UNREAD_TAG(106, Severity.WARNING, "nothing in the project reads the tag `%s`"),
  SAID_ALOUD(107, Severity.WARNING, "this looks like %s, but it will be said aloud"),
  BELOW_FOR(108, Severity.WARNING, "this is below a `@for`, but belongs to the header at %s"),
  MISSING_ARGUMENT(109, Severity.WARNING, "`%s` is raised without its `%s`"),
  SIGNAL_TYPO(110, Severity.WARNING, "`%s` is a signal of its own, one slip away from `%s`"),
  UNCASTABLE_HERE(
      111, Severity.WARNING, "this scene never plays at `%s`, which has nobody for `%s`"),
  SCENE_LENGTH(112, Severity.WARNING, "this scene has %s, and scenes here have %s"),
  UNREACHABLE_NODE(113, Severity.WARNING, "the talk can never reach the node `%s`"),
  UNSELECTABLE_NODE(114, Severity.WARNING, "no sentence can ever select the node `%s`"),
  REPLACES_NOTHING(115, Severity.WARNING, "the library has no %s to replace"),
  STYLE_WITHOUT_COLON(
      116, Severity.WARNING, "the style `%s` has no colon here, so `%s` is never shown"),
  MISSING_RANK(
      117,
      Severity.WARNING,
      "this has no arm for the form `%s`, so those ranks get the words of `other`"),

  CANNOT_FIT(201, Severity.WARNING, "this branch can never fit"),
  CANNOT_WIN(202, Severity.WARNING, "this branch can never win"),
  DUPLICATE(
      203,
      Severity.WARNING,
      "this branch says and does the same as another, and fits just when that one does"),
  GAP(204, Severity.WARNING, "`%s` has nothing to say for %s"),
  TAG_NEVER_READ(205, Severity.WARNING, "nothing reads the tag `%s`"),
  VARIABLE_NEVER_READ(206, Severity.WARNING, "nothing reads the variable `%s`"),
  SIGNAL_NEVER_READ(207, Severity.WARNING, "nothing answers or counts the signal `%s`"),
  NEVER_PLAYS(208, Severity.WARNING, "this branch can never play%s"),
  HIDDEN_BY_REPLIES(209, Severity.WARNING, "the replies beside this branch always hide it"),
  HIDES_REPLIES(210, Severity.WARNING, "whenever this reply fits, its priority hides the others"),
  SILENT_LOOP(211, Severity.WARNING, "this `go` leads round a loop with no line or menu in it: %s"),
  NO_RESPONSE_FITS(212, Severity.WARNING, "`%s` is sent to `%s`, for whom no response can fit"),

  UNKNOWN_PLACEHOLDER(301, "the source's line has no %s"),
  UNKNOWN_FORM(302, "the language `%s` has no plural form `%s`"),
  MISSING_FORM(303, Severity.ALLOWABLE_ERROR, "the language `%s` also needs the plural form `%s`"),
  NOT_IN_TRANSLATION(304, "a translation cannot hold %s"),
  STALE_TRANSLATION(
      305, Severity.WARNING, "the source has changed since this was translated, so it is left out"),
  UNKNOWN_ID(306, Severity.WARNING, "no line has the id `%s`"),
  UNKNOWN_KEY(307, Severity.WARNING, "the source has no %s `%s`"),
  BAD_TRANSLATION_FILE(308, "%s"),
  DOUBTFUL_TRANSLATION(309, Severity.WARNING, "%s"),
  FULL_WIDTH(310, Severity.ALLOWABLE_ERROR, "the full-width `%s` would be shown to the player"),
  BRANCH_LOST(401, Severity.WARNING, "saves would forget that `%s` was used, because it %s"),
  LINE_LOST(402, Severity.WARNING, "saves would forget that `%s` of `%s` was said, because it %s"),
  NAME_LOST(403, Severity.WARNING, "saves may hold the %s `%s`, which is gone"),
  SCRIPT_ENDED(404, Severity.WARNING, "a save made during `%s` would end it, because %s"),
  STATE_CHANGED(405, Severity.WARNING, "saves would lose %s, because %s"),

  MORE_NOT_SHOWN(501, Severity.NOTE, "this file has %s and %s, which are not shown");

  /** How a diagnostic bears on a build. */
  public enum Severity {
    ERROR,
    /** An error that leaves a valid program behind, so that it can be allowed. */
    ALLOWABLE_ERROR,
    WARNING,
    /** A remark on the other diagnostics, which has no bearing. */
    NOTE;

    public boolean isError() {
      return this == ERROR || this == ALLOWABLE_ERROR;
    }

    public boolean canBeAllowed() {
      return this == ALLOWABLE_ERROR || this == WARNING;
    }

    /** Returns the word that labels a diagnostic in text, in JSON and in SARIF. */
    public String label() {
      return isError() ? "error" : name().toLowerCase(Locale.ROOT);
    }
  }

  private final int number;
  private final Severity severity;
  private final String wording;

  Fault(int number, String wording) {
    this(number, Severity.ERROR, wording);
  }

  Fault(int number, Severity severity, String wording) {
    this.number = number;
    this.severity = severity;
    this.wording = wording;
  }

  public static Optional<Fault> withCode(String code) {
    return Stream.of(values()).filter(fault -> fault.code().equalsIgnoreCase(code)).findFirst();
  }

  public String code() {
    return String.format(Locale.ROOT, "N%03d", number);
  }

  public Severity severity() {
    return severity;
  }

  public String message(List<String> arguments) {
    return String.format(Locale.ROOT, wording, arguments.toArray());
  }
}
