package dev.narc.formats.voice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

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

  /** Words that a file may hold. Several notes of one file mean that it holds one of them. */
  record Note(String name, String fingerprint, String words) {}

  private final Map<String, List<Note>> notes = new TreeMap<>();

  void add(Note note) {
    List<Note> known = notesOf(note.name());
    if (!known.contains(note)) {
      known.add(note);
    }
  }

  /** Returns the notes by name, and for each name oldest first. */
  Stream<Note> notes() {
    return notes.values().stream().flatMap(List::stream);
  }

  void ask(VoiceClip clip) {
    add(new Note(clip.name(), ASKED, clip.words()));
  }

  /** Notes which words each new file of a clip is expected to hold. */
  void receive(VoiceClip clip, List<AudioFile> files) {
    List<AudioFile> arrivals =
        files.stream().filter(file -> wordsOf(file.name(), file.fingerprint()).isEmpty()).toList();
    if (!arrivals.isEmpty()) {
      List<String> expected = expected(clip);
      forget(clip.name(), ASKED);
      for (AudioFile file : arrivals) {
        expected.forEach(words -> add(new Note(file.name(), file.fingerprint(), words)));
      }
    }
  }

  /** Notes that someone has confirmed that a file holds the clip's present words. */
  void accept(VoiceClip clip, AudioFile file) {
    forget(clip.name(), ASKED);
    forget(clip.name(), file.fingerprint());
    add(new Note(clip.name(), file.fingerprint(), clip.words()));
  }

  List<String> wordsOf(String name, String fingerprint) {
    return notesOf(name).stream()
        .filter(note -> note.fingerprint().equals(fingerprint))
        .map(Note::words)
        .toList();
  }

  private List<String> expected(VoiceClip clip) {
    List<Note> known = notesOf(clip.name());
    List<String> asked = wordsOf(clip.name(), ASKED);
    if (!asked.isEmpty()) {
      return asked;
    } else if (!known.isEmpty()) {
      // Nobody asked for other words, so the file is the last recording, edited or converted.
      return wordsOf(clip.name(), known.get(known.size() - 1).fingerprint());
    }
    return clip.isNamedForItsWords() ? List.of(clip.words()) : List.of(clip.words(), UNKNOWN);
  }

  private void forget(String name, String fingerprint) {
    notesOf(name).removeIf(note -> note.fingerprint().equals(fingerprint));
  }

  private List<Note> notesOf(String name) {
    return notes.computeIfAbsent(name, unused -> new ArrayList<>());
  }
}
