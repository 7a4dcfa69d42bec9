package dev.narc.compiler.conversation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Reply;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Plays a {@link GeneratedConversation} at random, and checks each menu and each answer as it goes.
 */
final class MenuPlayer {
  private static final List<String> ACTORS = List.of("ann", "bo", "player");

  final List<String> log = new ArrayList<>();
  World world;

  private final Random random;
  private GeneratedConversation project;
  private byte[] tables;
  private Event menu;
  private final Map<String, Boolean> muted = new HashMap<>();
  private final List<Long> closed = new ArrayList<>();

  /** The replies that have ever been chosen. */
  private final Set<String> chosen = new HashSet<>();

  /** For each reply, how often it has been chosen, less how often it has run. */
  private final Map<String, Integer> owed = new HashMap<>();

  MenuPlayer(GeneratedConversation project, long seed) {
    this.project = project;
    this.tables = project.tables();
    this.random = new Random(seed);
    this.world = World.create(Tables.load(tables), seed);
  }

  void restore() {
    open();
    read();
  }

  /**
   * Patches the project, by a reload or through a save, and may click on the menu that the player
   * still sees.
   */
  void edit() {
    Event seen = menu;
    project = project.edited(random);
    tables = project.tables();
    if (random.nextBoolean()) {
      world.reload(Tables.load(tables));
    } else {
      open();
    }
    if (random.nextBoolean()) {
      choose(seen);
    }
    read();
  }

  /** Opens a save, as a game does that has nothing on its screen. */
  private void open() {
    world = World.restore(Tables.load(tables), world.save());
    menu = null;
  }

  void move() {
    switch (random.nextInt(16)) {
      case 0, 1, 2 -> signal().raiseOn(asker(), world.player());
      case 3, 4, 5 -> world.advance(List.of(1L, 999L, 1000L, 2500L, 4000L).get(random.nextInt(5)));
      case 6, 7, 8 -> choose(menu);
      case 9 -> changeFact();
      case 10 -> {
        // The click races a change that the game has not heard of.
        changeFact();
        choose(menu);
      }
      case 11 -> world.signal("bitten").raiseOn(random.nextBoolean() ? world.player() : asker());
      case 12 -> mute(ACTORS.get(random.nextInt(3)), random.nextInt(5) == 0);
      case 13 -> world.signal("run_began").raiseOn(world.player());
      case 14 -> log.add("say " + world.say(asker(), world.concept("hi")));
      default -> {
        if (!closed.isEmpty()) {
          assertThat(world.choose(closed.get(random.nextInt(closed.size())), 0)).isFalse();
        }
        if (menu != null && random.nextInt(3) == 0) {
          world.dismiss(menu.ticket());
        }
      }
    }
    read();
  }

  Signal signal() {
    return world.signal("s" + random.nextInt(GeneratedConversation.BLOCKS));
  }

  Actor asker() {
    return world.createActor(ACTORS.get(random.nextInt(2)));
  }

  private void mute(String actor, boolean isMuted) {
    world.createActor(actor).setMuted(isMuted);
    muted.put(actor, isMuted);
  }

  private void changeFact() {
    String tag = random.nextBoolean() ? "a" : "b";
    if (random.nextBoolean()) {
      world.tag(world.tagNamed(tag), 1000L * (1 + random.nextInt(20)));
    } else {
      world.untag(tag);
    }
  }

  private void choose(Event seen) {
    if (seen == null) {
      return;
    }
    List<Reply> replies = seen.replies();
    int[] open =
        IntStream.range(0, replies.size()).filter(i -> replies.get(i).isAvailable()).toArray();
    int position = open[random.nextInt(open.length)];
    String id = replies.get(position).id();
    if (!world.choose(seen.ticket(), position)) {
      log.add("too late");
      return;
    }
    chosen.add(id);
    owed.merge(id, 1, Integer::sum);
    int from = log.size();
    read();
    // Only a channel of its own can keep a reply waiting.
    if (!project.branch(id).options().contains("channel radio")) {
      assertWithMessage("%s", this)
          .that(
              log.subList(from, log.size()).stream()
                  .filter(line -> line.contains("LINE_STARTED: player"))
                  .findFirst()
                  .orElse(""))
          .endsWith("Say " + id + ".");
    }
  }

  void read() {
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.PROBLEM) {
        log.add(event.toString());
      } else if (!event.isRepeat()) {
        log.add(event.time() + " #" + event.ticket() + " " + event);
        track(event);
      } else if (event.kind() == Event.Kind.MENU_OFFERED) {
        track(event);
      }
    }
    if (menu != null) {
      checkMenu();
    }
  }

  private void track(Event event) {
    switch (event.kind()) {
      case MENU_OFFERED -> {
        assertWithMessage("one at a time: %s", this).that(menu).isNull();
        assertWithMessage("never empty: %s", this)
            .that(event.replies().stream().anyMatch(Reply::isAvailable))
            .isTrue();
        menu = event;
      }
      case MENU_CLOSED -> {
        assertWithMessage("%s", this)
            .that(menu == null || event.ticket() == menu.ticket())
            .isTrue();
        closed.add(event.ticket());
        menu = null;
      }
      case LINE_STARTED -> {
        String text = event.line().text();
        if (text.startsWith("Say ")) {
          assertWithMessage("%s", this).that(chosen).contains(text.substring(4, text.length() - 1));
        }
      }
      case ACTION -> {
        String id = event.text(0);
        if (project.branch(id).reply()) {
          assertWithMessage("%s ran unchosen: %s", id, this)
              .that(owed.merge(id, -1, Integer::sum))
              .isAtLeast(0);
        }
      }
      default -> {}
    }
  }

  /** What can be chosen fits, and what surely fits can be chosen. */
  private void checkMenu() {
    List<String> open = menu.replies().stream().filter(Reply::isAvailable).map(Reply::id).toList();
    int priority = project.branch(open.get(0)).priority();
    for (GeneratedConversation.Branch each : project.contestOf(open.get(0))) {
      boolean fits = each.reply() && each.holdsIn(world) && each.priority() <= priority;
      if (!fits || (each.gates().isEmpty() && !muted.containsValue(true))) {
        assertWithMessage("%s in %s", each.id(), this)
            .that(open.contains(each.id()))
            .isEqualTo(fits);
      }
    }
    assertWithMessage("%s", this)
        .that(menu.deadline() < 0 || menu.deadline() >= world.now())
        .isTrue();
  }

  /** Dismisses menus and lets time pass, after which no script may be left. */
  void finish() {
    for (int round = 0; round < 100; round++) {
      if (menu != null) {
        world.dismiss(menu.ticket());
      } else {
        world.advance(5000);
      }
      read();
    }
    assertWithMessage("%s", this)
        .that(new Inspector(world).parts().scheduler().scriptControl().runs())
        .isEmpty();
  }

  @Override
  public String toString() {
    return project.source()
        + String.join("\n", log.subList(Math.max(0, log.size() - 30), log.size()));
  }
}
