package dev.narc.cli.replay;

import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Words the choices that are no contest of branches, which {@link WhyNot} cannot explain. */
final class UnexplainedChoices {
  private static final String WEIGHTS =
      "--why-not does not explain an exchange's weights; stop with --at, and type `wants`";
  private static final String NODES =
      "--why-not does not explain which node a talk goes to; stop with --at, and type `why`";

  private UnexplainedChoices() {}

  /** Returns what to say of a name or a position that is no branch's, if it is of such a choice. */
  static Optional<String> named(Layout layout, String name) {
    boolean isWeight =
        SocialTable.in(layout).scales().stream()
            .flatMap(List::stream)
            .anyMatch(weight -> weight.source().startsWith(name + " "));
    return (isWeight
            ? Optional.of(WEIGHTS)
            : IntStream.range(0, layout.names().events().size())
                .filter(event -> isCalled(layout.names().events().get(event).name(), name))
                .mapToObj(event -> leadingTo(layout, event))
                .flatMap(Optional::stream)
                .findFirst())
        .map(advice -> "is no branch or line, and " + advice);
  }

  /** A talk's node may be given without its talk. */
  private static boolean isCalled(String event, String name) {
    return Caseless.same(event, name)
        || Caseless.same(event.substring(event.indexOf('.') + 1), name);
  }

  /** Returns what to say of an event, if such a choice decides whether it comes up. */
  static Optional<String> leadingTo(Layout layout, int event) {
    if (SocialTable.in(layout).exchangeOf(event) != null) {
      return Optional.of(WEIGHTS);
    }
    return TalkTable.in(layout).includes(event) ? Optional.of(NODES) : Optional.empty();
  }
}
