package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.social.ExchangeFinder;
import dev.narc.runtime.social.Volition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/**
 * A round weighs all of an actor's partners at once. It must find what weighing each alone does.
 */
class RoundsTest {
  private static final String DECLARATIONS =
      """
      @tag red, tall, old
      @network trust [-5..5]
      @relation owes
      @var actor.gold = 0
      @var actor.rival = player
      @define rich = you.gold > 2 or you.rival.tall
      @set crowd = 100
      """;

  @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
  void eachActorGetsItsHighestVolition(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] tables = Snippets.tables(new ProjectGenerator(random).project());
    World world = World.create(Tables.load(tables), seed);
    // More than 64 actors are weighed in two parts.
    populate(world, random, random.nextInt(30) == 0 ? 66 : 1 + random.nextInt(6));
    WorldParts parts = SaveFile.read(TableFile.read(tables), world.save());
    ExchangeFinder matchmaker = parts.addOns().openSocial().finder();
    List<Entity> present = matchmaker.actorsWith(parts.state().cast().player());

    Map<Entity, Volition> found = new HashMap<>();
    matchmaker
        .round(present)
        .forEach(volition -> assertThat(found.put(volition.me(), volition)).isNull());
    for (Entity me : present.subList(1, present.size())) {
      Volition chosen = found.remove(me);
      Volition best = null;
      for (Volition each : matchmaker.volitions(me, present)) {
        Volition rolled =
            new Volition(
                each.exchange(),
                me,
                each.you(),
                each.them(),
                each.sum(),
                chosen == null ? 0 : chosen.luck());
        best = each.sum() > 0 && matchmaker.weigher().beats(rolled, best) ? rolled : best;
      }
      assertThat(chosen).isEqualTo(best);
      Statistics.collect(best != null);
    }
    assertThat(found).isEmpty();
    Statistics.coverage(
        checker -> checker.check(true).percentage(share -> share > 50 && share < 99));
  }

  private static void populate(World world, Random random, int count) {
    List<Actor> actors = new ArrayList<>(List.of(world.player()));
    IntStream.range(0, count).forEach(i -> actors.add(world.createActor("a" + i)));
    Actor gone = world.createActor("gone");
    for (Actor actor : actors) {
      Stream.of("red", "tall", "old").filter(unused -> random.nextBoolean()).forEach(actor::tag);
      actor.set(world.variable("actor.gold"), random.nextInt(5));
      actor.set(world.variable("actor.rival"), random.nextInt(3) == 0 ? gone : world.player());
      actor.setOpinion(world.tagNamed("red"), random.nextInt(3) - 1);
      for (int left = 3; left > 0; left--) {
        actor.set(
            world.network("trust"),
            actors.get(random.nextInt(actors.size())),
            random.nextInt(100) / 10.0 - 5);
        actor.tag(world.relation("owes"), actors.get(random.nextInt(actors.size())));
      }
    }
    gone.remove();
  }

  private record ProjectGenerator(Random random) {
    String project() {
      StringBuilder out = new StringBuilder(DECLARATIONS);
      for (int i = 0; i < 3; i++) {
        String other = i == 0 ? "them" : "you";
        out.append(
            "@exchange x%d%s [intent all%s]\n@want\n%s#\nme: Hm.\n"
                .formatted(
                    i,
                    random.nextBoolean() ? " if " + test(other, 1) : "",
                    i == 0 ? ", about them" : "",
                    weights(other)));
      }
      return out + "@want all\n" + weights("them") + "@want x1, x2\n" + weights("you");
    }

    private String weights(String other) {
      StringBuilder out = new StringBuilder();
      for (int left = random.nextInt(5); left > 0; left--) {
        out.append(any("+ ", "+ ", "- ")).append(number(other, 2));
        out.append(
                any(
                    "",
                    " if total > 1",
                    " if " + test(other, 2),
                    " if " + test(other, 0) + " and " + test(other, 1)))
            .append('\n');
      }
      return out.toString();
    }

    private String test(String other, int depth) {
      String who = any("me", "you", other);
      return switch (depth == 0 ? 0 : random.nextInt(5)) {
        case 0 ->
            any(
                who + any(".red", ".tall", ".old", ".rival.tall"),
                "rich",
                "red",
                who + ".owes(" + any("me", "you", "anyone") + ")");
        case 1 -> "not " + test(other, depth - 1);
        case 2 ->
            "(" + test(other, depth - 1) + any(" and ", " or ") + test(other, depth - 1) + ")";
        default ->
            number(other, depth - 1) + any(" < ", " <= ", " > ", " >= ", " == ") + number(other, 0);
      };
    }

    private String number(String other, int depth) {
      return depth == 0 || random.nextBoolean()
          ? any(
              "1",
              "2",
              "0.3",
              "me.gold",
              other + ".gold",
              "you.rival.gold",
              "me.trust(you)",
              "me.trust(" + other + ")",
              "me.likes(you)",
              "times(this, me)")
          : any("abs(", "(")
              + number(other, depth - 1)
              + any(" + ", " - ", " * ", " / ")
              + number(other, depth - 1)
              + ")";
    }

    private String any(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
