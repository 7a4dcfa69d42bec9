package dev.narc.formats.valve;

import java.util.Locale;

/** An error or a warning about something in Valve's rules that could not be imported as it was. */
public record ImportDiagnostic(Position position, Kind kind, String message) {
  /**
   * A kind of diagnostic, with the message for one case and, unless it is an error, a summary of
   * all its cases.
   */
  public enum Kind {
    CIRCLE("the includes go round in a circle: %s", ""),
    OUTSIDE("`%s` leads outside the folder %s", ""),
    NOT_TEXT("this file is not %s text; name its encoding, as in `--encoding utf-16`", ""),
    TOO_LARGE("this is past the limit of %s", ""),

    RULE("the rule `%s` is dropped: %s", "rules dropped"),
    CRITERION("the criterion `%s` is dropped: %s", "criteria dropped"),
    RESPONSE("a response of `%s` is dropped: %s", "responses dropped"),
    UNREAD("`%s` is dropped: %s", "words dropped that narc has no use for or cannot read"),
    MISSING_FILE("there is no file `%s` to include", "included files missing"),
    MENDED("%s", "slips mended, such as a missing quote or brace"),
    RENAMED(
        "`%s` is called `%s` in narc", "concepts and facts renamed, which the game must follow"),
    TWO_TYPES(
        "`%s` is both text and a number, so the game must also set `%s`",
        "facts split into text and a number"),
    SCORE("the score of `%s` is approximated: %s", "scores approximated"),
    ANY_CONCEPT(
        "the rule `%s` names no concept, so it competes for every concept that the files name",
        "rules for any concept"),
    PATTERN(
        "`%s` is a pattern, so the game must set `%s` and answer the query `%s`",
        "wildcards and regular expressions, which the game must match"),
    DIALECT(
        "`%s` is read as Valve's engine reads it, %s; Mapbase would %s",
        "values that Mapbase reads otherwise"),
    NO_TEXT(
        "no comment gives the words of `%s`, so its name stands in",
        "lines with a name in place of their words"),
    WEIGHT(
        "`weight %s` becomes `{@weight %s}`, which is so many cards in the deck",
        "weights of lines approximated"),
    METADATA("`%s` is left to the game, as metadata", "delays and other options left to the game"),
    LIMIT(
        "`speakonce` becomes `{@once}`, since its rule names no concept or can say lines without it",
        "lines for once that no longer block their concept"),
    SUBJECT(
        "this follow-up goes to `you`, so the game must raise the signal with its subject as the target",
        "follow-ups to a subject, which go to the target"),
    CONTEXT(
        "the rule `%s` still applies its context once its shared lines have run out",
        "rules that apply their context with nothing to say");

    private final String wording;
    private final String summary;

    Kind(String wording, String summary) {
      this.wording = wording;
      this.summary = summary;
    }

    /** Whether this kind stops the import. */
    public boolean isError() {
      return summary.isEmpty();
    }

    /** Returns what to call all the diagnostics of this kind, beside their count. */
    public String summary() {
      return summary;
    }

    ImportDiagnostic at(Position position, String... arguments) {
      return new ImportDiagnostic(
          position, this, String.format(Locale.ROOT, wording, (Object[]) arguments));
    }
  }
}
