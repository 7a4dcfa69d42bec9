package dev.narc.compiler.diagnostic;

import dev.narc.compiler.source.Span;
import java.util.List;

/** One thing that is wrong, or looks it, and what to do about it. */
public record Diagnostic(Fault fault, Span span, List<String> arguments, Hint.Advice advice) {
  public boolean isError() {
    return fault.severity().isError();
  }

  public String message() {
    return fault.message(arguments);
  }
}
