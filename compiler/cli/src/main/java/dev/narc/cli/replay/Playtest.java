package dev.narc.cli.replay;

import dev.narc.cli.console.CommandFailure;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.EntryReader;
import dev.narc.runtime.recording.RecordingFile;
import dev.narc.runtime.recording.Stretch;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A recording whose every entry has been checked.
 *
 * @param name what messages call it
 * @param length the milliseconds that were played, which leave out those that were skipped
 */
public record Playtest(String name, RecordingFile file, long length) {
  private static final int ENOUGH_TO_TELL = 16;

  // An entry that is guessed takes a tiny part of a bit, so a small file could stand for billions
  // of values. A value is an entry, or one of its names or numbers.
  private static final int MOST_VALUES_A_CALL = 2_000_000;
  private static final int MOST_VALUES_A_BYTE = 10_000;

  /**
   * Reads a file. Of one that does not begin as a recording does, it reads only enough to refuse
   * it.
   */
  public static Playtest read(Path path) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
      in.mark(ENOUGH_TO_TELL);
      byte[] beginning = in.readNBytes(ENOUGH_TO_TELL);
      in.reset();
      return of(
          path.toString(), RecordingFile.isRecording(beginning) ? in.readAllBytes() : beginning);
    } catch (IOException e) {
      throw CommandFailure.reading(path, e);
    }
  }

  /** Whether a path names a file that begins as a recording does. */
  public static boolean isRecording(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] beginning = in.readNBytes(ENOUGH_TO_TELL);
      return beginning.length > 0 && RecordingFile.isRecording(beginning);
    } catch (IOException e) {
      return false;
    }
  }

  /** Checks a recording, or throws a {@link CommandFailure} that names it. */
  public static Playtest of(String name, byte[] bytes) {
    if (bytes.length == 0) {
      throw refusal(name, "the file is empty; did the game call startRecording?");
    }
    try {
      RecordingFile file = RecordingFile.read(bytes);
      long length = 0;
      long valuesLeft = MOST_VALUES_A_CALL + (long) MOST_VALUES_A_BYTE * bytes.length;
      int valuesOfCall = 0;
      for (Stretch stretch : file.stretches()) {
        EntryReader entries = stretch.entries();
        Entry entry = entries.next();
        BadFile.require(entry != null && entry.kind() == EntryKind.START, "first entry");
        for (; entry != null; entry = entries.next()) {
          int values = 1 + entry.names().size() + entry.numbers().size();
          valuesOfCall = values + (entry.kind().isCall() ? 0 : valuesOfCall);
          valuesLeft -= values;
          if (valuesOfCall > MOST_VALUES_A_CALL || valuesLeft < 0) {
            throw refusal(
                name, "it unpacks to more than narc can replay, by " + PlaytestTime.of(length));
          } else if (entry.kind() == EntryKind.ADVANCE) {
            BadFile.require(entry.whole(0) >= 0, "time");
            length = Math.min(Clock.END, length + Math.min(Clock.END, entry.whole(0)));
          }
        }
      }
      return new Playtest(name, file, length);
    } catch (BadFile e) {
      throw refusal(name, e);
    }
  }

  static CommandFailure refusal(String name, BadFile cause) {
    return refusal(name, String.valueOf(cause.getMessage()));
  }

  private static CommandFailure refusal(String name, String cause) {
    return new CommandFailure(CommandFailure.USAGE, "cannot replay " + name + ": " + cause);
  }
}
