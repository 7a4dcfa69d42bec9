package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Network;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.social.ExchangeFinder;
import dev.narc.runtime.social.ExchangeWeigher;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/**
 * Rounds and goals weigh many partners at once, and a round passes over those who cannot win. They
 * must find what weighing each alone does.
 */
class RoundsTest {
  private static final int EXCHANGES = 4;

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

  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void eachActorGetsItsHighestVolitionThatCouldOpen(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] tables = tables(new ProjectGenerator(random).project());
    World world = World.create(Tables.load(tables), seed);
    // More than 32 actors are weighed in two parts.
    populate(world, random, random.nextInt(30) == 0 ? 35 : 1 + random.nextInt(6));
    WorldParts parts = SaveFile.read(TableFile.read(tables), world.save());
    List<Entity> present = List.copyOf(parts.state().cast().actors().values());

    // The second round would show anything that was wrongly kept from the first.
    for (int round = 0; round < 2; round++) {
      makeHistory(parts.state(), present, random);
      Statistics.collect(checkRound(parts).isEmpty());
    }
    Statistics.coverage(
        checker -> checker.check(false).percentage(share -> share > 50 && share < 99));
  }

  /**
   * A round passes over whoever cannot reach the best sum, so it must know how high a weight can
   * go.
   */
  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void aSumAtTheVeryEdgeOfWhatItsWeightsAllowStillWins(@ForAll long seed) {
    Random random = new Random(seed);
    String amount = new ProjectGenerator(random).boundedNumber(2);
    byte[] tables =
        tables(
            """
            @network trust [-2..2]
            @exchange rival
            @want
            + %d
            #
            me: Hm.
            @exchange edge
            @want
            + 6
            %s %s
            - %d if me.trust(you) < 3
            #
            me: Hm.
            """
                .formatted(
                    1 + random.nextInt(6),
                    random.nextBoolean() ? "+" : "-",
                    amount,
                    1 + random.nextInt(6)));
    World world = World.create(Tables.load(tables), seed);
    List<Actor> actors = IntStream.range(0, 6).mapToObj(i -> world.createActor("a" + i)).toList();
    for (Actor me : actors) {
      actors.forEach(you -> me.set(world.network("trust"), you, random.nextInt(5) - 2));
    }
    WorldParts parts = SaveFile.read(TableFile.read(tables), world.save());
    int winner = checkRound(parts).get(0).exchange().event();
    Statistics.collect(winner == parts.state().history().find("edge"));
    Statistics.coverage(
        checker -> checker.check(true).percentage(share -> share > 20 && share < 80));
  }

  /** Holds a round, and returns its volitions. */
  private static List<Volition> checkRound(WorldParts parts) {
    ExchangeFinder finder = parts.addOns().openSocial().finder();
    List<Entity> present = finder.actorsWith(parts.state().cast().player());
    Dice dice = parts.state().dice();
    long request = dice.request();
    List<Volition> found = finder.round(present);
    dice.returnTo(request, 0);
    assertThat(found).isEqualTo(plainRound(finder, present, dice));
    return found;
  }

  private static List<Volition> plainRound(ExchangeFinder finder, List<Entity> present, Dice dice) {
    ExchangeWeigher weigher = finder.weigher();
    List<Volition> all = new ArrayList<>();
    for (Entity me : present.stream().skip(1).filter(actor -> !actor.isMuted()).toList()) {
      dice.nextRequest();
      Volition best = null;
      for (Volition each : finder.volitions(me, present)) {
        boolean wanted = each.sum() > 0 && !each.you().isMuted();
        best = wanted && weigher.beats(each, best) && weigher.canOpen(each) ? each : best;
      }
      Stream.ofNullable(best).forEach(all::add);
    }
    all.sort(Comparator.comparingDouble(Volition::sum).reversed());
    return all;
  }

  @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
  void eachPairGetsItsGoalWhenTheTwoFirstMeet(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] tables = tables(new ProjectGenerator(random).goal());
    World world = World.create(Tables.load(tables), seed);
    List<Actor> actors = populate(world, random, random.nextInt(10) == 0 ? 35 : 5);
    Network goal = world.network("trust.goal");
    Place inn = world.createPlace("inn");
    Map<List<Actor>, Double> expected = new HashMap<>();

    for (int visit = 0; visit < 4; visit++) {
      List<Actor> there =
          actors.stream().filter(each -> each == world.player() || random.nextInt(4) > 0).toList();
      actors.forEach(actor -> actor.putIn(there.contains(actor) ? inn : null));
      WorldParts before = SaveFile.read(TableFile.read(tables), world.save());
      for (Actor me : there) {
        for (Actor you : there) {
          expected.computeIfAbsent(List.of(me, you), unused -> plainGoal(before, me, you));
        }
      }
      world.advance(0);
      for (Actor me : actors) {
        for (Actor you : actors) {
          assertThat(me.getNumber(goal, you))
              .isWithin(0)
              .of(expected.getOrDefault(List.of(me, you), 0.0));
        }
      }
    }
    Statistics.collect(Set.copyOf(expected.values()).size() > 2);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 40));
  }

  private static double plainGoal(WorldParts parts, Actor me, Actor you) {
    List<Integer> scales = SocialTable.in(parts.layout()).goals().get(0).scales();
    Cast cast = parts.state().cast();
    ExchangeWeigher weigher = parts.addOns().openSocial().finder().weigher();
    double sum = weigher.sum(scales, cast.actor(me.name()), cast.actor(you.name()), null);
    return me == you ? 0 : Math.max(-5, Math.min(5, sum));
  }

  private static byte[] tables(String source) {
    return Snippets.withoutErrors(source).tables(false).orElseThrow();
  }

  /** Has some exchanges happen, and changes who carries a tag. */
  private static void makeHistory(State state, List<Entity> present, Random random) {
    for (int left = present.size(); left > 0; left--) {
      Entity by = present.get(random.nextInt(present.size()));
      Entity to = present.get(random.nextInt(present.size()));
      state.history().record(state.history().find("x" + random.nextInt(EXCHANGES)), by, to);
      state.clock().moveTo(state.clock().after(random.nextInt(1000)));
    }
    state.tags().add(present.get(random.nextInt(present.size())), state.cast().tag("red"));
  }

  private static List<Actor> populate(World world, Random random, int count) {
    List<Actor> actors = new ArrayList<>(List.of(world.player()));
    IntStream.range(0, count).forEach(i -> actors.add(world.createActor("a" + i)));
    Actor gone = world.createActor("gone");
    for (Actor actor : actors) {
      Stream.of("red", "tall", "old").filter(unused -> random.nextBoolean()).forEach(actor::tag);
      actor.set(world.variable("actor.gold"), random.nextInt(5));
      actor.set(world.variable("actor.rival"), random.nextInt(3) == 0 ? gone : world.player());
      actor.setMuted(random.nextInt(10) == 0);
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
    return actors;
  }

  private record ProjectGenerator(Random random) {
    String project() {
      StringBuilder out = new StringBuilder(DECLARATIONS);
      for (int i = 0; i < EXCHANGES; i++) {
        String other = i % 2 == 0 ? "them" : "you";
        out.append(
            "@exchange x%d%s [intent all%s]\n@want\n%s@accept\n+ me.gold - 2\n%s"
                .formatted(
                    i,
                    random.nextBoolean() ? " if " + test(other, 1) : "",
                    i % 2 == 0 ? ", about them" : "",
                    weights(other),
                    opening(other) + (random.nextBoolean() ? opening(other) : "")));
      }
      return out + "@want all\n" + weights("them") + "@want x1, x2\n" + weights("you");
    }

    String goal() {
      String weights = weights("you") + weights("you") + "+ 1 if me.trust(you).goal == 0\n";
      return DECLARATIONS + "@signal met\n@goal trust\n" + weights.replace("this", "met");
    }

    private String opening(String other) {
      return any(
              "#", "#", "#red", "#!tall", "#accepted", "# [chance 50%]", "# if " + test(other, 1))
          + any("\nme: Hm.\n", "\nme: Hm.\n", "\n" + other + ": Eh?\n");
    }

    private String weights(String other) {
      StringBuilder out = new StringBuilder();
      for (int left = random.nextInt(40) == 0 ? 120 : random.nextInt(5); left > 0; left--) {
        boolean isPenalty = random.nextInt(6) == 0;
        out.append(isPenalty ? any("- 4", "- 30") : any("+ ", "+ ", "- ") + number(other, 2));
        out.append(
                any(
                    isPenalty ? " if you.old" : "",
                    " if total > 1",
                    " if since(this, me, you) < 2s or since(this, you, me) < 1s",
                    " if total < 2 and " + test(other, 0),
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
                who + ".owes(" + any("me", "you", other, "anyone") + ")");
        case 1 -> "not " + test(other, depth - 1);
        case 2 ->
            "(" + test(other, depth - 1) + any(" and ", " or ") + test(other, depth - 1) + ")";
        default ->
            number(other, depth - 1) + any(" < ", " <= ", " > ", " >= ", " == ") + number(other, 0);
      };
    }

    private String number(String other, int depth) {
      if (depth == 0 || random.nextBoolean()) {
        return any(
            "1",
            "2",
            "0.3",
            "me.gold",
            other + ".gold",
            "you.rival.gold",
            "me.trust(you)",
            "me.trust(you)",
            "me.trust(" + other + ")",
            "me.likes(you)",
            "times(this, me)",
            "times(this, " + other + ", me)");
      }
      String left = number(other, depth - 1);
      String right = number(other, depth - 1);
      return random.nextInt(4) == 0
          ? any("min(", "max(") + left + ", " + right + ")"
          : any("abs(", "round(", "(", "(")
              + left
              + any(" + ", " - ", " * ", " / ", " % ")
              + right
              + ")";
    }

    String boundedNumber(int depth) {
      if (depth == 0) {
        return any("me.trust(you)", "me.trust(you)", "1", "2", "0.6");
      }
      String left = boundedNumber(depth - 1);
      String right = boundedNumber(random.nextInt(depth));
      return random.nextInt(4) == 0
          ? any("min(", "max(") + left + ", " + right + ")"
          : any("abs(", "round(", "(") + left + any(" + ", " - ", " * ", " / ") + right + ")";
    }

    private String any(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
