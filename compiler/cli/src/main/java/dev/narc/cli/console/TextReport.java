package dev.narc.cli.console;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.source.Span;
import java.util.List;
import org.jline.utils.WCWidth;

/** Renders a diagnostic for a person: where, what, the line with a caret under it, and a hint. */
public record TextReport(boolean coloured) {
  /** Of a long line, this many characters are shown on each side of the start of the span. */
  private static final int REACH = 80;

  private static final int LONGEST_MESSAGE = 400;

  public static void print(List<Diagnostic> diagnostics, Console console) {
    if (!diagnostics.isEmpty()) {
      new TextReport(console.errIsColoured()).render(diagnostics).forEach(console::tell);
    }
  }

  /** Returns the text of each diagnostic that is to be shown. */
  public List<String> render(List<Diagnostic> diagnostics) {
    return DiagnosticLimit.shown(diagnostics).stream().map(this::render).toList();
  }

  private String render(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    Colour colour = diagnostic.isError() ? Colour.ERROR : Colour.WARNING;
    String place =
        span.line().file().path() + ":" + span.line().number() + ":" + (span.start() + 1);
    String label = diagnostic.fault().severity().label() + "[" + diagnostic.fault().code() + "]";
    return Colour.STRONG.paint(printable(place) + ":", coloured)
        + (" " + colour.paint(label + ":", coloured) + " " + printable(diagnostic.message()) + "\n")
        + (excerpt(span, colour) + "\n")
        + ("  "
            + Colour.HINT.paint("hint:", coloured)
            + " "
            + printable(diagnostic.advice().text()));
  }

  private String excerpt(Span span, Colour colour) {
    int[] line = span.line().text().codePoints().map(TextReport::visible).toArray();
    int start = Math.min(span.start(), line.length);
    int from = Math.max(0, start - REACH);
    int to = Math.min(line.length, start + REACH);
    String lead = from > 0 ? "…" : "";
    String shown = lead + new String(line, from, to - from) + (to < line.length ? "…" : "");
    String indent = " ".repeat(lead.length() + width(line, from, start));
    String carets = "^".repeat(Math.max(1, width(line, start, Math.min(span.end(), to))));
    String number = Integer.toString(span.line().number());
    String gutter = " ".repeat(Math.max(5, number.length()));
    return (gutter.substring(number.length()) + number + " | " + shown).stripTrailing()
        + ("\n" + gutter + " | " + indent + colour.paint(carets, coloured));
  }

  private static int width(int[] line, int from, int to) {
    int width = 0;
    for (int i = from; i < to; i++) {
      width += Math.max(0, WCWidth.wcwidth(line[i]));
    }
    return width;
  }

  /**
   * Cuts a message short and hides its control characters, since it may quote any text of the
   * user's.
   */
  public static String printable(String text) {
    int[] shown = text.codePoints().limit(LONGEST_MESSAGE + 1).map(TextReport::visible).toArray();
    return shown.length > LONGEST_MESSAGE
        ? new String(shown, 0, LONGEST_MESSAGE) + "…"
        : new String(shown, 0, shown.length);
  }

  /** Keeps control characters from reaching a terminal. */
  private static int visible(int codePoint) {
    if (codePoint == '\t') {
      return ' ';
    }
    return Character.isISOControl(codePoint) ? '\uFFFD' : codePoint;
  }
}
