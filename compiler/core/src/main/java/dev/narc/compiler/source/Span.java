package dev.narc.compiler.source;

import java.util.Comparator;

/** Part of one line: from {@code start} up to {@code end}, in code points counted from 0. */
public record Span(SourceLine line, int start, int end) {
  public static final Comparator<Span> ORDER =
      Comparator.comparing((Span span) -> span.line().file().name())
          .thenComparingInt(span -> span.line().number())
          .thenComparingInt(Span::start);

  /** Returns the span from the start of this one to the end of a later one on its line. */
  public Span through(Span last) {
    return new Span(line, start, last.end);
  }

  public String text() {
    String text = line.text();
    int from = text.offsetByCodePoints(0, start);
    return text.substring(from, text.offsetByCodePoints(from, end - start));
  }

  public boolean isInLibrary() {
    return line.file().isInLibrary();
  }

  /** Returns the file and line, as one message refers to another place: {@code cast.txt:3}. */
  public String position() {
    return line.file().name() + ":" + line.number();
  }
}
