package dev.narc.compiler.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.say;
import static dev.narc.compiler.translation.TestPacks.speaking;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Event;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pack meets tables that were built from a later source. */
class StalePackTest {
  private static final String NAMES = "@var world.a = 1\n@var world.b = 2\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          Go left.               ¦ À gauche.               ¦ Go right.              ¦ Go right.
          Go left.               ¦ À gauche.               ¦ Go left. {@note firm}  ¦ À gauche.
          A \\{brace\\}.         ¦ Accolade.               ¦ A \\{brace\\}.         ¦ Accolade.
          Pay {world.a}.         ¦ Paie {world.a}.         ¦ Take {world.a}.        ¦ Take 1.
          Pay {world.a}.         ¦ Paie.                   ¦ Pay {world.b}.         ¦ Pay 2.
          {world.a} of {world.b} ¦ {world.a} sur {world.b} ¦ {world.a} of {world.b} ¦ 1 sur 2
          {world.a}, {world.b}   ¦ ''                      ¦ {world.a}: {world.b}   ¦ 1: 2
          """)
  void aLineIsTranslatedOnlyWhileItsWordsStand(
      String before, String french, String after, String said) {
    World world = speaking(NAMES + before + " {@id x}", "fr", "x", french);
    world.reload(Snippets.load(NAMES + after + " {@id x}"));
    assertThat(say(world)).isEqualTo(said);
  }

  @Test
  void soIsAName() {
    World world = speaking("@actor player \"boy\"\nHi.", "fr", "actor:player", "garçon");
    assertThat(world.player().displayName()).isEqualTo("garçon");
    world.reload(Snippets.load("@actor player \"girl\"\nHi."));
    assertThat(world.player().displayName()).isEqualTo("girl");
  }

  @Test
  void aLineThatSelectsByATagThatHasGoneIsSaidAsInTheSource() {
    String source = "@tag woman\n@actor player: woman\nReady. {@id a}";
    World world = speaking(source, "fr", "a", "{?speaker woman: Prête | other: Prêt}.");
    assertThat(say(world)).isEqualTo("Prête.");
    world.reload(Snippets.load(source.replace("woman", "female")));
    assertThat(say(world)).isEqualTo("Ready.");
  }

  @Test
  void aLineUnderWayInASaveKeepsItsOwnWordsAfterAPatch() {
    String source = NAMES + "@on go\nme: Pay {world.a}. {@id a}";
    World world = Snippets.world(source);
    world.signal("go").raiseOn(world.player());
    assertThat(world.poll().line().text()).isEqualTo("Pay 1.");
    String patched = source.replace("Pay", "Take");
    World restored = World.restore(Snippets.load(source), world.save());
    restored.addLanguage(TestPacks.load(patched, "fr", "a", "Prends {world.a}."));
    restored.setLanguage("fr");
    assertThat(restored.poll().line().text()).isEqualTo("Pay 1.");
  }

  @Test
  void aLineDoesNotTakeTheTranslationOfItsTwin() {
    String safe = "me: Is it safe?\nme: Right.\n";
    String way = "me: Which way?\nme: Right.\n";
    String source = "@on go\n" + safe + way;
    List<TranslatableText> lines =
        TranslatableText.allOf(Snippets.compile(source).project().orElseThrow());
    World world = speaking(source, "fr", lines.get(1).id(), "Oui.", lines.get(3).id(), "À droite.");
    assertThat(script(world)).containsAtLeast("Oui.", "À droite.").inOrder();
    world.reload(Snippets.load("@on go\n" + way));
    assertThat(script(world)).containsExactly("Which way?", "Right.").inOrder();
    world.reload(Snippets.load("@on go\n" + way + safe));
    assertThat(script(world)).containsExactly("Which way?", "Right.", "Is it safe?", "Right.");
  }

  private static List<String> script(World world) {
    world.signal("go").raiseOn(world.player());
    world.advance(60_000);
    List<String> said = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.LINE_STARTED) {
        said.add(event.line().text());
      }
    }
    return said;
  }
}
