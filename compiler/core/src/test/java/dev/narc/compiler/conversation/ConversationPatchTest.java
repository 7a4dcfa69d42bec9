package dev.narc.compiler.conversation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.World;
import org.junit.jupiter.api.Test;

/** What saves keep of a story when its source changes. */
class ConversationPatchTest {
  private static final String VISITS =
      """
      @clock %1$s: began
      @tag spoken [lasts 1 %1$s]
      @on talk_to
      #!spoken [id chat]
      ~ tag world spoken
      @concept hi
      {since(chat, %1$s)}
      """;

  @Test
  void aRenamedClockGoesOn() {
    World world = Snippets.world(VISITS.formatted("run"));
    Snippets.raise(world, "talk_to");
    Snippets.raise(world, "began");
    Snippets.raise(world, "talk_to");

    World patched = World.restore(Snippets.load(VISITS.formatted("night")), world.save());

    assertThat(patched.has(patched.tagNamed("spoken"))).isTrue();
    Snippets.raise(patched, "began");
    assertThat(patched.has(patched.tagNamed("spoken"))).isFalse();
    assertThat(Snippets.say(patched)).isEqualTo("1");
  }

  @Test
  void aPatchCanAskAboutABranchThatHadNoId() {
    String source = "@on talk_to\n# [once%s]\nme: I knew your mother.\n@concept hi\n%s\n";
    World world = Snippets.world(source.formatted("", "Hello."));
    Snippets.raise(world, "talk_to");
    world.advance(60_000);

    World patched =
        World.restore(
            Snippets.load(source.formatted(", id mother", "#seen.mother\nHeard.")), world.save());

    assertThat(Snippets.say(patched)).isEqualTo("Heard.");
  }

  @Test
  void aSaveOpensOnTheRepliesThatFitAfterAnEdit() {
    World world = Snippets.world("@on shop\n#\n> Bread.\n#\n> Cake.\n");
    Snippets.raise(world, "shop");

    World patched =
        World.restore(
            Snippets.load("@on shop\n#\n> Ale.\n#\n> Bread.\n#rich\n> Cake.\n"), world.save());

    assertThat(Snippets.events(patched)).containsExactly("MENU_OFFERED: player: [Ale., Bread.]");
  }
}
