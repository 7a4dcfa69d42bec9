package dev.narc.cli.replay;

import dev.narc.compiler.session.PackSource;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.recording.Entry;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words the calls that a transcript shows, as the REPL's commands for them would be typed. */
final class CallWording {
  /** What the note for a call starts with. */
  static final String PREFIX = "game: ";

  private CallWording() {}

  /** Returns nothing for a call that only tells the world how things stand. */
  static Optional<String> of(Entry call) {
    Optional<String> words =
        switch (call.kind()) {
          case SAY -> Optional.of("say " + request(call));
          case RAISE -> Optional.of("signal " + request(call) + arguments(call));
          case CHOOSE ->
              EditedMenus.Answer.of(call, 0)
                  .map(answer -> "choose " + CodePrinter.quote(answer.label()));
          case DISMISS -> EditedMenus.Answer.of(call, 0).map(answer -> "dismiss");
          case START_EXCHANGE ->
              Optional.of(
                  "do "
                      + call.name(0)
                      + " "
                      + call.name(2)
                      + " "
                      + call.name(1)
                      + with(" about ", call.name(3)));
          case REPLY -> Optional.of("reply " + Caseless.fold(call.name(0)));
          case START_TALK -> Optional.of("talk " + call.name(0) + " " + call.name(1));
          case PICK ->
              Optional.of(
                  "pick"
                      + call.numbers().stream()
                          .map(each -> " " + Numbers.print(each + 1))
                          .collect(Collectors.joining()));
          case SKIP -> Optional.of("skip " + CodePrinter.duration(call.whole(0)));
          case RELOAD -> Optional.of("reload");
          case SET_LANGUAGE ->
              Optional.of(
                  "language " + (call.name(0).isEmpty() ? PackSource.SOURCE : call.name(0)));
          default -> Optional.empty();
        };
    return words.map(PREFIX::concat);
  }

  private static String request(Entry call) {
    return call.name(0) + " " + call.name(2) + with(" to ", call.name(1));
  }

  private static String arguments(Entry signal) {
    return RecordedValue.argumentsOf(signal).stream()
        .map(each -> " " + each.getKey() + "=" + each.getValue())
        .collect(Collectors.joining());
  }

  private static String with(String word, String name) {
    return name.isEmpty() ? "" : word + name;
  }
}
