package dev.narc.compiler;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.CommandKind;
import dev.narc.compiler.syntax.CommandParser;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Usage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the grammar to the descriptions of actions and REPL commands. */
class UsageTest {
  @Test
  void theWordOfAnActionOrACommandIsStillFreeAsAName() {
    Stream.concat(Action.WORDS.stream(), CommandKind.WORDS.stream())
        .forEach(word -> assertWithMessage(word).that(Name.isValid(word)).isTrue());
  }

  @Test
  void eachExampleThatAHintOrTheHelpShowsCanBeParsed() {
    for (Usage usage : CommandKind.USAGES) {
      if (!usage.words().isEmpty()) {
        List.of(usage.example().replace("%s", "finn").split("`(?:, | or )`"))
            .forEach(UsageTest::assertParses);
      }
      if (usage.help() != null) {
        assertParses(usage.help().typed());
      }
    }
  }

  private static void assertParses(String command) {
    SourceFile file = SourceFile.of("command", command);
    assertWithMessage(command)
        .that(CommandParser.parse(file.firstLine(), new Diagnostics()).isPresent())
        .isTrue();
  }
}
