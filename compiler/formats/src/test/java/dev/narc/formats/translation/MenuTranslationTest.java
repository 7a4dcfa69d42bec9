package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.translation.TranslatableText;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MenuTranslationTest {
  private static final String SHOP =
      """
      @kind ware: lamp "the lamp", rope
      @kind phase: early, late
      @var world.offer = "lamp" [ware]
      @on talk_to
      me: Try {world.offer}. {@if not rain}
      ~ go shop
      @on shop
      #
      > I'll take it now. {@label Buy that thing} {@note curt}
      #
      > {@label Leave}
      me: Bye.
      """;

  @ParameterizedTest
  @EnumSource
  void labelsAndShownKindsAreUnitsAndAWordlessReplyIsNot(TranslationFormat format) {
    TranslationFixture files = new TranslationFixture(format);
    String file = files.export(SHOP, translated(files));
    assertThat(files.packed(SHOP, file).values())
        .containsExactly(
            "THE LAMP",
            "ROPE",
            "TRY {WORLD.OFFER}.",
            "I'LL TAKE IT NOW.",
            "BUY THAT THING",
            "LEAVE",
            "BYE.");
    assertThat(files.read(file)).hasSize(7);
    assertThat(files.markup(file)).contains("label for a reply with no words");
  }

  @ParameterizedTest
  @EnumSource
  void aLabelAndItsWordsOutliveEditsOfEachOther(TranslationFormat format) {
    TranslationFixture files = new TranslationFixture(format);
    assertThat(files.summary(files.export(SHOP.replace("it now.", "it now!"), translated(files))))
        .containsAtLeast(
            "I'll take it now! > I'LL TAKE IT NOW. NEEDS_REVIEW",
            "Buy that thing > BUY THAT THING CURRENT");
    assertThat(
            files.summary(
                files.export(SHOP.replace("that thing", "that thing!"), translated(files))))
        .containsAtLeast(
            "I'll take it now. > I'LL TAKE IT NOW. CURRENT",
            "Buy that thing! > BUY THAT THING NEEDS_REVIEW");
    assertThat(files.summary(files.export(SHOP.replace("the lamp", "a lamp"), translated(files))))
        .contains("a lamp > THE LAMP NEEDS_REVIEW");
  }

  @ParameterizedTest
  @EnumSource
  void aLabelThatBecomesWordsNeedsReview(TranslationFormat format) {
    TranslationFixture files = new TranslationFixture(format);
    assertThat(
            files.summary(files.export(SHOP.replace("{@label Leave}", "Leave"), translated(files))))
        .contains("Leave > LEAVE NEEDS_REVIEW");
  }

  @Test
  void aTranslatorIsToldWhatEachIsFor() {
    assertThat(context("Buy that thing"))
        .containsAtLeast(
            "when: a menu's label for \"I'll take it now.\", in @on shop",
            "line before: me: Try {world.offer}.",
            "writer's note: curt");
    assertThat(context("I'll take it now."))
        .contains("when: a reply that a menu shows as \"Buy that thing\", in @on shop");
    assertThat(context("Bye.")).contains("line before: player: (chooses \"Leave\")");
    assertThat(context("the lamp"))
        .containsExactly("when: wherever a line shows this `ware`, as in \"Try {world.offer}.\"");
    assertThat(context("Try {world.offer}."))
        .contains("when: @on talk_to {@if not rain}; {world.offer} is one of lamp, rope");
  }

  private static String translated(TranslationFixture files) {
    return files.translated(SHOP, text -> text.toUpperCase(Locale.ROOT));
  }

  private static List<String> context(String text) {
    return TranslatableText.allOf(TranslationFixture.project(SHOP)).stream()
        .filter(each -> each.text().equals(text))
        .flatMap(each -> ContextField.allOf(each).stream())
        .toList();
  }
}
