package dev.narc.portability;

import dev.narc.runtime.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A list of calls, and what the JVM answered. */
final class CallLog {
  final List<String> calls = new ArrayList<>();
  private final Caller caller = new Caller();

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
    caller.call(line);
  }

  List<Event> poll() {
    call("poll");
    return List.copyOf(caller.polled);
  }

  /** Returns a save in hexadecimal. Each platform must make these bytes, and then restore them. */
  String save() {
    call("save");
    return answers().get(answers().size() - 1).substring("save\t".length());
  }
}
