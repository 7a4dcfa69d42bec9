package dev.narc.cli.repl;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          say              | finn player
          SAY finn         | bye
          say finn bye     | to
          say finn bye to  | finn player
          actor ola:       | gloomy sailor
          actor ola: gloomy, | gloomy sailor
          put finn in      | inn
          tag              | finn inn player world
          tag finn         | gloomy sailor
          set              | finn.gold player.gold
          signal finn      | alarm start
          signal finn alarm | loud= to
          """)
  void offersWhatCanComeNext(String typed, String offered) {
    SourceFile file =
        SourceFile.of(
            "bye.txt",
            "@tag sailor, gloomy\n@place inn\n@var actor.gold = 0\n@signal alarm(loud: bool)\nBye.");
    Layout layout =
        TableFile.read(Compilation.of(List.of(file), Set.of()).tables(true).orElseThrow());
    ReplSession session =
        new ReplSession(
            layout,
            0,
            new InMemoryWorkspace(layout),
            code -> new PackSource.Packs(List.of(), List.of()));
    session.run("actor Finn".getBytes(UTF_8), 1);
    assertThat(String.join(" ", new Completions(session).after(typed + " "))).isEqualTo(offered);
  }
}
