package dev.narc.formats.voice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Remembers what each recording says. narc cannot listen, so it notes the words that each script
 * asks for, and takes a file that it has not met to hold those. Taking it to hold the words of the
 * day that it arrives would miss every edit made while the script was in the booth.
 */
public final class Logbook {
  /** In place of a fingerprint: the words have been asked for, and no file has come since. */
  static final String ASKED = "asked";

  /** In place of words: the file was there before any were asked for. */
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

  void ask(Reading reading) {
    add(new Note(reading.name(), ASKED, reading.words()));
  }

  /** Notes what a reading's files must hold, of those that are new. */
  void receive(Reading reading, List<AudioFile> files) {
    List<AudioFile> arrivals =
        files.stream().filter(file -> wordsOf(file.name(), file.fingerprint()).isEmpty()).toList();
    if (!arrivals.isEmpty()) {
      List<String> expected = expected(reading);
      forget(reading.name(), ASKED);
      for (AudioFile file : arrivals) {
        expected.forEach(words -> add(new Note(file.name(), file.fingerprint(), words)));
      }
    }
  }

  /** Takes someone's word that a file holds the reading as it is now. */
  void accept(Reading reading, AudioFile file) {
    forget(reading.name(), ASKED);
    forget(reading.name(), file.fingerprint());
    add(new Note(reading.name(), file.fingerprint(), reading.words()));
  }

  List<String> wordsOf(String name, String fingerprint) {
    return notesOf(name).stream()
        .filter(note -> note.fingerprint().equals(fingerprint))
        .map(Note::words)
        .toList();
  }

  private List<String> expected(Reading reading) {
    List<Note> known = notesOf(reading.name());
    List<String> asked = wordsOf(reading.name(), ASKED);
    if (!asked.isEmpty()) {
      return asked;
    } else if (!known.isEmpty()) {
      // Nobody asked for other words, so it is the last recording, edited or converted.
      return wordsOf(reading.name(), known.get(known.size() - 1).fingerprint());
    }
    return reading.isNamedForItsWords()
        ? List.of(reading.words())
        : List.of(reading.words(), UNKNOWN);
  }

  private void forget(String name, String fingerprint) {
    notesOf(name).removeIf(note -> note.fingerprint().equals(fingerprint));
  }

  private List<Note> notesOf(String name) {
    return notes.computeIfAbsent(name, unused -> new ArrayList<>());
  }
}
