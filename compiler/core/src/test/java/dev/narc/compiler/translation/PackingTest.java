package dev.narc.compiler.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.compiler.source.Span;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackingTest {
  private static final String SOURCE =
      """
      @tag female
      @var actor.gold = 0
      @var world.sky = "rain"
      @var world.late = false
      @concept hi
      {you} has {me.gold} {~a|b} {#title} {?world.sky rain: wet | other: dry} {?here female: x | other: y} {world.late} {@id a}
      Plain. {@id b}
      @concept title
      sir
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      emptyValue = "",
      textBlock =
          """
      pl ¦ a ¦ nic ¦ ''
      pl ¦ a ¦ '# @ ~ {#Title} { ME.gold } {you} {you} {~x|y} http://a \\// b' ¦ ''
      pl ¦ a ¦ {?me.gold one: a | few: b | many: c | other: d} ¦ ''
      pl ¦ a ¦ {?me.gold 1: a | few: b | many: c | other: d} ¦ ''
      pl ¦ a ¦ {?me.gold 0: a | other: d} ¦ ''
      fr ¦ a ¦ {?me.gold one: a | other: d} ¦ ''
      pl ¦ a ¦ {?world.late true: a | other: {?world.sky RAIN: b | other: c}} ¦ ''
      pl ¦ B ¦ {?speaker female: a | other: b}{?listener female: a | other: b} ¦ ''
      pl ¦ b ¦ {?me female: a | other: b}{?you female: a | other: b} ¦ ''
      pl ¦ a ¦ {?me.gold one: a | other: d} ¦ N303 N303
      ja ¦ a ¦ {?me.gold one: a | other: d} ¦ N302
      fr ¦ a ¦ {?me.gold un: a | other: d} ¦ N302
      pl ¦ a ¦ {ty} ¦ N301
      pl ¦ a ¦ {here} ¦ N301
      pl ¦ a ¦ {#tytul} ¦ N301
      pl ¦ a ¦ {#title to you} ¦ N301
      pl ¦ a ¦ {~a|b|c} ¦ N301
      pl ¦ b ¦ {you} ¦ N301
      pl ¦ b ¦ {?me.gold 0: a | other: b} ¦ N301
      pl ¦ a ¦ {?you kobieta: a | other: b} ¦ N307
      pl ¦ a ¦ {?world.sky deszcz: a | other: b} ¦ N307
      pl ¦ a ¦ {?you 1: a | other: b} ¦ N030
      pl ¦ a ¦ {?you female: a} ¦ N029
      pl ¦ a ¦ {?you female: a | female: b | other: c} ¦ N024
      pl ¦ a ¦ {you ¦ N007
      pl ¦ a ¦ a {@once} ¦ N304
      pl ¦ a ¦ a // b ¦ N304
      zh ¦ a ¦ ｛you｝欠了 ¦ N310
      zh ¦ a ¦ {?me.gold other: ＃枚} ¦ N310
      zh ¦ a ¦ {?you female: a｜male: b | other: c} ¦ N310
      zh ¦ a ¦ {you}：＃1｜好 ¦ ''
      pl ¦ c ¦ a ¦ N306
      """)
  void aTranslationIsCheckedAgainstItsSourceAndItsLanguage(
      String language, String id, String text, String codes) {
    PackResult packing = TestPacks.build(SOURCE, language, id, text);
    assertThat(codes(packing)).isEqualTo(codes);
    assertThat(packing.pack().isPresent()).isEqualTo(codes.matches("|N30[67]"));
  }

  @Test
  void aFaultIsAtTheTranslationsOwnLine() {
    Span span =
        TestPacks.build(SOURCE, "pl", "b", "Tak.", "a", " 😀 {ty}").diagnostics().get(0).span();
    assertThat(span.position()).isEqualTo("x.po:2");
    assertThat(span.text()).isEqualTo("ty");
  }

  @Test
  void aTranslationIsOneLineWithinTheLimit() {
    assertThat(codes(TestPacks.build(SOURCE, "pl", "b", "Tak.\r\n"))).isEmpty();
    assertThat(codes(TestPacks.build(SOURCE, "pl", "b", "Tak.\nNie."))).isEqualTo("N304");
    assertThat(codes(TestPacks.build(SOURCE, "pl", "b", "ż ".repeat(30_000)))).isEqualTo("N003");
    assertThat(codes(TestPacks.build(SOURCE, "pl", "b", "Tak.", "b", "Nie."))).isEqualTo("N024");
  }

  @Test
  void onlyWhatIsCurrentIsPacked() {
    PackResult packing =
        PackResult.of(
            Snippets.compile(SOURCE).project().orElseThrow(),
            "pl",
            "x.po",
            List.of(
                new Translation("a", "", "{broken", Translation.Status.NEEDS_REVIEW, 1),
                new Translation("b", "Plainer.", "Tak.", Translation.Status.CURRENT, 2),
                new Translation("gone", "", "Nie.", Translation.Status.OBSOLETE, 3)),
            Set.of());
    assertThat(codes(packing)).isEqualTo("N305");
    assertThat(List.of(packing.wanted(), packing.translated(), packing.held()))
        .containsExactly(3, 0, 2)
        .inOrder();
    assertThat(packing.pack().orElseThrow().ids().size()).isEqualTo(0);
  }

  private static String codes(PackResult packing) {
    return packing.diagnostics().stream()
        .map(each -> each.fault().code())
        .collect(Collectors.joining(" "));
  }
}
