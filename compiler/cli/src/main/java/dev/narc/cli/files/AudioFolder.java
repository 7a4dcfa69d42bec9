package dev.narc.cli.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.cli.console.CommandFailure;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.formats.voice.AudioFile;
import dev.narc.formats.voice.Logbook;
import dev.narc.formats.voice.LogbookFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A folder of recordings, and the logbook that is kept among them. */
public record AudioFolder(Path folder) {
  private static final List<String> ENDINGS =
      List.of(".wav", ".ogg", ".opus", ".mp3", ".flac", ".aif", ".aiff", ".m4a", ".wem");

  /**
   * Matches the pointer that Git LFS leaves in place of a file that it has not fetched, and
   * captures the real file's fingerprint.
   */
  private static final Pattern POINTER =
      Pattern.compile("version \\S+git-lfs\\S+\\s+oid (sha256:[0-9a-f]{16})");

  private static final int POINTER_BYTES = 128;

  public AudioFolder {
    if (!Files.isDirectory(folder)) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "there is no folder " + folder + "; before any recording, make it empty");
    }
  }

  /**
   * Returns its audio files. A folder inside it that has a logbook of its own, such as a dub's, is
   * passed over.
   */
  public List<AudioFile> recordings() {
    List<AudioFile> files = new ArrayList<>();
    try {
      List<ProjectFiles.Entry> entries = ProjectFiles.list(folder, "");
      List<String> others =
          entries.stream()
              .map(ProjectFiles.Entry::name)
              .filter(name -> name.endsWith("/" + LogbookFile.NAME))
              .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
              .toList();
      for (ProjectFiles.Entry entry : entries) {
        if (ENDINGS.stream().anyMatch(ending -> ProjectFiles.hasEnding(entry.name(), ending))
            && others.stream().noneMatch(entry.name()::startsWith)) {
          files.add(new AudioFile(entry.name(), fingerprint(entry.path())));
        }
      }
    } catch (IOException e) {
      throw CommandFailure.reading(folder, e);
    }
    return files;
  }

  public Logbook logbook() {
    return LogbookFile.read(logbookPath().toString(), logbookBytes());
  }

  public void keep(Logbook logbook) {
    byte[] bytes = LogbookFile.write(logbook);
    if (!OutputFile.holds(logbookPath(), bytes)) {
      OutputFile.claim(logbookPath(), FileKind.LOGBOOK).write(bytes);
    }
  }

  private Path logbookPath() {
    return folder.resolve(LogbookFile.NAME);
  }

  private byte[] logbookBytes() {
    try {
      return Files.exists(logbookPath()) ? Files.readAllBytes(logbookPath()) : new byte[0];
    } catch (IOException e) {
      throw CommandFailure.of("read", logbookPath(), e);
    }
  }

  private static String fingerprint(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] beginning = in.readNBytes(POINTER_BYTES);
      Matcher pointer = POINTER.matcher(new String(beginning, ISO_8859_1));
      if (pointer.lookingAt()) {
        return pointer.group(1);
      }
      MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
      sha256.update(beginning);
      in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha256));
      return "sha256:" + HexFormat.of().formatHex(sha256.digest(), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }
}
