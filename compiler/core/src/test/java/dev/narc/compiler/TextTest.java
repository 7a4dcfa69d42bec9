package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.World;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "See https://example.org/a//b?c=1#top, or don't.",
        "Paint it #ff0000 | not #00ff00.",
        "Note: he said \"no\" and ‘never’ [sighs]",
        "It is in C:\\Games\\town\\",
        "- a dash, + a plus, ~ a tilde, @ a sign",
        "👩‍👩‍👧 🇫🇷 ✌🏽",
        "\u200Fשלום, עולם!",
        "مرحباً بالعالم؟",
        "two  spaces\tand a tab, a no-break\u00A0space",
        "e\u0301 stays decomposed",
        "/ one slash / and another /",
        "x"
      })
  void comesOutAsTyped(String text) {
    assertThat(Snippets.say(Snippets.world(text))).isEqualTo(text);
  }

  @Provide
  Arbitrary<String> anything() {
    return Arbitraries.of(
            "a", " ", "{", "}", "\\", "/", "#", "@", "~", "|", ":", "\"", "é", "😀", "ש")
        .list()
        .ofMaxSize(12)
        .map(parts -> "<" + String.join("", parts) + ">");
  }

  @Property(seed = "1", tries = 500)
  void anyTextCanBeEscaped(@ForAll("anything") String text) {
    String escaped = text.replaceAll("[{}\\\\/|#]", "\\\\$0");
    assertThat(Snippets.say(Snippets.world(escaped))).isEqualTo(text);
    assertThat(Snippets.say(Snippets.world("{~" + escaped + "}"))).isEqualTo(text);
  }

  @Property(seed = "1", tries = 200)
  void aValueIsNeverMarkup(@ForAll("anything") String text) {
    World world = Snippets.world("@var world.name = \"\"\n{world.name}{me}");
    world.set(world.variable("world.name"), text);
    world.player().setDisplayName(text);
    assertThat(Snippets.say(world)).isEqualTo(text + text);
  }
}
