package dev.narc.lsp;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.Recompiler;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionsTest {
  private static final String CAST =
      """
      @actor mara in inn: gloomy
      @var actor.gold = 0
      @var heist.alarm = false
      @emotion anger [0..10]
      @signal knock(loud: bool)
      @action wave()
      @style shake
      @clock run: run_began
      @kind enemy: bishop "the Bishop", eel
      @kind sky: clear, foggy
      @signal died(killer: enemy)
      @signal looked(killer: sky)
      @query above(): sky
      @action slay(times: number, whom: enemy)
      @var world.foe = "eel" [enemy]
      @var actor.foe = "clear" [sky]
      @on died
      # [id mother]
      me: Again?
      @point well
      @slot drawer: gloomy
      @talk chat
      @node opening
      me: Well?
      """;

  /** A semicolon stands for a line ending, and the cursor is at the end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @tr | trait | gloomy
          @use t | town | gloomy
          @sty | style | shake
          Run {*sh | shake | gloomy
          Run {*i: {* | pause | gloomy
          Run {*shake: {me. | gold | shake
          My {?ord | ordinal | shake
          @set r | recency | gloomy
          '#mara_glo' | gloomy | glo
          '#you.' | gold | alarm
          '# if heist.' | alarm | gold
          '# if ' | heist | knock
          '# if times(' | knock | gloomy
          '# [once, ' | cooldown | also
          @on knock;# [ | also | gloomy
          @on knock;# if l | loud | drawer
          @on knock;m | mara | gloomy
          @on knock;~ w | wave | mara
          @on knock;~ signal me k | knock | mara
          @on knock;~ tag you g | gloomy | knock
          @scenes w | well | knock
          @scenes well;d | drawer | loud
          @actor finn in i | inn | mara
          @talk t;@node calm;me: Hm.;@node b -> | calm | opening
          @talk t;@node a;@pick;Hm. {@feel a | anger | gloomy
          Hi {#h | hi | gloomy
          Hi {@w | weight | gloomy
          Hi {@then me k | knock | gloomy
          @cl | clock | run
          @on knock;~ g | go | mara
          @on knock;~ go k | knock | mara
          @on knock;~ go c | chat | mother
          @on knock;# [ | shown | run
          '#se' | seen | mother
          '#seen.' | mother | gloomy
          '#mara_!seen.mo' | mother | gold
          '# if seen.' | mother | gold
          @actor seen;# if seen. | gold | mother
          '# if times(' | mother | run
          '# if since(mother, ' | run | mother
          '# if since(knock, me, r' | run | knock
          '# if since(knock, m' | mara | knock
          '# if times(knock, ' | mara | run
          '# [once, cooldown 1 ' | run | once
          @tag spoken [lasts 2 r | run | gloomy
          '@on knock;~ tag me gloomy for 1 ' | run | gloomy
          Hi {@l | label | gloomy
          'Hi {@if ' | gloomy | label
          @on knock;> Hi {@if seen. | mother | gloomy
          '@clock day: ' | knock | run
          '@signal hit(by: ' | enemy | knock
          @query near(): e | enemy | knock
          @var world.x = "eel" [ | enemy | number
          @on knock;~ set world.foe = any( | enemy | mara
          '@on knock;~ set world.foe = ' | any | enemy
          '# if world.foe == ' | '"eel"' | any
          '# if world.foe != "b' | bishop | clear
          '# if mara.foe == "' | clear | bishop
          '# if above() == "' | foggy | eel
          @on died;# if killer == " | eel | foggy
          @on knock;~ signal me looked killer=" | foggy | eel
          @on knock;~ slay(2, " | eel | foggy
          'Hi {?world.foe ' | eel | foggy
          'Hi {?world.foe eel: {me} | b' | bishop | foggy
          'Hi {?me g' | gloomy | eel
          """)
  void itOffersWhatFits(String typed, String offered, String withheld) {
    assertThat(labels(typed)).contains(offered);
    assertThat(labels(typed)).doesNotContain(withheld);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Well, g",
        "Well.",
        "#gloomy // g",
        "@actor finn \"g",
        "Hi {~a|g",
        ";;",
        "Wait for 1 r",
        "So world.foe == \"",
        "Ever since(then, ",
        "# [cooldown 1 run] // [lasts 1 ",
        "Hi {?world.foe eel: b",
        "@on knock;> Well, g",
        "@on knock;> {@label g"
      })
  void itIsQuietInProse(String typed) {
    assertThat(labels(typed)).isEmpty();
  }

  @Test
  void itAnswersAtEveryColumnOfTheSamples() throws IOException {
    Path samples = Path.of(System.getProperty("narc.root"), "samples");
    for (String sample : List.of("market", "inquest")) {
      ProjectSnapshot project =
          new Recompiler().compile(ProjectFiles.read(samples.resolve(sample)));
      for (SourceFile file : project.documents().keySet()) {
        for (SourceLine line : file.lines().toList()) {
          for (int column = 0; column <= line.text().length(); column++) {
            Position at = new Position(line.number() - 1, column);
            Completions.at(new ProjectFile(project, file, Optional.empty()), at).stream()
                .limit(1)
                .forEach(
                    item ->
                        assertThat(item.getTextEdit().getLeft().getRange().getEnd()).isEqualTo(at));
          }
        }
      }
    }
  }

  private static List<String> labels(String typed) {
    String text = typed.replace(';', '\n');
    SourceFile file = SourceFile.of("hi.txt", text);
    ProjectSnapshot project =
        new Recompiler().compile(List.of(SourceFile.of("cast.txt", CAST), file));
    Position end =
        new Position(
            (int) typed.chars().filter(each -> each == ';').count(),
            text.length() - text.lastIndexOf('\n') - 1);
    return Completions.at(new ProjectFile(project, file, Optional.empty()), end).stream()
        .map(CompletionItem::getLabel)
        .toList();
  }
}
