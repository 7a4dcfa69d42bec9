package dev.narc.cli.repl;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Colour;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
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
    ReplSession session =
        session(
            "@tag sailor, gloomy\n@place inn\n@var actor.gold = 0\n@signal alarm(loud: bool)\nBye.");
    session.run("actor Finn".getBytes(UTF_8), 1);
    assertThat(String.join(" ", new Completions(session).after(typed + " "))).isEqualTo(offered);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'choose '                       | '"Who?" "Leave"'
          'peek player '                  | began bye died shop start
          'cancel '                       | began died shop start
          'tag player wet for 2 '         | run
          'set world.foe = '              | '"bishop" "eel"'
          'set player.fear = '            | '"bishop" "eel"'
          'answer nearest = '             | '"bishop" "eel"'
          'signal player died killer='    | '"bishop" "eel"'
          'print '                        | began bye died player player.fear seen.who shop start world.foe
          """)
  void offersTheWordsOfAStory(String typed, String offered) {
    ReplSession session = shop();
    session.run("signal player shop".getBytes(UTF_8), 1);
    assertThat(String.join(" ", new Completions(session).after(typed))).isEqualTo(offered);
  }

  @Test
  void aMenuStandsOutFromOtherNotes() {
    String menu = shop().run("signal player shop".getBytes(UTF_8), 1).outputs().get(0).text();
    assertThat(TerminalRepl.colourOfNote(menu)).isEqualTo(Colour.HINT);
    assertThat(TerminalRepl.colourOfNote("(reloaded)")).isEqualTo(Colour.FAINT);
  }

  private static ReplSession shop() {
    return session(
        """
        @clock run: began
        @kind enemy: bishop, eel
        @signal died(killer: enemy)
        @query nearest(): enemy
        @var world.foe = "eel" [enemy]
        @var actor.fear = "eel" [enemy]
        Bye.
        @on shop
        # [id who]
        > Who?
        #rich [shown]
        > All of it.
        #
        > {@label Leave}
        """);
  }

  private static ReplSession session(String source) {
    SourceFile file = SourceFile.of("bye.txt", source);
    Layout layout =
        TableFile.read(Compilation.of(List.of(file), Set.of()).tables(true).orElseThrow());
    return new ReplSession(
        layout,
        0,
        new InMemoryWorkspace(layout, ""),
        code -> new PackSource.Packs(List.of(), List.of()));
  }
}
