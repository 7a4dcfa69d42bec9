package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.truth.Correspondence;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotice;
import dev.narc.formats.FileNotices;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.CSV);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,source,translation\na,Bye.,\"'- Va, file; vite.\"\n",
        "id;source;translation\r\na;Bye.;\"- Va, file; vite.\"",
        "\uFEFFid\tsource\ttranslation\ra\tBye.\t- Va, file; vite.\r",
        "\uFEFFsep=;\r\nid;source;translation\r\na;Bye.;\"- Va, file; vite.\"\r\n",
        "id, source, translation（fr）\na, Bye., \"- Va, file; vite.\"\n",
        "Translation (fr),mine, ID ,SOURCE\n\"- Va, file; vite.\",x, a ,Bye.\n",
        "Act 1, French\t\t\n\t\t\nid\tsource\ttranslation\n\n\t\t\na\tBye.\t- Va, file; vite.\n\n",
        "id,source,translation\na,Bye.,\nid,source,translation\na,Bye.,\"- Va, file; vite.\",,"
      })
  void readsWhatSpreadsheetsSave(String file) {
    assertThat(FIXTURE.summary(file)).containsExactly("Bye. > - Va, file; vite. CURRENT");
    assertThat(FIXTURE.summary(FIXTURE.export("Bye. {@id a}", file)))
        .containsExactly("Bye. > - Va, file; vite. CURRENT");
  }

  @Test
  void aTranslationIsOnTheLineWhereItsRowStarts() {
    assertThat(
            FIXTURE.read("sep=,\nid,translation,x\n\na,A,\"1\n2\"\nb,B\n").stream()
                .map(Translation::line)
                .toList())
        .containsExactly(4, 6)
        .inOrder();
  }

  @Test
  void keepsWhatTheTranslatorAdded() {
    String old =
        """
        Acte 1
        Mine;Translation;ID;Source;Status
        sec;Salut.;a;Bye.;relu
        ;;b;Ewe.;demander
        à finir;;;;
        """;
    assertThat(FIXTURE.export("Farewell. {@id a} {@note coldly}", old).lines().toList())
        .containsExactly(
            "\uFEFFActe 1",
            "Mine;translation (fr);ID;Source;Status;previous source;speaker;listener;when;"
                + "line before;line after;writer's note;location",
            "sec;Salut.;a;Farewell.;needs review, relu;Bye.;anyone (me);anyone (you);'@concept bye;;;coldly;bye.txt:1",
            "\"\";;b;Ewe.;obsolete, demander;;;;;;;;",
            "à finir;;;;")
        .inOrder();
  }

  @Test
  void rowsAndFormulasThatPeopleAddedFollowTheirLines() {
    String old =
        """
        id,source,Translation (fr_FR),Length
        a,Hi.,Salut.,=LEN(C2)

        Act 2
        b,Bye.,Adieu.,"=IF(LEN($C5)>$D$2,""C5"",LOG10(Other!C5))"
        ,,,=SUM(D2:D5)
        """;
    List<String> rows =
        FIXTURE
            .export("First. {@id z}\nHi. {@id a}\nNew. {@id n}\nBye. {@id b}", old)
            .lines()
            .toList();
    List<String> starts =
        List.of(
            "\uFEFFid,source,Translation (fr_FR),Length,status,",
            "z,First.,,,",
            "a,Hi.,Salut.,=LEN(C3),",
            "n,New.,,,",
            "\"\"",
            "Act 2",
            "b,Bye.,Adieu.,\"=IF(LEN($C7)>$D$3,\"\"C5\"\",LOG10(Other!C5))\",",
            "\"\",,,=SUM(D2:D7)");
    assertThat(rows)
        .comparingElementsUsing(
            Correspondence.<String, String>from(String::startsWith, "starts with"))
        .containsExactlyElementsIn(starts)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#AD?",
        "#NAME?",
        "#¿NOMBRE?",
        "#ИМЯ?",
        "#名前?",
        "#ΟΝΟΜΑ;",
        "#N/A",
        "#NV",
        "#SAYI/0!",
        "#DEĞER!",
        "#ERROR!",
        "Err:509",
        "Fehler:502",
        "#####",
        "=B2",
        "=- Salut."
      })
  void whatASpreadsheetMadeOfAFormulaIsNeverSaid(String cell) {
    String file = "id,source,translation\na,- Hi.," + cell;
    assertThat(FIXTURE.notice(file)).contains("formula");
    String again = FIXTURE.export("- Hi. {@id a}", file);
    assertThat(FIXTURE.packed("- Hi. {@id a}", again)).isEmpty();
    assertThat(again.replace("\"", "")).contains("," + cell + ",");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#1, c'est moi !", "#Adieu!", "'=)"})
  void otherCellsAreText(String cell) {
    assertThat(FIXTURE.packed("Hi. {@id a}", "id;source;translation\na;Hi.;" + cell)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Draft", "rejected", "needs-review", "\"Zoé, fuzzy\""})
  void aStatusThatSaysItIsUnfinishedHoldsATranslation(String status) {
    assertThat(FIXTURE.summary("id,source,translation,status\na,Hi.,Salut.," + status))
        .containsExactly("Hi. > Salut. NEEDS_REVIEW");
  }

  @Test
  void namesWhatIsAmbiguous() {
    assertThat(FIXTURE.notice("id,translation (fr),Translation (de)\na,A,B"))
        .startsWith("1: more than one column is called `translation`");
    assertThat(FIXTURE.notice("id,translation\na,A\na,B"))
        .startsWith("3: `a` has a different translation on line 2");
    assertThat(FIXTURE.notice("a,Bye.,Salut.")).startsWith("1: found no header");
    assertThat(FIXTURE.notice("id,translation\na,Va, file."))
        .startsWith("2: this row has more cells");
    assertThat(FIXTURE.notice("id,translation\na,\"Va\nb,B")).startsWith("2: a cell of this row");
    assertThat(FIXTURE.notice("id,translation\n,A")).startsWith("2: this row has no id");
    assertThat(FIXTURE.notice("id,translation\na,#NOM?")).contains("for a formula");
    assertThat(FIXTURE.notice("id,translation".getBytes(UTF_16)))
        .isEqualTo("1: this line is not in UTF-8; save the sheet as \"CSV UTF-8\"");
  }

  @Test
  void aSeparatorThatWouldCutATranslationShortIsAnError() {
    FileNotices notices = new FileNotices();
    TranslationFormat.CSV.read(
        "id,translation,status,comment\na,Oui, merci.,,\nb,Non.,,,\n".getBytes(UTF_8), notices);
    assertThat(notices.sorted().stream().filter(FileNotice::isError).map(FileNotice::line).toList())
        .containsExactly(2);
  }
}
