package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.problems;
import static dev.narc.compiler.Snippets.say;
import static dev.narc.compiler.Snippets.world;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class WorldTest {
  @Test
  void aNameThatTheTablesLackIsHarmlessAndReportedOnce() {
    World world = world("@tag known\nHello.");
    for (int i = 0; i < 3; i++) {
      assertThat(world.say(world.player(), world.concept("Nope"))).isNull();
      world.set(world.variable("world.nope"), 3);
      assertThat(world.getNumber(world.variable("world.nope"))).isEqualTo(0);
      world.answer("nope", question -> question.reply(true));
      world.player().tag("nope");
    }
    assertThat(world.player().has(world.tagNamed("NOPE"))).isTrue();
    assertThat(problems(world))
        .containsExactly(
            "there is no concept called `nope`",
            "there is no variable called `world.nope`",
            "there is no query called `nope`",
            "there is no tag called `nope`");
  }

  @Test
  void aVariableOfAnotherTypeOrHolderIsAProblem() {
    World world = world("@var actor.gold = 5\n@var world.sky = \"clear\"\n{me.gold} {world.sky}");
    world.player().set(world.variable("actor.gold"), "lots");
    world.player().set(world.variable("world.sky"), "grey");
    assertThat(say(world)).isEqualTo("5 clear");
    assertThat(problems(world))
        .containsExactly(
            "the variable `actor.gold` has the type number, but the game used it as text",
            "the variable `world.sky` belongs to the world");
  }

  @Test
  void valuesAreReadBackAndClamped() {
    World world =
        world(
            "@var actor.hp = 9 [0..10]\n@var actor.foe = player\n@var heist.on = false\n@var world.t = \"\"");
    Actor finn = world.createActor("Finn");
    finn.set(world.variable("Actor.HP"), Double.POSITIVE_INFINITY);
    finn.set(world.variable("actor.foe"), finn);
    world.set(world.variable("heist.on"), true);
    world.set(world.variable("world.t"), "Rain");

    assertThat(finn.getNumber(world.variable("actor.hp"))).isEqualTo(10);
    assertThat(world.player().getNumber(world.variable("actor.hp"))).isEqualTo(9);
    assertThat(finn.getActor(world.variable("actor.foe"))).isSameInstanceAs(finn);
    assertThat(world.getBool(world.variable("heist.on"))).isTrue();
    assertThat(world.getText(world.variable("world.t"))).isEqualTo("Rain");
  }

  @Test
  void anActorCarriesItsNameWheneverThatIsAsked() {
    World world = world("Hello.");
    Tag early = world.tagNamed("ann");
    Actor ann = world.createActor("Ann");
    Actor bo = world.createActor("Bo");
    ann.untag(early);
    assertThat(ann.has(early)).isTrue();
    assertThat(bo.has(world.tagNamed("bo"))).isTrue();
    assertThat(bo.has(early)).isFalse();
    assertThat(world.createActor("ANN")).isSameInstanceAs(ann);
  }

  @Test
  void aRemovedActorIsMissingFromVariables() {
    World world =
        world(
            """
            @var world.foe = player
            # if not world.foe.armed [priority 1]
            Unarmed.
            # [priority 2]
            Beware {world.foe}.
            #
            Nobody.
            """);
    Actor finn = world.createActor("finn");
    world.set(world.variable("world.foe"), finn);
    assertThat(say(world)).isEqualTo("Unarmed.");
    finn.remove();
    world.createActor("finn");

    assertThat(say(world)).isEqualTo("Nobody.");
    assertThat(world.getActor(world.variable("world.foe"))).isNull();
    assertThrows(IllegalStateException.class, () -> finn.tag("armed"));
  }

  @Test
  void nobodyCanBeStoredAndGivenAsAnAnswer() {
    World world = world("@var world.foe = player\n@query foe(): actor\n{foe()}");
    Variable foe = world.variable("world.foe");
    world.answer("foe", question -> question.reply(world.getActor(foe)));
    assertThat(say(world)).isEqualTo("player");
    world.set(foe, (Actor) null);
    assertThat(say(world)).isNull();
  }

  @Test
  void aDeclaredActorStays() {
    World world = world("@actor mara \"Old Mara\"\n{mara}");
    world.createActor("mara").remove();
    assertThat(say(world)).isEqualTo("Old Mara");
    assertThat(problems(world)).containsExactly("the actor `mara` is declared, so it stays");
  }

  @Test
  void whatWasInARemovedPlaceIsInTheNextOneOut() {
    World world = world("@set recency = 0\n#village_inn\nInn.\n#village\nVillage.");
    Place inn = world.createPlace("inn");
    inn.putIn(world.createPlace("village"));
    world.player().putIn(inn);
    world.createPlace("village").putIn(inn);
    assertThat(problems(world)).containsExactly("the place `village` cannot be inside itself");
    assertThat(say(world)).isEqualTo("Inn.");
    inn.remove();
    assertThat(say(world)).isEqualTo("Village.");
  }

  @Test
  void queriesGetTheirArguments() {
    World world =
        world(
            """
            @query describe(n: number, b: bool, t: text, a: actor): text
            @query other(a: actor): actor
            {describe(1 + 1, true, "x", other(other(me)))}
            """);
    world.answer(
        "describe",
        q -> q.reply(q.number(0) + " " + q.bool(1) + " " + q.text(2) + " " + q.actor(3)));
    Actor finn = world.createActor("finn");
    world.answer("other", q -> q.reply(finn.equals(q.actor(0)) ? world.player() : finn));
    assertThat(say(world)).isEqualTo("2.0 true x player");
    world.answer("describe", q -> q.reply(q.values().toString()));
    assertThat(say(world)).isEqualTo("[2.0, true, x, player]");
    assertThat(problems(world)).isEmpty();
  }

  @Test
  void aQueryThatIsUnansweredOrMisansweredIsAProblem() {
    World world = world("@query a(): number\n@query b(): bool\n{a()} {b()}");
    world.answer("b", question -> question.reply(question.number(0) + 1));
    assertThat(say(world)).isEqualTo("0 false");
    assertThat(say(world)).isEqualTo("0 false");
    assertThat(problems(world))
        .containsExactly(
            "nothing answers the query `a`",
            "argument 0 of `b` does not exist",
            "the answer to `b` has the type bool, but the game used it as number");
  }

  @Test
  void aTestIsEvaluatedOnceForEachChoice() {
    World world = world("@query q(): bool\n" + "#?a if not q()\nHello.\n".repeat(20));
    int[] asked = {0};
    world.answer("q", question -> asked[0]++);
    assertThat(say(world)).isEqualTo("Hello.");
    assertThat(asked[0]).isEqualTo(1);
  }

  @Test
  void theIndexSkipsBranchesThatCannotFitOrWin() {
    StringBuilder source = new StringBuilder("@query q(n: number): bool\n");
    for (int i = 0; i < 500; i++) {
      // The query comes before the tag, so it is asked for every branch that is looked at.
      source.append("# if q(%d) and tag%d\nline %d\n".formatted(i, i, i));
      source.append("# if q(-%d) [priority 9]\nfiller\n".formatted(i + 1));
    }
    World world = world(source.toString());
    int[] asked = {0};
    world.answer("q", question -> question.reply(++asked[0] > 0));
    world.player().tag("tag321");
    assertThat(say(world)).isEqualTo("line 321");
    assertThat(asked[0]).isEqualTo(1);
  }

  @Test
  void anAnswerThatThrowsOrMeddlesUsesNothingUp() {
    World world = world("@query q(): bool\n{#first} {q()}\n@concept first [deal order]\none\ntwo");
    world.answer("q", question -> world.advance(1));
    assertThrows(IllegalStateException.class, () -> say(world));
    world.answer("q", question -> question.reply(true));
    assertThat(say(world)).isEqualTo("one true");
  }

  @Test
  void misuseThrows() {
    Tables tables = Tables.load(Snippets.tables("@var world.n = 0\nHello."));
    World world = World.create(tables, 0);
    World other = World.create(tables, 0);
    assertThrows(IllegalArgumentException.class, () -> world.advance(-1));
    assertThrows(IllegalArgumentException.class, () -> world.createActor(""));
    assertThrows(IllegalArgumentException.class, () -> world.player().moveTo(Double.NaN, 0));
    assertThrows(
        IllegalArgumentException.class, () -> world.set(world.variable("world.n"), Double.NaN));
    assertThrows(
        IllegalArgumentException.class, () -> world.say(other.player(), world.concept("hi")));
    assertThrows(
        IllegalArgumentException.class, () -> world.say(world.player(), other.concept("hi")));
  }

  @Test
  void timeDoesNotOverflow() {
    World world = world("# [cooldown 1d]\nHello.");
    world.player().tag(world.tagNamed("a"), Long.MAX_VALUE);
    assertThat(say(world)).isEqualTo("Hello.");
    world.advance(Long.MAX_VALUE);
    world.advance(Long.MAX_VALUE);
    assertThat(world.now()).isGreaterThan(0);
    assertThat(say(world)).isEqualTo("Hello.");
  }

  @Test
  void aFrameWithAPlainLineAllocatesNothing() {
    World world =
        world(
            """
            @var actor.gold = 0
            @var world.sky = "clear"
            @query lucky(a: actor): bool
            #drunk if world.sky == "CLEAR" and lucky(me) and times(hi, me, you) >= 0 [cooldown 1s each]
            ~ set me.gold += 1 for 1s
            {#inner}
            # [priority 1]
            {#never}
            #
            One.
            Two.
            @concept inner
            Three.
            @concept never
            #never
            Four.
            """);
    world.answer("lucky", question -> question.reply(question.actor(0) != null));
    Actor finn = world.createActor("finn");
    Concept hi = world.concept("hi");
    Tag drunk = world.tagNamed("drunk");
    Variable gold = world.variable("actor.gold");
    Runnable frames =
        () -> {
          for (int i = 0; i < 2000; i++) {
            finn.tag(drunk, 100);
            finn.set(gold, i);
            world.say(finn, hi, world.player());
            world.advance(400);
          }
        };
    assertThat(Snippets.allocatedBy(frames)).isEqualTo(0);
  }

  @Test
  void unsetsAVariable() {
    World game = Snippets.world("@var world.gold = 5\n# if has(world.gold)\nSet.\n");
    Variable gold = game.variable("world.gold");
    assertThat(game.has(gold)).isFalse();
    game.set(gold, 5);
    assertThat(Snippets.say(game)).isEqualTo("Set.");
    game.set(gold, 7);
    game.unset(gold);
    assertThat(game.has(gold)).isFalse();
    assertThat(game.getNumber(gold)).isEqualTo(5);
    game.player().unset(gold);
    assertThat(Snippets.problems(game))
        .containsExactly("the variable `world.gold` belongs to the world");
  }

  @Test
  void settingTextAndChoosingByRangesAllocatesNothing() {
    StringBuilder source = new StringBuilder("@var actor.map = \"\"\n@var actor.n = 0\n");
    for (int i = 0; i < 50; i++) {
      source.append(
          "# if me.map == \"Map"
              + i
              + "\" and has(me.n) and roll >= 1\nA.\n# if me.n == "
              + i
              + " and me.map != \"x\"\nB.\n");
    }
    World game = Snippets.world(source.toString());
    Variable map = game.variable("actor.map");
    Variable count = game.variable("actor.n");
    Concept hi = game.concept("hi");
    List<String> maps = List.of("Map7", "MAP8", "Nowhere");
    assertThat(
            Snippets.allocatedBy(
                () -> {
                  for (int i = 0; i < 300; i++) {
                    game.player().set(map, maps.get(i % 3));
                    game.player().set(count, i % 50);
                    Objects.requireNonNull(game.say(game.player(), hi));
                    game.player().unset(count);
                  }
                }))
        .isEqualTo(0);
  }
}
