package dev.narc.portability;

import dev.narc.runtime.Event;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A list of calls, and what the JVM answered. */
final class CallLog {
  final List<String> calls = new ArrayList<>();
  private final Caller caller = new Caller();

  /**
   * What a game has recorded, and what it had meanwhile: events, lines that it asked for, and each
   * world's last save.
   */
  record Recorded(
      ByteArrayOutputStream bytes,
      List<Event> events,
      List<String> askedLines,
      List<String> finalSaves) {
    Recorded() {
      this(new ByteArrayOutputStream(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  private Recorded recorded = new Recorded();
  private boolean isRecording;

  /** Returns all that has been recorded since the last time. */
  Recorded takeRecorded() {
    Recorded taken = recorded;
    recorded = new Recorded();
    return taken;
  }

  List<String> answers() {
    return caller.answers;
  }

  /** Makes a call. A list among its fields stands for its items. */
  void call(Object... fields) {
    String line =
        Stream.of(fields)
            .flatMap(field -> field instanceof List<?> items ? items.stream() : Stream.of(field))
            .map(Object::toString)
            .collect(Collectors.joining("\t"));
    calls.add(line);
    int before = answers().size();
    caller.call(line);
    if (isRecording && line.startsWith("say\t")) {
      answers().subList(before, answers().size()).stream()
          .filter(answer -> answer.startsWith("line\t"))
          .forEach(answer -> recorded.askedLines().add(answer.split("\t", 4)[3]));
    }
  }

  List<Event> poll() {
    call("poll");
    if (isRecording) {
      recorded.events().addAll(caller.polled);
    }
    return List.copyOf(caller.polled);
  }

  /** Returns a save in hexadecimal. Each platform must make these bytes, and then restore them. */
  String save() {
    return bytesFrom("save");
  }

  /** Starts the world's recording. */
  void record() {
    call("record");
    isRecording = true;
  }

  /** Takes what has been recorded. Each platform must hand over these very bytes. */
  void take() {
    recorded.bytes().writeBytes(HexFormat.of().parseHex(bytesFrom("take")));
  }

  /** Reads the last events of a world that is recording, and notes the save that it ends with. */
  void endRecording() {
    if (isRecording) {
      poll();
      recorded.finalSaves().add(save());
      take();
      isRecording = false;
    }
  }

  private String bytesFrom(String call) {
    call(call);
    return answers().get(answers().size() - 1).split("\t", -1)[1];
  }
}
