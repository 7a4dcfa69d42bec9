package dev.narc.stairs;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import dev.narc.stairs.Subtitles.Subtitle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the game on libGDX's headless backend. */
class CrawlTest {
  private static final int FRAME = 40;

  private final List<String> problems = new ArrayList<>();
  private final Set<Subtitle> heard = new LinkedHashSet<>();

  @BeforeEach
  void startLibGdx() {
    HeadlessApplicationConfiguration noLoop = new HeadlessApplicationConfiguration();
    noLoop.updatesPerSecond = -1;
    Gdx.app =
        new HeadlessApplication(new ApplicationAdapter() {}, noLoop) {
          @Override
          public void error(String tag, String message) {
            problems.add(message);
          }
        };
  }

  @AfterEach
  void narcReportedNoProblem() {
    assertThat(problems).isEmpty();
  }

  @Test
  void theSquadIntroducesItselfAndThenChats() {
    DungeonCrawl crawl = new DungeonCrawl(1);

    idle(crawl, 1);
    assertThat(transcript()).startsWith("BRANN SPEAKING This the place, boss?");
    assertThat(crawl.dialogue().subtitles().isSpeaking(crawl.squad().get(1))).isTrue();

    idle(crawl, 120);
    String afterTheOpening = transcript().split("SAID .*Do up your coat", -1)[1];
    assertThat(afterTheOpening).contains(" SPEAKING ");
  }

  @Test
  void aMonsterCutsTheOpeningShort() {
    DungeonCrawl crawl = new DungeonCrawl(1);

    for (int frame = 0; frame < 1000 && crawl.foes().isEmpty(); frame++) {
      explore(crawl);
    }

    assertThat(transcript()).contains(" CUT ");
    assertThat(transcript()).containsMatch("SPEAKING (Skeleton|Spider|Ogre)");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void aPatientPlayerHearsTheStoryOfTheDoors(long seed) {
    DungeonCrawl crawl = new DungeonCrawl(seed);

    for (int frame = 0; frame < 40 * 60_000 / FRAME && crawl.depth() < 8; frame++) {
      if (crawl.foes().isEmpty() && isAnyoneSpeaking(crawl)) {
        pass(crawl);
      } else {
        explore(crawl);
      }
    }

    assertThat(crawl.depth()).isEqualTo(8);
    // This sound comes only once the game has walked Brann over to Pip, and said so.
    assertThat(transcript()).contains("BRANN NOISE tape measure");
    assertThat(transcript()).contains("PIP SAID Mind the paint.");
  }

  @Test
  void aTapBetweenTwoStepsIsNotLost() {
    KeyboardInput keys = new KeyboardInput();
    keys.keyDown(Input.Keys.D);
    keys.keyDown(Input.Keys.UP);
    keys.keyUp(Input.Keys.UP);

    assertThat(keys.take()).hasValue(Direction.NORTH);
    assertThat(keys.take()).hasValue(Direction.EAST);
    keys.keyUp(Input.Keys.D);
    assertThat(keys.take()).isEmpty();
  }

  /** Goes for monsters first, then for doors and chests, and last for the stairs. */
  private void explore(DungeonCrawl crawl) {
    Floor floor = crawl.floor();
    Predicate<Cell> goal =
        crawl.foes().isEmpty()
            ? cell -> floor.at(cell) == Floor.Tile.DOOR || floor.at(cell) == Floor.Tile.CHEST
            : cell -> crawl.foes().stream().anyMatch(foe -> foe.cell().equals(cell));
    Predicate<Cell> stairs = cell -> floor.at(cell) == Floor.Tile.STAIRS;
    Cell from = crawl.boss().cell();
    if (crawl.boss().isReady()) {
      floor
          .directionTo(goal, from, stairs.negate())
          .or(() -> floor.directionTo(stairs, from, anywhere -> true))
          .ifPresent(crawl::push);
    }
    pass(crawl);
  }

  private void idle(DungeonCrawl crawl, int seconds) {
    for (int millis = 0; millis < 1000 * seconds; millis += FRAME) {
      pass(crawl);
    }
  }

  private void pass(DungeonCrawl crawl) {
    crawl.advance(FRAME);
    heard.addAll(crawl.dialogue().subtitles().recent());
  }

  private static boolean isAnyoneSpeaking(DungeonCrawl crawl) {
    return crawl.squad().stream().anyMatch(crawl.dialogue().subtitles()::isSpeaking);
  }

  private String transcript() {
    return heard.stream()
        .map(each -> each.speaker().kind + " " + each.state() + " " + each.text())
        .collect(joining("\n"));
  }
}
