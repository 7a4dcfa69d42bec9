package dev.narc.formats.voice;

/**
 * A recording.
 *
 * @param path within the audio folder, with {@code /} between folders
 * @param fingerprint of its contents, since version control does not keep a file's time
 */
public record AudioFile(String path, String fingerprint) {
  /** Returns its name without folders and ending, which is that of its reading. */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
  }
}
