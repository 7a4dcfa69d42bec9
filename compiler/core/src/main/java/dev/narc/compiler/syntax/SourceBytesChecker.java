package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import java.util.List;
import java.util.Optional;

/** Refuses a file by its bytes, before any time or memory goes into parsing it. */
public final class SourceBytesChecker {
  private SourceBytesChecker() {}

  /** Returns whether the file can be parsed, after reporting why not. */
  public static boolean check(SourceFile file, Diagnostics diagnostics) {
    if (!checkEncoding(file, diagnostics)) {
      return false;
    }
    List<SourceLine> tooLong = file.lines().filter(SourceLine::isTooLong).toList();
    for (SourceLine line : tooLong) {
      diagnostics.report(line.beginning(), Fault.LINE_TOO_LONG, Hint.SPLIT_LINE.with());
    }
    return tooLong.isEmpty();
  }

  private static boolean checkEncoding(SourceFile file, Diagnostics diagnostics) {
    if (file.isTooLarge()) {
      diagnostics.report(
          file.firstLine().beginning(), Fault.FILE_TOO_LARGE, Hint.SPLIT_FILE.with());
      return false;
    }
    Optional<Span> fault = file.encodingFault();
    fault.ifPresent(span -> diagnostics.report(span, Fault.NOT_UTF8, Hint.SAVE_AS_UTF8.with()));
    return fault.isEmpty();
  }
}
