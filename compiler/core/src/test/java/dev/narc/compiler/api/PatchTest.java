package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.load;
import static dev.narc.compiler.Snippets.problems;
import static dev.narc.compiler.Snippets.raise;
import static dev.narc.compiler.Snippets.say;
import static dev.narc.compiler.Snippets.world;

import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a save keeps through renames, edits to running scripts, and content that goes and comes
 * back.
 */
class PatchTest {
  /** Each row is saved in its second line, and edited. A semicolon ends a line of source. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          typos             ! me: Oen.; A; me: Tow.; B; me: Three.                   ! Three.           ! 11
          step added above  ! C; me: New.; me: One.; A; me: Two.; B; me: Three.      ! Three.           ! 11
          step added below  ! me: One.; A; me: Two.; C; me: New.; B; me: Three.      ! New.Three.       ! 111
          step removed      ! A; me: Two.; B                                         ! ''               ! 11
          amount changed    ! me: One.; ~ set world.a += 5; me: Two.; B; me: Three.  ! Three.           ! 11
          its line removed  ! me: One.; A; B; me: Three.                             ! One.Three.       ! 11
          action moved down ! me: One.; me: Two.; A; B; me: Three.                   ! One.Two.Three.   ! 11
          action moved up   ! B; me: One.; A; me: Two.; me: Three.                   ! One.Two.Three.   ! 11
          into a follow-up  ! me: One.; me: Two.; me: Three.; ##; A; B               ! Three.           ! 11
          """)
  void aRunningScriptGoesOnOrIsTakenUpAgain(String edit, String after, String heard, int sum) {
    World world = world(script("me: One.; A; me: Two.; B; me: Three."));
    raise(world, "go");
    world.advance(1500);
    events(world);
    world.reload(load(script(after)));
    world.advance(60_000);
    world.signal("go").raiseOn(world.player());
    world.advance(60_000);
    assertThat(edit + ": " + started(world)).isEqualTo(edit + ": " + heard);
    assertThat(say(world)).isEqualTo(Integer.toString(sum));
  }

  private static String script(String steps) {
    return "@var world.a = 0\n@var world.b = 0\n@var world.c = 0\n{world.a + world.b + world.c}\n@on go [once]\n#\n"
        + steps
            .replace("; ", "\n")
            .replace("A", "~ set world.a += 1")
            .replace("B", "~ set world.b += 10")
            .replace("C", "~ set world.c += 100");
  }

  private static String started(World world) {
    return events(world).stream()
        .filter(event -> event.startsWith("LINE_STARTED"))
        .map(event -> event.substring(event.lastIndexOf(": ") + 2))
        .collect(Collectors.joining());
  }

  @Test
  void ofTwoActionsOnOneVariableThePendingOneStillRuns() {
    World world = world(script("A; me: One.; ~ set world.a += 10"));
    raise(world, "go");
    world.reload(load(script("me: One.; ~ set world.a += 20")));
    world.advance(9000);
    assertThat(say(world)).isEqualTo("21");
  }

  @Test
  void aFollowUpThatIsMergedIntoItsParentDoesNotPayAgain() {
    World world = world(script("me: One.; ##; A; me: Two.; me: Three.; B"));
    raise(world, "go");
    world.advance(1500);
    world.reload(load(script("me: One.; A; me: Other.; B")));
    raise(world, "go");
    world.advance(9000);
    assertThat(say(world)).isEqualTo("11");
  }

  @Test
  void aScriptThatGainsOnceWhileItRunsIsNotShutOutByItsCounter() {
    String source =
        "@var world.step = 0\n@on go\n# if world.step == 0 %s\n~ set world.step += 1\nme: One.\n@on stung [priority 1]\nme: Ow.";
    World world = world(source.formatted(""));
    raise(world, "go");
    world.reload(load(source.formatted("[once]")));
    raise(world, "stung");
    world.advance(2000);
    events(world);
    assertThat(raise(world, "go")).containsExactly("LINE_STARTED: player: One.");
    assertThat(world.getNumber(world.variable("world.step"))).isEqualTo(1);
  }

  @Test
  void aStockLineDoesNotMakeANewQuestAnOldOne() {
    World world = world("@concept goat [once]\nThank you.");
    world.say(world.player(), world.concept("goat"));
    world.reload(load("# [once, deal order]\nNew.\nMore.\nThank you."));
    assertThat(say(world)).isEqualTo("New.");
  }

  @Test
  void otherPinnedIdsMakeTheOnlyNamesakeNew() {
    World world = world("# [once]\nOld. {@id old}");
    say(world);
    world.reload(load("# [once]\nNew. {@id new}"));
    assertThat(say(world)).isEqualTo("New.");
  }

  @Test
  void anActorsWasCanComeAReleaseLate() {
    String rest =
        "\n@var actor.coins = 0\n@point p\n@slot s: cook\n@concept hi\n# [once each]\nA gift.\n~ set me.coins += 5";
    World world = world("@actor mara: cook" + rest);
    world.createPoint("p", "p", 0, 0);
    world.createActor("mara").moveTo(5, 0);
    world.say(world.createActor("mara"), world.concept("hi"));
    world.reload(load("@actor maria: cook" + rest));
    world.createActor("maria").moveTo(3, 0);
    world.reload(load("@actor maria: cook [was mara]" + rest));
    Actor maria = world.createActor("maria");
    assertThat(world.say(maria, world.concept("hi"))).isNull();
    assertThat(maria.getNumber(world.variable("actor.coins"))).isEqualTo(5);

    // One that the game makes under the old name afterwards is somebody else.
    world.createActor("mara");
    world.reload(load("@actor maria: cook [was mara]" + rest + "\nAnother."));
    assertThat(world.say(world.createActor("mara"), world.concept("hi"))).isNotNull();
  }

  @Test
  void aFollowUpThatMovesToAnotherParentStaysSpent() {
    World world = world("@on go\n#?a\nme: A.\n## [once]\nme: Secret.\n#b\nme: B.");
    raise(world, "go");
    world.advance(9000);
    events(world);
    world.reload(load("@on go\n#?a\nme: A.\n#b [priority 1]\nme: B.\n## [once]\nme: Secret."));
    world.tag("b");
    world.signal("go").raiseOn(world.player());
    world.advance(9000);
    assertThat(started(world)).isEqualTo("B.");
  }

  @Test
  void twoReadingsThatAreEquallyGoodAreReportedAndNeitherIsTaken() {
    World world = world("#?a [once]\nOld.\n@concept tale [deal order]\nOen.\nEnd.");
    say(world);
    world.say(world.player(), world.concept("tale"));
    world.reload(
        load("#?b [once]\nOld.\n#?c [once]\nOld.\n@concept tale [deal order]\nOne.\nMore.\nEnd."));
    assertThat(problems(world))
        .containsExactly(
            "the branch `hi #?a` cannot be told from others now, so that it was used is set aside",
            "a line of `tale #` cannot be told from others now, so that it was said is forgotten");
    assertThat(Stream.generate(() -> say(world)).limit(3).toList())
        .containsExactly("Old.", "Old.", null)
        .inOrder();
  }

  @Test
  void gainingEachLeavesTheBranchToThoseWhoHaveNotSaidIt() {
    World world = world("# [once]\nHello.");
    Actor finn = world.createActor("finn");
    say(world);
    world.say(finn, world.concept("hi"));
    world.reload(load("# [once each]\nHello."));
    assertThat(say(world)).isNull();
    assertThat(world.say(finn, world.concept("hi")).text()).isEqualTo("Hello.");
  }

  @Test
  void everyKindOfNameCanBeRenamedAndHandlesFollow() {
    World world =
        world(
            "@tag hero\n@var actor.gold = 0\n@var mara.secret = 0\n@actor mara\n@place tavern\n@concept bye\nBye.\n"
                + "@on won\n#hero [once]\n~ set me.gold += 100\n~ set mara.secret += 1\n~ tag tavern hero");
    Actor mara = world.createActor("mara");
    mara.tag("hero");
    mara.putIn(world.createPlace("tavern"));
    world.say(mara, world.concept("bye"), world.player());
    world.signal("won").raiseOn(mara);
    String renamed =
        """
        @tag champion [was hero]
        @var actor.coins = 0 [was gold]
        @var maria.secret = 0
        @actor maria [was mara]
        @place inn [was tavern]
        #champion_inn_inn.champion
        {me} {me.coins} {maria.secret} {times(farewell, me, player)} {times(triumphed)}
        @concept farewell [was bye]
        Bye.
        @on triumphed [was won]
        #champion [once]
        ~ set me.coins += 100
        ~ set maria.secret += 1
        ~ tag inn champion
        """;
    world.reload(load(renamed));
    world.signal("triumphed").raiseOn(mara);
    world.reload(load("// a later patch\n" + renamed));
    assertThat(world.createActor("maria")).isSameInstanceAs(mara);
    assertThat(world.say(mara, world.concept("hi")).text()).isEqualTo("maria 100 1 1 2");
    assertThat(problems(world)).isEmpty();
  }

  @Test
  void aRenameWithoutWasIsReportedOnceAndCanBeMendedLater() {
    World world = world("@tag hero\n#hero\nHail.");
    world.player().tag("hero");
    world.reload(load("@tag champion\n#champion\nHail."));
    assertThat(problems(world))
        .containsExactly("the tag `hero` is gone, so what was saved of it is set aside");
    world.reload(load("@tag champion, other\n#champion\nHail."));
    assertThat(problems(world)).isEmpty();
    world.reload(load("@tag champion [was hero]\n#champion\nHail."));
    assertThat(say(world)).isEqualTo("Hail.");
  }

  @Test
  void whatAnAbsentFolderOwnedComesBackWithIt() {
    String base = "@actor ann\n@concept bye\nBye.\n";
    String dlc =
        """
        @actor nix in cave: cursed, pale
        @place ruin
        @var dlc.step = 0
        @var dlc.lit = false
        @var dlc.fired = 0
        @var actor.patron = ann
        @network awe
        @relation sworn
        @point shrine
        @slot keeper: pale [permanent]
        @exchange greet
        #
        me: Hail.
        @trigger
        # if me.sworn(you)
        ~ set dlc.fired += 1
        @on quest [once each]
        ~ set dlc.step += 1
        ~ set dlc.lit = true for 1min
        ~ set ann.patron = nix
        ~ set ann.awe(nix) = 3
        ~ tag ann sworn nix
        ~ untag nix cursed
        @concept hi
        {dlc.step} {dlc.lit} {dlc.fired} {ann.patron} {ann.awe(nix)} {?nix cursed: cursed | other: free} {times(tale)}
        @concept tale [deal order]
        One.
        Two.
        """;
    World world = world(base + dlc);
    Actor ann = world.createActor("ann");
    Actor nix = world.createActor("nix");
    ann.putIn(world.createPlace("cave"));
    world.createPlace("ruin").remove();
    world.createPoint("p", "shrine", 500, 0).assign(nix, "keeper");
    raise(world, "quest");
    world.say(ann, world.concept("tale"));
    world.exchange("greet").start(ann, nix);
    world.advance(10_000);
    assertThat(say(world)).isEqualTo("1 true 1 nix 3 free 1");

    World without = World.restore(load(base), world.save());
    without.advance(60_000);
    events(without);
    without.reload(load(base + "@concept more\nMore."));
    assertThat(problems(without)).containsExactly("there is no point called `shrine`");

    World back = World.restore(load(base + dlc), without.save());
    raise(back, "quest");
    back.exchange("greet").start(back.createActor("ann"), back.createActor("nix"));
    back.advance(10_000);
    assertThat(say(back)).isEqualTo("1 false 1 nix 3 free 1");
    assertThat(back.say(back.player(), back.concept("tale")).text()).isEqualTo("Two.");
    back.createActor("nix").moveTo(0, 0);
    assertThat(events(back)).contains("GO_TO: nix: p.keeper");
  }
}
