package dev.narc.compiler.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Builds packs from pairs of an id and a text. */
final class TestPacks {
  private TestPacks() {}

  static PackResult build(String source, String language, String... pairs) {
    List<Translation> translations = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      translations.add(
          new Translation(pairs[i], "", pairs[i + 1], Translation.Status.CURRENT, i / 2 + 1));
    }
    return PackResult.of(
        Snippets.compile(source).project().orElseThrow(), language, "x.po", translations, Set.of());
  }

  static LanguagePack load(String source, String language, String... pairs) {
    PackResult packing = build(source, language, pairs);
    assertThat(packing.diagnostics().stream().map(Diagnostic::message).toList()).isEmpty();
    return LanguagePack.load(packing.pack().orElseThrow().write());
  }

  /** Returns a world of the source that speaks the language. */
  static World speaking(String source, String language, String... pairs) {
    World world = Snippets.world(source);
    world.addLanguage(load(source, language, pairs));
    assertThat(world.setLanguage(language)).isTrue();
    return world;
  }
}
