package dev.narc.compiler.progress;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class OnceScriptsTest {
  private static final List<String> ACTORS = List.of("ann", "bo", "player");

  @Property(seed = "1", tries = 120, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void howeverItIsInterruptedItFinishesOnceAndEachActionRunsOnce(
      @ForAll long project, @ForAll long inputs) {
    GeneratedOnceScript script = new GeneratedOnceScript(project);
    Game game = new Game(script, new Random(inputs));
    for (int move = 0; move < 80; move++) {
      game.interfere();
    }
    game.calmDown();
    for (int attempt = 0; attempt < 30; attempt++) {
      game.raiseAndListen();
    }
    int started = game.started;
    game.raiseAndListen();
    game.startedAfterTheEnd += game.started - started;
    String story = script.source(-1) + String.join("\n", game.log);
    assertWithMessage("counts in\n%s", story)
        .that(game.counts())
        .containsExactlyElementsIn(Collections.nCopies(script.actions, 1));
    assertWithMessage("lines heard to their ends in\n%s", story)
        .that(game.heard)
        .hasSize(script.lines);
    assertWithMessage("lines after it finished in\n%s", story)
        .that(game.startedAfterTheEnd)
        .isEqualTo(0);
    Statistics.collect(game.started > script.lines);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 60));
  }

  /**
   * A game that keeps raising the signal on one actor, and does all that it can to get in the way.
   */
  private static final class Game {
    final List<String> log = new ArrayList<>();
    final Set<String> heard = new HashSet<>();
    int started;
    int startedAfterTheEnd;

    private final GeneratedOnceScript script;
    private final Random random;
    private final List<Tables> releases;
    private final int[] told;
    private final List<Long> walks = new ArrayList<>();
    private Tables tables;
    private World world;
    private boolean finished;

    Game(GeneratedOnceScript script, Random random) {
      this.script = script;
      this.random = random;
      this.releases =
          List.of(
              Snippets.load(script.source(-1)),
              Snippets.load(script.source(random.nextInt(script.lines))));
      this.told = new int[script.actions];
      this.tables = releases.get(0);
      this.world = World.create(tables, random.nextLong());
    }

    void interfere() {
      int move = random.nextInt(20);
      log.add("move " + move);
      switch (move) {
        case 0, 1, 2, 3, 4 ->
            world
                .signal("go")
                .raiseOn(world.createActor("ann"), random.nextInt(5) == 0 ? actor() : null);
        case 5, 6, 7 -> world.signal("bark").raiseOn(actor());
        case 8 -> world.signal("ramble").raiseOn(actor());
        case 9, 10 -> actor().setMuted(random.nextInt(3) == 0);
        case 11 -> world.tag(world.tagNamed("fight"), 4000);
        case 12 -> world = World.restore(tables, world.save());
        case 13 -> {
          tables = releases.get(random.nextInt(2));
          world.reload(tables);
        }
        case 14 -> {
          if (random.nextInt(3) == 0) {
            world.reload(Snippets.load(script.base()));
            world.reload(tables);
          }
        }
        case 15 -> finishWalks();
        default -> world.advance(random.nextInt(3000));
      }
      read();
    }

    void calmDown() {
      ACTORS.forEach(name -> world.createActor(name).setMuted(false));
    }

    void raiseAndListen() {
      world.signal("go").raiseOn(world.createActor("ann"));
      for (int second = 0; second < 30; second++) {
        read();
        finishWalks();
        world.advance(1000);
      }
      read();
    }

    List<Integer> counts() {
      return IntStream.range(0, told.length).mapToObj(this::count).toList();
    }

    private int count(int action) {
      return told[action] + (int) world.getNumber(world.variable("world.a" + action));
    }

    private Actor actor() {
      return world.createActor(ACTORS.get(random.nextInt(ACTORS.size())));
    }

    private void finishWalks() {
      walks.forEach(world::finish);
      walks.clear();
    }

    private void read() {
      for (Event event; (event = world.poll()) != null; ) {
        log.add(event.time() + " " + event);
        String number = event.message().replaceAll("^\\w+: L(?:ine|nie) (\\d+)\\.$|.*", "$1");
        if (event.kind() == Event.Kind.ACTION && !event.isRepeat()) {
          told[(int) event.number(0)]++;
          walks.add(event.ticket());
        } else if (event.kind() == Event.Kind.LINE_ENDED && !number.isEmpty()) {
          heard.add(number);
        } else if (event.kind() == Event.Kind.LINE_STARTED
            && !number.isEmpty()
            && !event.isRepeat()) {
          started++;
          startedAfterTheEnd += finished ? 1 : 0;
        }
      }
      // Its last step is an action, and only what that has left under way can keep it from
      // finishing.
      finished |= !script.outlastsItsEnd && count(told.length - 1) > 0;
    }
  }
}
