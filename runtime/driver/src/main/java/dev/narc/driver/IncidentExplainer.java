package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Script.Manner;
import dev.narc.runtime.explain.ChoiceExplainer;
import dev.narc.runtime.explain.CodePrinter;
import org.jspecify.annotations.Nullable;

/** Words why a script's line waited, was cut or was dropped. */
final class IncidentExplainer {
  private static final int LONGEST_QUOTE = 32;

  private final WorldParts parts;
  private final Layout layout;
  private final ChoiceExplainer why;

  /** What the last check of a {@code while} failed on. */
  private String doubt = "";

  IncidentExplainer(WorldParts parts, ChoiceExplainer why) {
    this.parts = parts;
    this.layout = parts.layout();
    this.why = why;
  }

  void doubt(int branch, int term) {
    doubt = why.label(branch) + " now fails on " + why.printer().term(branch, term);
  }

  /** Returns the note that a transcript has, if any. A cut has its own, from the engine's event. */
  String brief(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival) {
    String speaker = speaker(run);
    String dropped = (run.isAtMenu() ? "the menu" : speaker + "'s line") + " is dropped: ";
    return switch (kind) {
      case WAITS ->
          rival == null ? "" : run.isAtMenu() ? "the menu waits" : speaker + " waits to speak";
      case PAUSED -> signal(run) + " pauses";
      case CANCELLED -> signal(run) + " is cancelled";
      case NEEDS_ACTOR -> signal(run) + " ends early";
      case MUTED -> run.isSpeaking() ? "" : dropped + speaker + " is muted";
      case STALE -> dropped + "it is no longer true";
      case OUT_OF_PATIENCE, NOT_RESUMED -> dropped + "it waited too long";
      case NO_TAKE -> dropped + "it has no take to say";
      case INTERRUPTED, CUT -> run.isAtMenu() ? "the menu is cut off" : "";
      case GOES_ON, DISMISSED -> "";
    };
  }

  String reason(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival) {
    Manner manner = run.manner();
    String resume = CodePrinter.duration(manner.resume());
    String patience = CodePrinter.duration(manner.patience());
    String clash = rival == null ? "" : clash(run, rival);
    String ends = "; its script ends";
    String story =
        switch (kind) {
          case WAITS -> rival == null ? "waits for its turn" : "waits for " + clash;
          case INTERRUPTED -> "is cut by " + clash + "; it has " + resume + " to resume";
          case CUT -> "is cut by " + clash + ends;
          case PAUSED -> "pauses for up to " + resume + ", because " + doubt;
          case GOES_ON -> "gets its turn";
          case NO_TAKE -> "is passed over, because no take of it can be said";
          case STALE -> "is dropped, because " + doubt + ends;
          case OUT_OF_PATIENCE ->
              "is dropped, because its patience of " + patience + " ran out" + ends;
          case NOT_RESUMED -> "is dropped, because it could not resume within " + resume + ends;
          case MUTED -> "stops, because " + speaker(run) + " is muted" + ends;
          case NEEDS_ACTOR -> "ends, because an actor that it needs is not there";
          case CANCELLED -> "is cancelled";
          case DISMISSED -> "is dismissed" + ends;
        };
    return subject(run) + (rival == null ? "" : atPriority(run)) + " " + story;
  }

  private String clash(ScriptRun run, ScriptRun rival) {
    boolean sameVoice = run.speaker() == rival.speaker();
    return subject(rival)
        + atPriority(rival)
        + (sameVoice ? "" : " on the channel " + run.manner().channel());
  }

  private String subject(ScriptRun run) {
    if (run.isAtMenu() || run.script().branch() < 0) {
      return (run.isAtMenu() ? "the menu of " : "") + signal(run);
    }
    if (run.speaker() == null || (run.line() == null && run.step().pool() < 0)) {
      return signal(run) + " at " + why.label(run.script().branch());
    }
    SpokenLine line = run.line();
    String text =
        line != null
            ? line.text()
            : layout.lines().text(layout.branches().firstLine(run.step().pool()));
    return speaker(run) + "'s " + quoted(text);
  }

  /** Returns the start of a line, in quotes. */
  static String quoted(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? "\"" + text + "\""
        : "\"" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE - 1)).trim() + "…\"";
  }

  private static String speaker(ScriptRun run) {
    Entity speaker = run.speaker();
    return speaker == null ? "" : speaker.name();
  }

  private String signal(ScriptRun run) {
    return parts.state().history().name(run.raised().signal());
  }

  private String atPriority(ScriptRun run) {
    return " at priority " + run.priority();
  }
}
