package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Line;
import dev.narc.runtime.Markup;
import dev.narc.runtime.Span;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StylesTest {
  private static final String HAIL =
      """
      @style colour, face
      @var world.name = "[b]<i>x"
      {*face a&b}{*i: Hail}, {*colour "red]><": {*b: {world.name}}}{*face "\\""}{*break}C:\\new{*pause 1s}
      """;

  private static final Map<String, String> TAGS =
      Map.of("colour", "«{1}»{}«/»", "face", "({1}{2})");

  @Test
  void aNameThatLooksLikeMarkupStaysTextInEachKind() {
    Line line = Snippets.line(Snippets.world(HAIL));
    assertThat(line.text()).isEqualTo("Hail, [b]<i>x\nC:\\new");
    assertThat(line.render(Markup.HTML, TAGS))
        .isEqualTo(
            "(a&amp;b)<i>Hail</i>, «red]&gt;&lt;»<b>[b]&lt;i&gt;x</b>«/»(&quot;)<br>C:\\new");
    assertThat(line.render(Markup.BBCODE, TAGS))
        .isEqualTo("(a&b)[i]Hail[/i], «red><»[b][lb]b[rb]<i>x[/b]«/»()\nC:\\new");
    assertThat(line.render(Markup.TEXT_MESH_PRO, TAGS))
        .isEqualTo(
            "(a&b)<i>Hail</i>, «red]»<b>[b]<noparse><</noparse>i>x</b>«/»()\nC:<noparse>\\</noparse>new");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          {*italic: not} = {*i: not}
          {*br} = {*break}
          {@pause 1s} = {*pause 500ms}
          {i: not} = {*i: not}
          {*glow: not} = @style glow
          """)
  void aStyleThatIsWrittenAsOtherToolsDoGetsItsOwnForm(String slip, String form) {
    assertThat(Snippets.compile("Do " + slip + " go.").diagnostics().get(0).advice().text())
        .contains("`" + form + "`");
  }

  @Test
  void spansCountAsJavasStringsDo() {
    Line line = Snippets.line(Snippets.world("🐟 {*b: e\u0301{*i: 👩‍👧}}{*pause 2s}!"));
    assertThat(line.spans().toString()).isEqualTo("[b 3..10, i 5..10, pause 2000 10..10]");
    assertThat(line.spans().stream().map(Span::depth).toList()).containsExactly(0, 1, 0).inOrder();
    assertThat(line.millis()).isEqualTo(1000 + 50 * 8 + 2000);
  }

  @Test
  void aLineWithNoStylesAllocatesNothingBesideOnesThatHaveThem() {
    World world =
        Snippets.world(
            "@concept hi\nOne.\nTwo.\n{*i: Three.} {@if false}\n@concept bye\n{*b: Bye.}");
    Concept hi = world.concept("hi");
    Runnable lines =
        () -> {
          for (int i = 0; i < 1000; i++) {
            if (!world.say(world.player(), hi).spans().isEmpty()) {
              throw new AssertionError();
            }
          }
        };
    assertThat(Snippets.allocatedBy(lines)).isEqualTo(0);
  }

  @Test
  void aLineThatIsUnderWayKeepsItsStylesThroughASaveAndAPatchThatHasNone() {
    World world = Snippets.world("@on go\nme: Not {*i: now}.");
    world.signal("go").raiseOn(world.player());
    Line told = World.restore(Snippets.load("@on go\nme: Not now."), world.save()).poll().line();
    assertThat(told.text()).isEqualTo("Not now.");
    assertThat(told.spans().toString()).isEqualTo("[i 4..7]");
  }

  @Test
  void aCallWithAStyleAroundItStandsForTheLineThatItCalls() {
    Line line =
        Snippets.line(
            Snippets.world(
                "{*pause 1s} {*i: {#bye}}\n@concept bye\nBye. {@id bye} {@meta face sad}"));
    assertThat(line.parts().stream().map(Line.Part::id).toList()).containsExactly("bye");
    assertThat(line.metadata()).containsExactly("face", "sad");
  }

  /** What a save and a pack know a line by is in its id and its digest. */
  @Test
  void addingStylesChangesNoIdNoDigestAndNoWord() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      List<String> words =
          random.ints(1 + random.nextInt(6), 0, WORDS.size()).mapToObj(WORDS::get).toList();
      String frame =
          round % 2 == 0 ? "@style face\n%s" : "@style face\nHi.\n@on go\n#\n> %1$s {@label %1$s}";
      String plain = frame.formatted(String.join(" ", words));
      String styled = frame.formatted(styled(words, random));
      assertWithMessage("%s", styled).that(identities(styled)).isEqualTo(identities(plain));
    }
  }

  private static final List<String> WORDS =
      List.of(
          "Go",
          "now,",
          "3rd",
          "\\{",
          "{me}",
          "{~x|y z}",
          "{?1 one: a | other: b}",
          "{*cap: eel}",
          "🐟");

  private static String styled(List<String> words, Random random) {
    int split = random.nextInt(words.size());
    String text =
        split == 0
            ? String.join(" ", words)
            : styled(words.subList(0, split), random)
                + " "
                + styled(words.subList(split, words.size()), random);
    return List.of("%s", "{*i: %s}", "{*b:%s}", "{*face \"a}\"} %s", "%s {*face}", "%s{*face}")
        .get(random.nextInt(6))
        .formatted(text);
  }

  private static List<Object> identities(String source) {
    byte[] tables = Snippets.withoutErrors(source).tables(false).orElseThrow();
    Layout layout = TableFile.read(tables);
    List<Object> all = new ArrayList<>(List.of(Snippets.say(World.create(Tables.load(tables), 0))));
    for (int branch = 0; branch < layout.branches().size(); branch++) {
      all.add(layout.identities().get(branch));
      for (int line = layout.branches().firstLine(branch);
          line < layout.branches().firstLine(branch + 1);
          line++) {
        all.add(layout.lineId(branch, line) + " " + layout.lines().text(line));
      }
    }
    return all;
  }
}
