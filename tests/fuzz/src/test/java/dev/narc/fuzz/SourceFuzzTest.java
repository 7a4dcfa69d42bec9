package dev.narc.fuzz;

import static com.google.common.truth.Truth.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Driver;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class SourceFuzzTest {
  private static final Layout TOWN =
      TableFile.read(
          Compilation.of(
                  List.of(
                      SourceFile.of(
                          "bye.txt",
                          """
                          @actor mara: sailor
                          @place tavern in village
                          @var actor.gold = 1 [0..9]
                          @var world.weather = "clear"
                          @var world.mayor = mara
                          @query is_prime(n: number): bool
                          @signal alarm(loud: bool, by: actor)
                          @action go(who: actor) [waits]
                          @define poor = me.gold < 1
                          #sailor if is_prime(me.gold)
                          Bye, {you}.
                          @on alarm [resume 5s]
                          ~ go(me)
                          mara: {#bye}
                          @point well [again 5s]
                          @slot rim: sailor [count 2]
                          @slot keeper: sailor [permanent]
                          @scenes well [cast other]
                          rim: One.
                          other: Two.
                          rim: Three.
                          @network trust [-5..5]
                          @relation owes [mutual]
                          @exchange borrow [about them]
                          @want
                          + 1 + me.trust(you)
                          #
                          me: {them}?
                          @emotion joy [0..10]
                          @talk chat [joy 5]
                          @node first -> first, last
                          @pick
                          Yes. {@feel joy +2}
                          @node last [joy 9]
                          me: Good.
                          """)),
                  Set.of())
              .tables(false)
              .orElseThrow());

  static List<byte[]> sources() throws IOException {
    return FuzzInputs.seeds(".txt");
  }

  static List<byte[]> transcripts() throws IOException {
    return FuzzInputs.seeds(".play");
  }

  /** Any file gives either errors that can be worded, or tables that load and play. */
  @MethodSource("sources")
  @FuzzTest(maxDuration = "2m")
  void source(byte[] bytes) {
    Compilation compilation =
        Compilation.of(List.of(new SourceFile("hi.txt", "hi.txt", bytes)), Set.of());
    compilation.diagnostics().forEach(SourceFuzzTest::word);
    assertThat(compilation.project().isEmpty())
        .isEqualTo(compilation.diagnostics().stream().anyMatch(Diagnostic::isError));
    compilation
        .project()
        .ifPresent(project -> Proofs.of(project, Set.of()).forEach(SourceFuzzTest::word));
    compilation.tables(false).ifPresent(TablesPlayer::play);
  }

  /** Any line gives either errors that can be worded, or a command that runs. */
  @MethodSource("transcripts")
  @FuzzTest(maxDuration = "2m")
  void commands(byte[] bytes) {
    Driver driver = new Driver(TOWN, 0);

    new SourceFile("input", "input", bytes)
        .lines()
        .forEach(
            line -> {
              Diagnostics diagnostics = new Diagnostics();
              new CommandCompiler(TOWN, driver.knownNames())
                  .compile(line, diagnostics)
                  .ifPresent(driver::run);
              diagnostics.sorted().forEach(SourceFuzzTest::word);
            });
  }

  private static void word(Diagnostic diagnostic) {
    assertThat(diagnostic.message()).isNotEmpty();
    assertThat(diagnostic.advice().text()).isNotEmpty();
  }
}
