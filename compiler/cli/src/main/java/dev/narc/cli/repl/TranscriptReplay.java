package dev.narc.cli.repl;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.SourceBytesChecker;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a {@code .play} file in a new world, and compares what is printed with what it expects. */
public final class TranscriptReplay {
  private final ReplSession session;
  private final Diagnostics differences = new Diagnostics();
  private final Diagnostics mistakes = new Diagnostics();
  private final List<String> updated = new ArrayList<>();

  /** What was printed before the first command, if the file does not expect it there. */
  private List<OutputLine> carried = List.of();

  private String lineEnding = "\n";
  private String byteOrderMark = "";

  private TranscriptReplay(String path, Layout layout, PackSource languages) {
    this.session = new ReplSession(layout, 0, new InMemoryWorkspace(layout, path), languages);
  }

  public static TranscriptReplay of(SourceFile transcript, Layout layout, PackSource languages) {
    TranscriptReplay replay = new TranscriptReplay(transcript.path(), layout, languages);
    if (SourceBytesChecker.check(transcript, replay.mistakes)) {
      replay.run(transcript.lines().toList());
    }
    return replay;
  }

  /** Returns where the output differs from the file, which updating the file would mend. */
  public List<Diagnostic> differences() {
    return differences.sorted();
  }

  /** Returns what is wrong with the file itself, such as a command that fails unexpectedly. */
  public List<Diagnostic> mistakes() {
    return mistakes.sorted();
  }

  /** Returns the file with today's output. Comments, and whatever still matches, are kept. */
  public String updatedText() {
    return byteOrderMark + String.join(lineEnding, updated) + lineEnding;
  }

  private void run(List<SourceLine> lines) {
    SourceLine top = lines.get(0);
    byteOrderMark = top.start() > 0 ? "\uFEFF" : "";
    lineEnding = lines.size() > 1 && lines.get(1).start() - top.end() == 2 ? "\r\n" : "\n";
    int start = nextCommand(lines, 0);
    if (start == lines.size()) {
      mistakes.report(top.beginning(), Fault.NO_COMMANDS, Hint.PROMPT.with());
      return;
    }
    // A playtest brings its own world, so what a new one says to `start` is no part of it.
    boolean isOfPlaytest = text(lines.get(start)).matches("(?i)>\\s*replay\\s.*");
    begin(lines.subList(0, start), isOfPlaytest ? List.of() : session.begin());
    while (start < lines.size()) {
      int end = nextCommand(lines, start + 1);
      step(lines.get(start), lines.subList(start + 1, end));
      start = end;
    }
  }

  private static int nextCommand(List<SourceLine> lines, int from) {
    int at = from;
    while (at < lines.size() && !TranscriptSyntax.isCommand(text(lines.get(at)))) {
      at++;
    }
    return at;
  }

  /** The answer to {@code start} may stand above the first command, or with its output. */
  private void begin(List<SourceLine> above, List<OutputLine> opening) {
    List<SourceLine> expected = expectations(above);
    if (!expected.isEmpty() && !opening.isEmpty()) {
      int first = above.indexOf(expected.get(0));
      above.subList(0, first).forEach(line -> updated.add(line.text()));
      check(
          expected.get(0),
          above.subList(first, above.size()),
          new ReplSession.Result(opening, List.of()));
      return;
    }
    carried = opening;
    above.forEach(line -> updated.add(line.text()));
    for (SourceLine line : expected) {
      mistakes.report(whole(line), Fault.UNEXPECTED, Hint.PROMPT.with(), quoted(text(line)));
    }
  }

  private void step(SourceLine command, List<SourceLine> below) {
    ReplSession.Result result = session.run(command);
    List<OutputLine> outputs = Stream.concat(carried.stream(), result.outputs().stream()).toList();
    carried = List.of();
    updated.add(command.text());
    check(command, below, new ReplSession.Result(outputs, result.diagnostics()));
  }

  private static List<SourceLine> expectations(List<SourceLine> lines) {
    return lines.stream().filter(line -> !TranscriptSyntax.isBlankOrComment(text(line))).toList();
  }

  private void check(SourceLine command, List<SourceLine> below, ReplSession.Result result) {
    Optional<Diagnostic> difference = compare(command, expectations(below), result.outputs());
    if (difference.isEmpty()) {
      below.forEach(line -> updated.add(line.text()));
      return;
    }
    List<Diagnostic> errors = result.diagnostics().stream().filter(Diagnostic::isError).toList();
    errors.forEach(mistakes::add);
    Diagnostic found = difference.get();
    if (errors.isEmpty() && result.failed()) {
      mistakes.add(
          new Diagnostic(found.fault(), found.span(), found.arguments(), Hint.MEND_COMMAND.with()));
    } else if (errors.isEmpty()) {
      differences.add(found);
    }
    result.outputs().forEach(output -> updated.add(TranscriptSyntax.written(output)));
    below.stream()
        .filter(l -> TranscriptSyntax.isBlankOrComment(text(l)))
        .forEach(l -> updated.add(l.text()));
  }

  private static Optional<Diagnostic> compare(
      SourceLine command, List<SourceLine> expected, List<OutputLine> outputs) {
    int next = 0;
    OutputLine skippedNote = null;
    for (OutputLine output : outputs) {
      SourceLine line = next < expected.size() ? expected.get(next) : null;
      if (line != null && TranscriptSyntax.describes(text(line), output)) {
        next++;
        skippedNote = null;
      } else if (output.kind() == OutputLine.Kind.NOTE) {
        skippedNote = output;
      } else if (!output.text().isBlank()) {
        boolean wantsNote = line != null && text(line).startsWith("(") && skippedNote != null;
        return Optional.of(difference(command, line, wantsNote ? skippedNote : output));
      }
    }
    return next < expected.size()
        ? Optional.of(difference(command, expected.get(next), skippedNote))
        : Optional.empty();
  }

  private static Diagnostic difference(
      SourceLine command, @Nullable SourceLine expected, @Nullable OutputLine printed) {
    return new Diagnostic(
        Fault.DIFFERS,
        whole(expected == null ? command : expected),
        List.of(
            expected == null ? "nothing more" : quoted(text(expected)),
            printed == null ? "nothing more" : quoted(printed.text())),
        Hint.UPDATE.with());
  }

  private static String quoted(String text) {
    return "`" + text + "`";
  }

  private static Span whole(SourceLine line) {
    return new Span(line, 0, line.text().codePointCount(0, line.text().length()));
  }

  private static String text(SourceLine line) {
    return TranscriptSyntax.trim(line.text());
  }
}
