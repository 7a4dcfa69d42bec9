package dev.narc.formats.voice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.sheet.Csv;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A logbook as CSV, with a line for each note, so that version control can merge it. */
public final class LogbookFile {
  public static final String NAME = "narc-logbook.csv";

  private static final List<String> HEADER = List.of("name", "audio", "words");
  private static final Pattern AUDIO = Pattern.compile(Logbook.ASKED + "|sha256:[0-9a-f]{16}");

  private LogbookFile() {}

  public static byte[] write(Logbook logbook) {
    Stream<List<String>> rows =
        logbook.notes().map(note -> List.of(note.name(), note.fingerprint(), note.words()));
    return Csv.write(Stream.concat(Stream.of(HEADER), rows).toList());
  }

  /**
   * Reads a logbook, and throws if any of it is damaged, since a skipped note could hide a stale
   * recording.
   */
  public static Logbook read(String path, byte[] bytes) {
    Logbook logbook = new Logbook();
    long line = 0;
    try (CSVParser parser = CSVParser.parse(decode(path, bytes), CSVFormat.EXCEL)) {
      for (CSVRecord record : parser) {
        line++;
        List<String> cells =
            record.stream().map(cell -> LineClips.spoken(Csv.unguarded(cell))).toList();
        if (cells.equals(HEADER) || cells.stream().allMatch(String::isEmpty)) {
          continue;
        }
        if (cells.size() != HEADER.size() || !AUDIO.matcher(cells.get(1)).matches()) {
          throw damaged(path + ":" + line, "this is not `name,audio,words` as narc wrote it");
        }
        logbook.add(new Logbook.Note(cells.get(0), cells.get(1), cells.get(2)));
      }
    } catch (IOException | UncheckedIOException e) {
      throw damaged(path + ":" + (line + 1), "a quotation mark is out of place");
    }
    return logbook;
  }

  private static String decode(String path, byte[] bytes) {
    try {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw damaged(path, "this is not UTF-8 text");
    }
  }

  private static RecordingScriptException damaged(String place, String cause) {
    return new RecordingScriptException(
        place + ": " + cause + "; finish merging the file, or restore it from version control");
  }
}
