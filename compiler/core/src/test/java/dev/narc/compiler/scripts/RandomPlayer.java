package dev.narc.compiler.scripts;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Controls;
import dev.narc.runtime.Event;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/** The part of {@link RandomGame} that starts exchanges and talks, and answers what they ask. */
final class RandomPlayer {
  /** The questions that are still open, by ticket. */
  private final Map<Long, Event> asked = new TreeMap<>();

  private final Random random;

  RandomPlayer(Random random) {
    this.random = random;
  }

  /** Makes one call, once every event has been read, and returns what came of it. */
  String move(World world, Actor actor, Actor other) {
    Controls controls = world.controls();
    switch (random.nextInt(12)) {
      case 0, 1 -> {
        return "start " + world.exchange("x" + random.nextInt(3)).start(actor, other);
      }
      case 2 -> {
        return "offers "
            + new TreeSet<>(controls.exchangesWith(actor).stream().map(Object::toString).toList());
      }
      case 3 -> {
        return "talk " + (random.nextBoolean() && controls.startTalk(actor, "chat"));
      }
      case 4 -> controls.setLooking(random.nextBoolean());
      case 5 -> actor.set(world.network("trust"), other, random.nextInt(7) - 3);
      case 6, 7 ->
          List.of(actor, other, world.player())
              .forEach(each -> each.putIn(world.createPlace("inn")));
      default -> asked.values().stream().findFirst().ifPresent(event -> answer(controls, event));
    }
    return "";
  }

  private void answer(Controls controls, Event question) {
    if (question.kind() == Event.Kind.REPLY_WANTED) {
      controls.reply(List.of(Outcome.values()).get(random.nextInt(3)));
    } else {
      controls.pick(
          question.picks().stream().mapToInt(pick -> random.nextInt(pick.size())).toArray());
    }
  }

  void track(Event event) {
    switch (event.kind()) {
      case REPLY_WANTED, PICKS_OFFERED -> assertThat(asked.put(event.ticket(), event)).isNull();
      case CHOICE_CLOSED -> assertThat(asked.remove(event.ticket())).isNotNull();
      default -> {}
    }
  }

  /** Checks that no question stands, as none may once everyone is muted. */
  void close() {
    assertThat(asked).isEmpty();
  }
}
