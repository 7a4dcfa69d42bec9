package dev.narc.fuzz;

import static com.google.common.truth.Truth.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.translation.PackResult;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.compiler.translation.Translation;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class PacksFuzzTest {
  private static final Compilation COMPILED =
      Compilation.of(
          List.of(
              SourceFile.of(
                  "hi.txt",
                  """
              @actor player "stranger"
              @var world.n = 2.5
              @var world.sky = "rain"
              @concept hi
              {me} {~a|b} {#name} {?world.n 0: x | one: y | other: #} {?world.sky rain: x | other: {?me tall: y | other: z}} {@id a}
              @concept name
              Finn
              """)),
          Set.of());
  private static final Project PROJECT = COMPILED.project().orElseThrow();
  private static final Tables TABLES = Tables.load(COMPILED.tables(true).orElseThrow());

  static List<byte[]> packs() {
    return List.of(PackResult.pseudo(PROJECT).pack().orElseThrow().write());
  }

  static List<String> texts() {
    return TranslatableText.allOf(PROJECT).stream().map(TranslatableText::text).toList();
  }

  /** Any file is either refused by a {@link LoadException}, or safe to speak. */
  @MethodSource("packs")
  @FuzzTest(maxDuration = "2m")
  void load(byte[] bytes) {
    LanguagePack pack;
    try {
      pack = LanguagePack.load(FuzzInputs.withValidChecksum(bytes));
    } catch (LoadException refused) {
      return;
    }
    speak(pack);
  }

  /** Any text is either reported, or makes a pack that loads. */
  @MethodSource("texts")
  @FuzzTest(maxDuration = "2m")
  void translate(String text) {
    Translation translation =
        new Translation("a", "", Objects.toString(text, ""), Translation.Status.CURRENT, 1);
    PackResult packing = PackResult.of(PROJECT, "pl", "pl.po", List.of(translation), Set.of());
    packing.diagnostics().forEach(each -> assertThat(each.message()).isNotEmpty());
    packing.pack().ifPresent(pack -> speak(LanguagePack.load(pack.write())));
  }

  private static void speak(LanguagePack pack) {
    World world = World.create(TABLES, 0);
    world.addLanguage(pack);
    world.setLanguage(pack.language());
    assertThat(world.say(world.player(), world.concept("hi")).id()).isEqualTo("a");
  }
}
