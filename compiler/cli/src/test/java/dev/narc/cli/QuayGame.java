package dev.narc.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A small game for tests of recording, which plays frame by frame and keeps what it hears. */
final class QuayGame {
  static final String SOURCE =
      """
      @actor mara
      @actor finn
      @tag trusted
      @var world.gold = 0
      @query can_see(who: actor): bool
      @signal hailed(word: text)
      @action wave() [waits]

      @concept bye
      #
      Mind the step.
      #trusted [id warm]
      Come again.
      # if can_see(you) and world.gold > 5 [id greedy]
      Nice purse.

      @on hailed
      #
      ~ wave()
      me: {word} yourself.

      @on ferried
      # [id crossing]
      me: Crossing?
      ##
      > Yes.
      me: Hop in.
      ##
      > No.
      me: Suit yourself.

      @on sank
      # [id sinking]
      me: Glub.
      ## [id rescue]
      finn: Got you.
      """;

  final World world;
  final Actor mara;

  /** Each line that has started, or that was asked for. */
  final List<String> heard = new ArrayList<>();

  /** When each line or action will be finished, by its ticket. */
  private final Map<Long, Long> due = new TreeMap<>();

  private long menu;

  QuayGame(World world) {
    this.world = world;
    this.mara = world.createActor("mara");
    world.answer("can_see", question -> question.reply(true));
    world.setEngineTiming(true);
  }

  static Tables tables(String source, boolean strip) {
    return Tables.load(compile(source, strip));
  }

  static byte[] compile(String source, boolean strip) {
    return Compilation.of(List.of(SourceFile.of("quay.txt", source)), Set.of())
        .tables(strip)
        .orElseThrow();
  }

  /**
   * Records a minute in which Mara is asked twice for a goodbye, is hailed, and offers a crossing.
   */
  static QuayGame evening(Tables tables) {
    QuayGame game = new QuayGame(World.create(tables, 1));
    game.world.startRecording();
    game.pass(10_000);
    game.sayBye();
    game.pass(10_000);
    game.world.signal("hailed").with("word", "Ahoy").raiseOn(game.mara, game.world.player());
    game.pass(10_000);
    game.offerCrossing();
    game.pass(5_000);
    game.choose(1);
    game.pass(15_000);
    game.mara.tag("trusted");
    game.sayBye();
    game.pass(10_000);
    return game;
  }

  void sayBye() {
    heard.add("mara: " + world.say(mara, world.concept("bye"), world.player()).text());
  }

  void offerCrossing() {
    world.signal("ferried").raiseOn(mara, world.player());
  }

  void choose(int position) {
    world.choose(menu, position);
  }

  /** Plays frames of 20 ms. Each line and each action takes two seconds. */
  void pass(long millis) {
    for (long end = world.now() + millis; world.now() < end; ) {
      for (Event event; (event = world.poll()) != null; ) {
        handle(event);
      }
      world.advance(20);
      for (long ticket : List.copyOf(due.keySet())) {
        if (due.get(ticket) <= world.now()) {
          due.remove(ticket);
          world.finish(ticket);
        }
      }
    }
  }

  private void handle(Event event) {
    switch (event.kind()) {
      case LINE_STARTED -> {
        heard.add(event.actor() + ": " + event.line().text());
        due.put(event.ticket(), event.time() + 2000);
      }
      case ACTION -> due.put(event.ticket(), event.time() + 2000);
      case MENU_OFFERED -> menu = event.ticket();
      default -> {}
    }
  }

  Path appendTo(Path file) throws IOException {
    return Files.write(file, world.takeRecording(), CREATE, APPEND);
  }
}
