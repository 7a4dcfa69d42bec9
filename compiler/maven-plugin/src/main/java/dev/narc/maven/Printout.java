package dev.narc.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.maven.plugin.logging.Log;

/** What a command printed, in order. It is kept until the exit code says how grave it is. */
final class Printout {
  private record Line(String text, boolean isComplaint) {}

  private final List<Line> lines = new ArrayList<>();

  Console console() {
    return Console.of(InputStream.nullInputStream(), new Stream(false), new Stream(true));
  }

  void logAsSuccess(Log log) {
    tell(log::info, log::warn);
  }

  void logAsFailure(Log log) {
    tell(log::info, log::error);
  }

  /** Returns the first error if there is one, since warnings may come before it. */
  String firstComplaint() {
    List<String> complaints = lines.stream().filter(Line::isComplaint).map(Line::text).toList();
    return complaints.stream()
        .filter(text -> text.contains(": error["))
        .findFirst()
        .or(() -> complaints.stream().findFirst())
        .orElse("see the log above");
  }

  private void tell(Consumer<String> results, Consumer<String> complaints) {
    lines.forEach(line -> (line.isComplaint ? complaints : results).accept(line.text));
  }

  /** The console flushes after whole lines. */
  private final class Stream extends ByteArrayOutputStream {
    private final boolean complains;

    Stream(boolean complains) {
      this.complains = complains;
    }

    @Override
    public void flush() {
      toString(UTF_8).lines().forEach(text -> lines.add(new Line(text, complains)));
      reset();
    }
  }
}
