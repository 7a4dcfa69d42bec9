package dev.narc.compiler.index;

import dev.narc.compiler.source.Span;

/** One place where a symbol is named. */
public record Mention(Symbol symbol, Span span, Form form) {
  /** How it is named. */
  public enum Form {
    USE,
    /** In a declaration, or in the line that opens one of its blocks. */
    DECLARATION,
    /** By the name of the file, so the span only marks where that starts. */
    FILE_NAME
  }

  public boolean declares() {
    return form != Form.USE;
  }
}
