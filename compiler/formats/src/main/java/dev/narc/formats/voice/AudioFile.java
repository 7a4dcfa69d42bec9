package dev.narc.formats.voice;

import dev.narc.compiler.syntax.Name;
import java.util.Set;

/**
 * A file in the folder of recordings.
 *
 * @param path within the audio folder, with {@code /} between folders
 * @param fingerprint a hash of the contents, since version control does not keep a file's time
 */
public record AudioFile(String path, String fingerprint) {
  /**
   * Returns the file's name without folders and ending, which is the name of its {@link VoiceClip}.
   */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
  }

  /** Returns the innermost of the voices' folders that it lies in, or empty text. */
  String folderAmong(Set<String> folders) {
    String[] steps = path.split("/", -1);
    for (int i = steps.length - 2; i >= 0; i--) {
      if (folders.contains(Name.keyOf(steps[i]))) {
        return Name.keyOf(steps[i]);
      }
    }
    return "";
  }
}
