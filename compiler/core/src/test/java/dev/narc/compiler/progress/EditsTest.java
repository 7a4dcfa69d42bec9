package dev.narc.compiler.progress;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.since.SaveLosses;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

@PropertyDefaults(tries = 120, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class EditsTest {
  private static final Pattern QUOTED = Pattern.compile("`([^`{]+)`");

  @Property(seed = "1")
  void throughSafeEditsEverythingIsHeardExactlyOnce(@ForAll long project, @ForAll long inputs) {
    GeneratedStory story = new GeneratedStory(project);
    Player player = new Player(story, inputs);
    for (int release = 0; release < 5; release++) {
      player.play(2);
      story.editSafely();
      player.patch();
    }
    story.hasDlc = true;
    player.patch();
    int before = player.heard.size();
    player.play(400);
    assertWithMessage("%s", player).that(player.heard).containsExactlyElementsIn(story.units());
    assertWithMessage("gold in %s", player).that(player.gold()).isEqualTo(player.paid);
    Statistics.collect(before > 2 && player.heard.size() > before);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 80));
  }

  /**
   * The assertions are in {@link Player#patch}, which compares each loss with what {@code --since}
   * foretold.
   */
  @Tag("slow")
  @Property(seed = "2")
  void sinceForetellsEachLossThatIsReported(@ForAll long project, @ForAll long inputs) {
    GeneratedStory story = new GeneratedStory(project);
    Player player = new Player(story, inputs);
    for (int release = 0; release < 3; release++) {
      player.play(8);
      IntStream.range(0, 3).forEach(unused -> story.editRashly());
      player.patch();
    }
    for (String kind :
        List.of("the branch", "a running response", "line of", "the tag", "cannot be told")) {
      Statistics.label(kind).collect(player.losses.stream().anyMatch(loss -> loss.contains(kind)));
      Statistics.label(kind).coverage(checker -> checker.check(true).count(count -> count > 2));
    }
  }

  private static final class Player {
    final List<String> heard = new ArrayList<>();
    final List<String> losses = new ArrayList<>();
    int paid;

    private final GeneratedStory story;
    private final Random random;
    private final List<String> log = new ArrayList<>();
    private byte[] tables;
    private World world;

    Player(GeneratedStory story, long seed) {
      this.story = story;
      this.random = new Random(seed);
      this.tables = compile().tables(false).orElseThrow();
      this.world = World.create(Tables.load(tables), seed);
      Actor ann = world.createActor("ann");
      ann.putIn(world.createPlace("inn"));
      IntStream.range(0, 4).forEach(tag -> ann.tag("t" + tag));
    }

    private Compilation compile() {
      log.add(story.edits + "\n" + story.source());
      return Snippets.withoutErrors(story.source());
    }

    /** Makes a number of requests, and may leave the last one's script unfinished. */
    void play(int requests) {
      for (int i = 0; i < requests; i++) {
        Actor ann = world.createActor(story.name("ann"));
        world.advance(60_000);
        Line line = world.say(ann, world.concept(story.name("c" + random.nextInt(2))));
        if (line != null) {
          hear(line.metadata().get("unit"));
        }
        world.signal(story.name("s" + random.nextInt(2))).raiseOn(ann);
        world.advance(random.nextInt(5000));
        read();
      }
    }

    void patch() {
      Compilation compilation = compile();
      List<String> forecast =
          SaveLosses.of(
                  TableFile.read(tables),
                  "shipped.narc",
                  compilation.project().orElseThrow(),
                  Set.of())
              .stream()
              .map(Diagnostic::message)
              .toList();
      tables = compilation.tables(false).orElseThrow();
      world = World.restore(Tables.load(tables), world.save());
      int known = losses.size();
      read();
      for (String loss : losses.subList(known, losses.size())) {
        assertWithMessage("`%s` among %s in %s", loss, forecast, this)
            .that(forecast.stream().anyMatch(warning -> foretells(warning, loss)))
            .isTrue();
      }
    }

    /**
     * Whether a warning foretold a loss. The loss of a running script names only its signal, and
     * any other names just what is lost.
     */
    private static boolean foretells(String warning, String loss) {
      String subject =
          QUOTED
              .matcher(loss.replace("`{@once}`", ""))
              .results()
              .findFirst()
              .orElseThrow()
              .group(1);
      if (loss.startsWith("a running response")) {
        return warning.contains("`" + subject + " #")
            || warning.contains("signal `" + subject + "`");
      }
      return warning.contains("`" + subject + "`")
          && warning.contains("was said") == loss.contains("line of");
    }

    int gold() {
      return (int) world.getNumber(world.variable("world." + story.name("gold")));
    }

    private void read() {
      for (Event event; (event = world.poll()) != null; ) {
        if (event.kind() == Event.Kind.PROBLEM) {
          log.add(event.message());
          losses.add(event.message());
        } else if (event.kind() == Event.Kind.ACTION) {
          paid++;
          hear((int) event.number(0) + "-0");
        }
      }
    }

    private void hear(String unit) {
      heard.add(unit);
      log.add("heard " + unit);
    }

    @Override
    public String toString() {
      return String.join("\n", log);
    }
  }
}
