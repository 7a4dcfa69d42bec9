package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.compiler.translation.Translation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.PO);
  private static final String START = "msgctxt \"a\"\nmsgid \"Bye.\"\n";

  @Test
  void readsWhatWindowsSaves() {
    String file = "\uFEFF" + START + "msgstr \"\"\n\"\\303\"\n  \"\\x80 plus\"";
    assertThat(FIXTURE.read(file.replace("\n", "\r\n")))
        .containsExactly(new Translation("a", "Bye.", "À plus", Translation.Status.CURRENT, 3));
  }

  @Test
  void keepsWhatTheTranslatorAdded() {
    String old =
        """
        # Tutoyer partout.
        msgid ""
        msgstr "Last-Translator: Zoé\\nLanguage: pl\\nX-Tool: 1\\n"

        # Trop sec ?
        #, no-wrap
        msgctxt "a"
        msgid "Bye."
        msgstr "Salut."

        # Intraduisible.
        msgctxt "gone"
        msgid "Ewe."
        msgstr ""
        """;
    assertThat(FIXTURE.export("Farewell. {@id a} {@note coldly}", old).lines().toList())
        .containsAtLeast(
            "# Tutoyer partout.",
            "#. The plural forms of pl: one (1), few (2, 3, 4), many (0, 5, 6), other (1.5).",
            "\"Last-Translator: Zoé\\n\"",
            "\"X-Tool: 1\\n\"",
            "# Trop sec ?",
            "#. writer's note: coldly",
            "#: bye.txt:1",
            "#, fuzzy, no-wrap",
            "#| msgid \"Bye.\"",
            "# Intraduisible.",
            "#~ msgctxt \"gone\"")
        .inOrder();
  }

  @Test
  void keepsWhatToolsAdded() {
    String old =
        """
        #. Glossary: none
        #, fuzzy
        msgid ""
        msgstr "Language: sr@latin\\n"

        #. when: @concept old
        #. Max. 20 letters
        #: old name.txt:9 ticket:12
        #: shots/bye.png
        #, max-length:20
        msgctxt "a"
        msgid "Bye."
        msgstr ""

        #, read-only
        msgctxt "gone"
        msgid "Ewe."
        msgstr ""

        #~ msgid "Older."
        #~ msgstr "Starije."

        # Kraj.
        """;
    String file = FIXTURE.export("Bye. {@id a}", old);
    assertThat(file.lines().toList())
        .containsAtLeast(
            "#. Glossary: none",
            "#, fuzzy",
            "\"Language: sr@latin\\n\"",
            "#. when: @concept bye",
            "#. Max. 20 letters",
            "#: bye.txt:1",
            "#: ticket:12",
            "#: shots/bye.png",
            "#, max-length:20",
            "#, read-only",
            "#~ msgid \"Older.\"",
            "# Kraj.")
        .inOrder();
    assertThat(file).doesNotContainMatch("concept old|old name|msgctxt \"\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          msgstr "Salut.            | 3: the text has no closing
          msgstr "Le "Héron"."      | 3: a quotation mark inside
          msgstr “Salut.”           | 3: the text must stand between straight
          msgstr "\\{"              | 3: a PO file needs a backslash doubled
          msgid_plural "Byes."      | 1: this entry has no msgstr
          msgstr[0] "Salut."        | 3: plural forms go inside
          msgstr ""/<<<<<<< HEAD    | 4: expected msgctxt
          msgstr ""/msgid "b"/msgstr "" | 4: this entry has no msgctxt
          """)
  void namesMistakes(String rest, String notice) {
    assertThat(FIXTURE.notice(START + rest.replace('/', '\n'))).startsWith(notice);
  }

  @Test
  void namesTheLineThatIsNotUtf8() {
    assertThat(FIXTURE.notice((START + "msgstr \"À plus\"\n").getBytes(ISO_8859_1)))
        .startsWith("3: this line is not in UTF-8");
  }
}
