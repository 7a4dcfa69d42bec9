package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.CommandKind;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual to the compiler's descriptions of actions, options, marks and commands. */
class DocumentedWordsTest {
  private static final Path DOCS = Run.ROOT.resolve("docs");

  @Test
  void theTablesOfActionsHaveEachActionAndNoOther() throws IOException {
    assertThat(found("`~ ([a-z]+)[ `]", firstColumns("Action", guides())))
        .containsExactlyElementsIn(Action.WORDS);
  }

  @Test
  void theTableOfMarksHasEachMarkOfALineAndTheGuidesHaveTheRest() throws IOException {
    assertThat(found("\\{@([a-z]+)", firstColumns("Mark", guides())))
        .containsExactlyElementsIn(KnownMarks.OF_LINE.names());
    assertThat(found("\\{@([a-z]+)", guides())).containsExactlyElementsIn(KnownMarks.ALL.names());
  }

  @Test
  void theTablesOfOptionsHaveOnlyKnownOptions() throws Exception {
    Set<String> listed = found("`([a-z]+)[ `,]", firstColumns("Option", guides()));
    assertThat(listed).isNotEmpty();
    assertThat(options()).containsAtLeastElementsIn(listed);
  }

  @Test
  void eachOptionIsInATableOrAnExample() throws Exception {
    Set<String> shown = found("`([a-z]+)[ `,]", firstColumns("Option", guides()));
    shown.addAll(found("(?:\\[|, )([a-z]+)(?=[^\\[\\]\\n]*](?!\\())", guides()));
    assertThat(shown).containsAtLeastElementsIn(options());
  }

  @Test
  void theGuidesShowEachSettingAndNoOther() throws IOException {
    assertThat(found("@set ([a-z-]+) =", guides())).containsExactlyElementsIn(Settings.ALL.names());
  }

  @Test
  void theReplsTableHasOnlyCommandsAndEachCommandIsInItOrInAGuide() throws IOException {
    String page = Files.readString(DOCS.resolve("writers/commands.md"));
    Set<String> shown = found("`([a-z]+)[ `]", firstColumns("Command", page));
    shown.removeAll(List.of("narc", "help", "quit"));
    assertThat(shown).isNotEmpty();
    assertThat(CommandKind.WORDS).containsAtLeastElementsIn(shown);
    shown.addAll(found("(?m)(?:^> |`)([a-z]+)\\b", pagesIn("add-ons")));
    assertThat(shown).containsAtLeastElementsIn(CommandKind.WORDS);
  }

  private static List<String> options() throws IllegalAccessException {
    List<String> names = new ArrayList<>();
    for (Field field : KnownOptions.class.getFields()) {
      if (field.get(null) instanceof OptionSpec<?> spec && !names.contains(spec.name())) {
        names.add(spec.name());
      }
    }
    return names;
  }

  private static String guides() throws IOException {
    return pagesIn("writers") + pagesIn("add-ons");
  }

  /** Leaves out the page of diagnostics, which is generated and shows wrong words on purpose. */
  private static String pagesIn(String folder) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> pages = Files.list(DOCS.resolve(folder))) {
      for (Path page : pages.filter(each -> !each.endsWith("diagnostics.md")).toList()) {
        text.append(Files.readString(page)).append('\n');
      }
    }
    return text.toString();
  }

  /** Returns the first cell of each row of the tables whose heading starts with a word. */
  private static String firstColumns(String heading, String text) {
    return Pattern.compile("(?m)^\\| " + heading + "\\b.*\\n((?:\\|.*\\n)+)")
        .matcher(text)
        .results()
        .flatMap(table -> table.group(1).lines())
        .map(row -> row.split(" \\| ", -1)[0])
        .collect(Collectors.joining("\n"));
  }

  private static Set<String> found(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
