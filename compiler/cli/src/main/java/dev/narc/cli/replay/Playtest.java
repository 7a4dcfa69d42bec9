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

  /** Checks a recording, or throws a {@link CommandFailure} that names it. */
  public static Playtest of(String name, byte[] bytes) {
    try {
      RecordingFile file = RecordingFile.read(bytes);
      long length = 0;
      for (Stretch stretch : file.stretches()) {
        EntryReader entries = stretch.entries();
        Entry first = entries.next();
        BadFile.require(first != null && first.kind() == EntryKind.START, "first entry");
        for (Entry entry; (entry = entries.next()) != null; ) {
          if (entry.kind() == EntryKind.ADVANCE) {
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
    return new CommandFailure(
        CommandFailure.USAGE, "cannot replay " + name + ": " + cause.getMessage());
  }
}
