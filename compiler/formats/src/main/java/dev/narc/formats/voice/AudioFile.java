package dev.narc.formats.voice;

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
}
