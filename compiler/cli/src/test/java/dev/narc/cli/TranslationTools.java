package dev.narc.cli;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.narc.cli.files.InputFile;
import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.TranslationFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs translators' tools, and reads what they leave. */
final class TranslationTools {
  private TranslationTools() {}

  /** Returns the id, the source, the text and the status of each of a file's translations. */
  static List<List<Object>> read(Path file) {
    return TranslationFormat.of(file.toString())
        .flatMap(format -> format.read(InputFile.bytes(file), new FileNotices()))
        .orElseThrow()
        .stream()
        .map(it -> List.<Object>of(it.id(), it.source(), it.text(), it.status()))
        .toList();
  }

  /** Returns what a tool prints, and skips the test if it is not installed. */
  static String run(Path folder, Object... command) throws IOException, InterruptedException {
    List<String> words = Stream.of(command).map(Object::toString).toList();
    Process tool;
    try {
      tool = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    } catch (IOException e) {
      return abort(words.get(0) + " is not installed");
    }
    String printed = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(printed).that(tool.waitFor()).isEqualTo(0);
    return printed;
  }
}
