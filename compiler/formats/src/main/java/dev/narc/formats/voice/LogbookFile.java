package dev.narc.formats.voice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.formats.sheet.Csv;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A logbook as CSV, with a line for each note, so that version control can merge it. */
public final class LogbookFile {
  public static final String NAME = "narc-logbook.csv";

  private static final List<String> HEADER = List.of("name", "audio", "words", "direction");

  /** What a direction starts with, which tells an empty one from a logbook that has none. */
  private static final String NOTE = "note:";

  /** Stands in the second column of the row that names a dub's language. */
  private static final String LANGUAGE = "language";

  private static final Pattern AUDIO = Pattern.compile(Logbook.ASKED + "|sha256:[0-9a-f]{16}");

  private LogbookFile() {}

  public static byte[] write(Logbook logbook) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    if (!logbook.language.isEmpty()) {
      rows.add(List.of(logbook.language, LANGUAGE, "", ""));
    }
    logbook
        .notes()
        .forEach(
            note ->
                rows.add(
                    List.of(
                        note.path(),
                        note.fingerprint(),
                        note.words(),
                        note.direction() == null ? "" : NOTE + note.direction())));
    return Csv.write(rows);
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
            record.stream().map(cell -> LineFiles.heard(Csv.unguarded(cell))).toList();
        if (!cells.stream().allMatch(String::isEmpty) && !readRow(cells, logbook)) {
          throw damaged(
              path + ":" + line, "this is not `" + String.join(",", HEADER) + "` as narc wrote it");
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw damaged(path + ":" + (line + 1), "a quotation mark is out of place");
    }
    return logbook;
  }

  /** Returns false if the row is damaged. It may lack the last column. */
  private static boolean readRow(List<String> cells, Logbook logbook) {
    if (cells.size() < HEADER.size() - 1 || cells.size() > HEADER.size()) {
      return false;
    }
    String direction = cells.size() < HEADER.size() ? "" : cells.get(3);
    if (cells.get(1).equals(LANGUAGE)) {
      logbook.language = cells.get(0);
    } else if (AUDIO.matcher(cells.get(1)).matches()
        && (direction.isEmpty() || direction.startsWith(NOTE))) {
      logbook.add(
          new Logbook.Note(
              cells.get(0),
              cells.get(1),
              cells.get(2),
              direction.isEmpty() ? null : direction.substring(NOTE.length())));
    } else {
      return cells.subList(0, 3).equals(HEADER.subList(0, 3));
    }
    return true;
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
