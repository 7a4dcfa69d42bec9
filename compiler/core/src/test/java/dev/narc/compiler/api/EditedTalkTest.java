package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reloads a project that was edited in mid-talk, which a transcript cannot do. */
class EditedTalkTest {
  private static final String TOLL =
      """
      @emotion anger [0..10]
      @talk toll [anger 4]
      @node ask -> calm, cross
      @pick
      Here. {@feel anger -3}
      Never. {@feel anger +3}
      @node calm [anger 0]
      me: Pass.
      @node cross [anger 8]
      me: Swim.
      """;

  private final World world = Snippets.world(TOLL);

  @BeforeEach
  void startTalking() {
    world.controls().startTalk(world.createActor("ada"), "toll");
    assertThat(play()).containsExactly("PICKS_OFFERED [Here., Never.]");
  }

  @Test
  void anEditElsewhereLeavesThePicksStanding() {
    reload("@emotion pride\n" + TOLL.replace("Swim.", "Wade."));
    assertThat(play()).isEmpty();
    world.controls().pick(1);
    assertThat(play()).containsExactly("Never.", "Wade.", "TALK_ENDED").inOrder();
  }

  @Test
  void editedFragmentsAreOfferedAnew() {
    reload(TOLL.replace("Here.", "Hm.\nHere."));
    assertThat(play()).containsExactly("PICKS_OFFERED [Hm., Here., Never.]");
    world.controls().pick(1);
    assertThat(play()).containsExactly("Here.", "Pass.", "TALK_ENDED").inOrder();
  }

  @Test
  void editedFeelingsCount() {
    reload(TOLL.replace("-3", "+2").replace("+3", "-2"));
    play();
    world.controls().pick(0);
    assertThat(play()).containsExactly("Here.", "Swim.", "TALK_ENDED").inOrder();
  }

  @Test
  void targetsEditedInMidSentenceDecideTheReply() {
    world.controls().pick(0);
    reload(
        TOLL.replace("calm [anger 0]", "calm [anger 8]")
            .replace("cross [anger 8]", "cross [anger 0]"));
    assertThat(play()).containsExactly("Here.", "Swim.", "TALK_ENDED").inOrder();
  }

  @Test
  void aTalkWhoseNodeIsGoneEnds() {
    reload(TOLL.replace("@node ask", "@node demand"));
    assertThat(play())
        .containsExactly("the node `toll.ask` is gone, so its talk was ended", "TALK_ENDED");
    assertThrows(IllegalStateException.class, () -> world.controls().pick(0));
  }

  private void reload(String source) {
    world.reload(Snippets.load(source));
  }

  /** Lets a minute pass, and returns what the player would notice. */
  private List<String> play() {
    List<String> seen = new ArrayList<>();
    for (int second = 0; second < 60; second++) {
      world.advance(1000);
      for (Event event; (event = world.poll()) != null; ) {
        switch (event.kind()) {
          case LINE_STARTED -> seen.add(event.line().text());
          case PICKS_OFFERED ->
              seen.add("PICKS_OFFERED " + event.picks().get(0).stream().map(Line::text).toList());
          case TALK_ENDED -> seen.add("TALK_ENDED");
          case PROBLEM -> seen.add(event.message());
          default -> {}
        }
      }
    }
    return seen;
  }
}
