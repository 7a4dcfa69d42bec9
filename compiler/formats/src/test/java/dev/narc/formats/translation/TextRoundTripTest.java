package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.FileNotices;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextRoundTripTest {
  private static final TranslatableText LINE =
      TranslatableText.allOf(TranslationFixture.project("Bye.")).get(0);

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> awkward =
        Arbitraries.of(
            "\"",
            "'",
            "\\",
            "\n",
            "\r",
            "\t",
            " ",
            ",",
            ";",
            "=",
            "+",
            "-",
            "@",
            "#",
            "#~",
            "<",
            "&",
            "]]>",
            "$1",
            "\0",
            "\033",
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\uFFFF",
            "é",
            "🐑",
            "n",
            "_x0041",
            "_",
            "{",
            "}",
            "{you}",
            "{~",
            "|",
            "{?n one:",
            "{*i: ",
            "{*break}");
    Arbitrary<String> any =
        Arbitraries.integers()
            .between(0, Character.MAX_CODE_POINT)
            .filter(point -> Character.getType(point) != Character.SURROGATE)
            .map(Character::toString);
    return Arbitraries.oneOf(awkward, awkward, any)
        .list()
        .ofMaxSize(12)
        .map(pieces -> String.join("", pieces));
  }

  @Property(seed = "1", tries = 900)
  void comesBackUnchanged(
      @ForAll TranslationFormat format,
      @ForAll("texts") String source,
      @ForAll("texts") String text) {
    TranslationUnit unit =
        new TranslationUnit(
            "a",
            source,
            text,
            0,
            new TranslationUnit.ReviewState(true, false, text),
            TranslationUnit.Origin.NEW);
    RevisedUnits revision = new RevisedUnits(List.of(new RevisedUnits.Live(LINE, unit)), List.of());
    TranslationFixture fixture = new TranslationFixture(format);
    byte[] live = fixture.write(revision).getBytes(fixture.charset());
    TranslationFile opened = format.open(live, new FileNotices()).orElseThrow();
    RevisedUnits both =
        new RevisedUnits(revision.live(), List.of(opened.units().get(0).madeObsolete()));
    byte[] file = opened.write(both, new LanguagePair("en", "fr"));
    assertThat(
            format.open(file, new FileNotices()).orElseThrow().units().stream()
                .map(read -> List.of(read.source(), read.text(), read.review().previous()))
                .toList())
        .containsExactly(List.of(source, text, text), List.of(source, text, text));
  }
}
