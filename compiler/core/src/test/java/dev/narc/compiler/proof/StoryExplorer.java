package dev.narc.compiler.proof;

import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.table.StoryNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Plays a story on the runtime in every order. At each step the game may start any script on an
 * actor who is free, ask for any concept, end or cut any line, cancel a script, or answer, dismiss
 * or sit out a menu. Two worlds count as one if they have seen the same, have begun the same, and
 * have the same lines and menu open.
 */
final class StoryExplorer {
  /** The ids of the branches that were begun or seen in some order of play. */
  final Set<String> played = new TreeSet<>();

  boolean remarkFallsSilent;
  boolean scriptsOverlap;

  private final GeneratedStory story;
  private final Tables tables;
  private final Set<List<Object>> visited = new HashSet<>();
  private final Queue<Runnable> moves = new ArrayDeque<>();

  StoryExplorer(GeneratedStory story, Tables tables) {
    this.story = story;
    this.tables = tables;
    World world = World.create(tables, 0);
    world.setEngineTiming(true);
    visit(world, new TreeSet<>());
    while (!moves.isEmpty()) {
      moves.remove().run();
    }
  }

  private void visit(World world, Set<String> begun) {
    Map<Long, Event> open = new TreeMap<>();
    for (Event event; (event = world.poll()) != null; ) {
      switch (event.kind()) {
        case LINE_STARTED -> {
          open.put(event.ticket(), event);
          if (story.ids.contains(event.line().text())) {
            begun.add(event.line().text());
          } else {
            world.finish(event.ticket());
          }
        }
        case MENU_OFFERED -> open.put(event.ticket(), event);
        case LINE_ENDED, LINE_CUT, MENU_CLOSED -> open.remove(event.ticket());
        default -> throw new AssertionError(event + "\n" + story.source);
      }
    }
    EventHistory history = new Inspector(world).parts().state().history();
    List<String> seen =
        story.ids.stream()
            .filter(id -> history.hasHappened(history.find(StoryNames.ID_EVENT + id)))
            .toList();
    begun.addAll(seen);
    if (visited.add(
        List.of(seen, begun, open.values().stream().map(Event::message).sorted().toList()))) {
      played.addAll(begun);
      scriptsOverlap |= open.size() > 1;
      remarkFallsSilent |= world.peek(world.player(), world.concept("remark"), null) == null;
      byte[] save = world.save();
      for (Consumer<World> move : movesFrom(List.copyOf(open.values()))) {
        moves.add(
            () -> {
              World next = World.restore(tables, save);
              move.accept(next);
              visit(next, new TreeSet<>(begun));
            });
      }
    }
  }

  private List<Consumer<World>> movesFrom(List<Event> open) {
    List<Consumer<World>> all = new ArrayList<>();
    Set<String> free = new TreeSet<>(Set.of("ann", "bo"));
    for (Event event : open) {
      long ticket = event.ticket();
      String actor = event.actor().name();
      free.remove(actor);
      if (event.kind() == Event.Kind.LINE_STARTED) {
        all.add(world -> world.finish(ticket));
        all.add(world -> world.signal("bark").raiseOn(world.createActor(actor)));
        continue;
      }
      all.add(world -> world.dismiss(ticket));
      all.add(world -> world.advance(6_000));
      for (int i = 0; i < event.replies().size(); i++) {
        int position = i;
        all.add(world -> world.choose(ticket, position));
      }
    }
    for (String actor : free) {
      story.signals.forEach(
          signal -> all.add(world -> world.signal(signal).raiseOn(world.createActor(actor))));
    }
    story.cancels.forEach(signal -> all.add(world -> world.signal(signal).raiseOn(world.player())));
    story.concepts.forEach(
        concept -> all.add(world -> world.say(world.player(), world.concept(concept))));
    return all;
  }
}
