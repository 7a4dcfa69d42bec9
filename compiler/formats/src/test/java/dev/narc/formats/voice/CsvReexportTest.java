package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.formats.voice.SampleScripts.AFTER;
import static dev.narc.formats.voice.SampleScripts.BEFORE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.formats.sheet.CsvGrid;
import dev.narc.formats.sheet.UnreadableSheetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports over a CSV script that people have worked in. */
class CsvReexportTest {
  private static final String WORKED_ON =
      """
      Session one
      Take,Voice,When,Cue,Line,Direction,Words,File,Source,Why not,Fee
      3,mara,@on knock,,No.,as if asleep,1,no.wav,door.txt:4,,=G3*2
      ,mara,,,A long sigh,,,sigh.wav,,,
      -7,mara,@on knock,,Go away.,through the door,=LEN(E5),go.wav,door.txt:5,,=G5*2
      1,mara,@on knock,,I have a dog.,,4,dog.wav,door.txt:6,,
      ,mara,@on knock,,A large one.,,3,large.wav,door.txt:7,,
      ,anyone,@on knock,,Anyone in?,,2,hello.wav,door.txt:3,,
      ,Total,,,,,,,,,=SUM(K3:K8)
      """;

  @ParameterizedTest
  @ValueSource(chars = {',', ';', '\t'})
  void columnsFormulasAndRowsAreKept(char separator) {
    byte[] written = export(AFTER, WORKED_ON.replace(',', separator).getBytes(UTF_8));
    assertThat(SampleScripts.show(new CsvGrid(written, separator), "AEGHKL"))
        .isEqualTo(
            """
            Session one|||||
            Take|Line|Words|File|Fee|Set aside
            |Yes.|1|finn/yes.wav||
            |Who asks?|2|mara/who.wav||
            -7|Go away now.|=LEN(E5)|mara/go.wav|=G5*2|
            1|I have a dog.||dog.wav||
            3|No.|1|mara/no.wav|=G7*2|Direction: as if asleep
            |A long sigh||sigh.wav||
            |Good night.|2|mara/night.wav||
            |Anyone in?|2|player/hello.wav||
            |Hush, {me}.||hush.wav||
            ||||=SUM(K3:K11)|
            """);
    assertThat(new String(written, UTF_8)).doesNotContainMatch("'[=-]");
    assertThat(export(AFTER, written)).isEqualTo(written);
  }

  @Test
  void aRowThatIsKeptForItsNotesIsMarkedUntilItsLineReturns() {
    MergedScript gone = MergedScript.csv(AFTER, null, WORKED_ON.getBytes(UTF_8)).orElseThrow();
    assertThat(List.of(gone.leftOver(), gone.setAside())).containsExactly(1, 1);
    assertThat(show(gone.bytes(), "AHJ")).contains("1|dog.wav|SKIP\n");
    assertThat(show(export(BEFORE, gone.bytes()), "AGHJ")).contains("1|4|mara/dog.wav|\n");
  }

  @Test
  void aScriptThatNobodyAddedToBecomesJustWhatANewOneIs() {
    byte[] old = ScriptCsv.write(BEFORE, SampleScripts.audit(BEFORE, "no.wav", "stray.wav"));
    assertThat(export(AFTER, old)).isEqualTo(ScriptCsv.write(AFTER, null));
  }

  @Test
  void copiesAndRetypedLinesOutlastLaterExports() {
    String old =
        WORKED_ON
            .replace("Go away.,through the door,=LEN(E5)", "Get off my step.,,2")
            .replace("3,mara,", ",,,,Softer,,,no.wav,,,\n3,mara,")
            .replace(",anyone,", ",mara,,,A large one.,,3,large-alt.wav,door.txt:7,,\n,anyone,");
    String shown = show(export(AFTER, export(AFTER, old.getBytes(UTF_8))), "EHIL");
    assertThat(shown).contains("Softer|no.wav||\n");
    assertThat(shown).contains("A large one.|large-alt.wav|door.txt:7 (copy)|\n");
    assertThat(shown).contains("Go away now.|mara/go.wav|door.txt:6|Line: Get off my step.\n");
    assertThat(shown).doesNotContain("large.wav");
  }

  @Test
  void aPersonsOwnStatusIsNotNarcs() {
    byte[] old = WORKED_ON.replace("Take", "Status").getBytes(UTF_8);
    byte[] audited =
        MergedScript.csv(BEFORE, SampleScripts.audit(BEFORE), old).orElseThrow().bytes();
    assertThat(show(audited, "AHL")).contains("3|mara/no.wav|missing\n");
    assertThat(show(export(BEFORE, audited), "AHL")).contains("3|mara/no.wav|\n");
  }

  @Test
  void whatCannotBeReadWholeIsRefused() {
    byte[] latin = WORKED_ON.replace("sigh,", "café,").getBytes(ISO_8859_1);
    assertThat(assertThrows(UnreadableSheetException.class, () -> export(AFTER, latin)))
        .hasMessageThat()
        .contains("CSV UTF-8");
    byte[] open = WORKED_ON.replace("A long", "\"A long").getBytes(UTF_8);
    assertThat(assertThrows(UnreadableSheetException.class, () -> export(AFTER, open)))
        .hasMessageThat()
        .contains("row 4");
  }

  /** Each note is a formula that names its own row, so it shows whether both have kept together. */
  @Test
  void underRandomEditsEveryNoteStaysWithItsLineAndTheScriptIsWhole() {
    Random dice = new Random(14);
    Map<String, String> notes = new HashMap<>();
    List<Integer> ids = new ArrayList<>(IntStream.range(0, 30).boxed().toList());
    byte[] file = new byte[0];
    for (int round = 0; round < 40; round++) {
      Collections.shuffle(ids, dice);
      List<Integer> live = ids.subList(0, 1 + dice.nextInt(20));
      String lines =
          live.stream().map(id -> "Line. {@id l" + id + "}\n").collect(Collectors.joining());
      CsvGrid grid = new CsvGrid(export(SampleScripts.of(lines), file), ',');
      List<String> toRecord = new ArrayList<>();
      Map<String, String> found = new HashMap<>();
      for (int row = 1; row < grid.height(); row++) {
        if (grid.text(row, 8).isEmpty()) {
          toRecord.add(grid.text(row, 6));
        }
        if (!grid.text(row, 9).isEmpty()) {
          found.put(grid.text(row, 6), grid.text(row, 9).replace("=F" + (row + 1) + "*", ""));
        }
      }
      assertThat(toRecord).isEqualTo(live.stream().map(id -> "l" + id + ".wav").toList());
      assertThat(found).isEqualTo(notes);
      int row = 1 + dice.nextInt(grid.height() - 1);
      grid.set(row, 9, "=F" + (row + 1) + "*" + round);
      notes.put(grid.text(row, 6), String.valueOf(round));
      file = grid.bytes();
    }
  }

  private static byte[] export(RecordingScript script, byte[] old) {
    return MergedScript.csv(script, null, old).orElseThrow().bytes();
  }

  private static String show(byte[] file, String columns) {
    return SampleScripts.show(new CsvGrid(file, ','), columns);
  }
}
