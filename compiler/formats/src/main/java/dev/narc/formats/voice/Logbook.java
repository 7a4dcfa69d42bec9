package dev.narc.formats.voice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what each recording says. narc cannot listen, so it notes the words that each exported
 * script asks for, and assumes that a new file holds those. Assuming the words of the day that the
 * file arrives would miss every edit made while the script was at the studio.
 */
public final class Logbook {
  /**
   * Stands in place of a fingerprint when words have been asked for, and no file has come since.
   */
  static final String ASKED = "asked";

  /** Stands in place of words when a file was there before any were asked for. */
  static final String UNKNOWN = "";

  /**
   * Words that a file may hold. Several notes of one file mean that it holds one of them.
   *
   * @param path the clip's
   * @param direction what the script had beside the words, or null if the logbook does not say
   */
  record Note(String path, String fingerprint, String words, @Nullable String direction) {}

  private final Map<String, List<Note>> notes = new TreeMap<>();

  /** For each name without its folder, the paths that have notes. */
  private final Map<String, Set<String>> paths = new HashMap<>();

  /** The code of the recordings' language, or empty for the source's. */
  String language = "";

  void add(Note note) {
    List<Note> known = notes.computeIfAbsent(note.path(), unused -> new ArrayList<>());
    if (!known.contains(note)) {
      known.add(note);
    }
    paths
        .computeIfAbsent(
            note.path().substring(note.path().indexOf('/') + 1), unused -> new HashSet<>())
        .add(note.path());
  }

  /** Returns the notes by path, and for each path oldest first. */
  Stream<Note> notes() {
    return notes.values().stream().flatMap(List::stream);
  }

  /** Makes it the logbook of a language, or throws if it has notes of another. */
  void keepFor(String wanted) {
    if (!notes.isEmpty() && !language.equals(wanted)) {
      throw new RecordingScriptException(
          "the audio folder holds recordings in "
              + (language.isEmpty() ? "the source's language" : "`" + language + "`")
              + "; keep a folder for each language, and give its --lang");
    }
    language = wanted;
  }

  /**
   * Whether a file that is in no voice's folder can be taken for that of a line's only voice. It
   * can if it may be from before the line had a folder, and no other voice has had the line since.
   */
  boolean mayBeUnfiled(VoiceClip clip, AudioFile file) {
    Set<String> known = paths.getOrDefault(clip.name(), Set.of());
    return known.stream().allMatch(path -> path.equals(clip.name()) || path.equals(clip.path()))
        && (known.contains(clip.name())
            || known.isEmpty()
            || !notesOf(clip.path(), file.fingerprint()).isEmpty());
  }

  /**
   * Starts a clip's notes from those that its line had when it had no folder, and fills in any
   * direction that they lack.
   */
  void open(VoiceClip clip) {
    List<Note> known =
        notes.containsKey(clip.path()) ? notes.remove(clip.path()) : notesOf(clip.name());
    for (Note note : known) {
      add(
          new Note(
              clip.path(),
              note.fingerprint(),
              note.words(),
              Objects.requireNonNullElse(note.direction(), clip.direction())));
    }
  }

  /** Notes that a script which asks for a clip is going out. */
  public void ask(VoiceClip clip) {
    add(present(clip, ASKED));
  }

  /** Notes which words each new file of a clip is expected to hold. */
  void receive(VoiceClip clip, List<AudioFile> files) {
    List<AudioFile> arrivals =
        files.stream().filter(file -> notesOf(clip.path(), file.fingerprint()).isEmpty()).toList();
    if (!arrivals.isEmpty()) {
      List<Note> expected = expected(clip);
      forget(clip, ASKED);
      for (AudioFile file : arrivals) {
        expected.forEach(
            note -> add(new Note(clip.path(), file.fingerprint(), note.words(), note.direction())));
      }
    }
  }

  /** Notes that someone has confirmed that a file is right for the clip as it now is. */
  void accept(VoiceClip clip, AudioFile file) {
    forget(clip, ASKED);
    forget(clip, file.fingerprint());
    add(present(clip, file.fingerprint()));
  }

  List<Note> notesOf(String path, String fingerprint) {
    return notesOf(path).stream().filter(note -> note.fingerprint().equals(fingerprint)).toList();
  }

  private List<Note> expected(VoiceClip clip) {
    List<Note> known = notesOf(clip.path());
    List<Note> asked = notesOf(clip.path(), ASKED);
    if (!asked.isEmpty()) {
      return asked;
    } else if (!known.isEmpty()) {
      // Nobody asked for other words, so the file is the last recording, edited or converted.
      return notesOf(clip.path(), known.get(known.size() - 1).fingerprint());
    }
    Note present = present(clip, ASKED);
    return clip.isNamedForItsWords()
        ? List.of(present)
        : List.of(present, new Note(clip.path(), ASKED, UNKNOWN, clip.direction()));
  }

  private static Note present(VoiceClip clip, String fingerprint) {
    return new Note(clip.path(), fingerprint, clip.words(), clip.direction());
  }

  private void forget(VoiceClip clip, String fingerprint) {
    notesOf(clip.path()).removeIf(note -> note.fingerprint().equals(fingerprint));
  }

  private List<Note> notesOf(String path) {
    return notes.getOrDefault(path, new ArrayList<>());
  }
}
