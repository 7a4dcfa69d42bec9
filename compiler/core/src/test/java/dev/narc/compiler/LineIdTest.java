package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Line;
import dev.narc.runtime.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The literal ids here were worked out from the manual by another program, and must never change.
 */
class LineIdTest {
  @Test
  void identicalLinesAreCounted() {
    assertThat(ids("Hello.\nHello."))
        .containsExactly("hi-gs6e3kxzbq6p", "hi-fzcm9dc435ja")
        .inOrder();
  }

  @Test
  void headersAreSpeltOneWay() {
    String declarations = "@var actor.gold = 0\n";
    for (String source :
        List.of(
            "#mara_gloomy_?you.noble_!a|b if me.gold - 1 > 3\nWell, {you}! \\{é\\}",
            "@for Mara\n# !B|A ?You.Noble GLOOMY IF ME.gold  –  1>3 [once]\n"
                + "  Well, {@once} {you}! \\{e\u0301\\} {@note hi} // so")) {
      assertThat(ids(declarations + source)).containsExactly("hi-n157wsfvztrg");
    }
  }

  @Test
  void aSharedBlockGoesByAllItsNames() {
    assertThat(ids("@concept zz, hi\nHello.")).containsExactly("hi-p7zrgq1w53gd");
  }

  @Test
  void aScriptsLinesGoByTheirSpeakerAndTheHeadersAbove() {
    World world =
        Snippets.world(
            "@on hurt, burnt\n#?b_?a\nME: Ow. {@lasts 0}\n## if now < 1\nplayer: Oh.\n| Oh.");
    world.signal("hurt").raiseOn(world.player());
    assertThat(world.poll().line().id()).isEqualTo("burnt-qd01tt9t0kw1");
    world.poll();
    assertThat(world.poll().line().id()).isAnyOf("burnt-yphwq7863c23", "burnt-nr0ewf3cj2y0");
  }

  @Test
  void idsAreAsciiInAnyScript() {
    assertThat(ids("@concept 再见\n#水手\n再见。")).containsExactly("line-1yfpk6r2ah1x");
  }

  @Test
  void movingLinesKeepsTheirIds() {
    assertThat(ids("#a\nOne.\nTwo.\n#b\nThree."))
        .containsExactlyElementsIn(ids("#b\nThree.\n#a\nTwo.\n#a [once]\nOne."));
  }

  @Test
  void pinningALineLeavesItsTwinAlone() {
    assertThat(ids("Hello. {@id First}\nHello."))
        .containsExactly("First", "hi-fzcm9dc435ja")
        .inOrder();
  }

  @Test
  void aPinnedIdMayNotBeAnotherLinesDerivedOne() {
    assertThat(
            Snippets.compile("Hello.\nBye. {@id hi-gs6e3kxzbq6p}")
                .diagnostics()
                .get(0)
                .fault()
                .code())
        .isEqualTo("N032");
  }

  @Test
  void theRuntimeReportsTheSameId() {
    assertThat(Snippets.line(Snippets.world("Hello.")).id()).isEqualTo("hi-gs6e3kxzbq6p");
  }

  @Test
  void aLineThatIsOnlyACallIsTheLineCalled() {
    Line line =
        Snippets.line(
            Snippets.world(
                "{#inner} {@id outer}\n@concept inner\nAye. {@id aye} {@meta Face grim} {@lasts 2s}"));
    assertThat(line.id()).isEqualTo("aye");
    assertThat(line.metadata()).containsExactly("face", "grim");
    assertThat(line.millis()).isEqualTo(2000);
    assertThat(line.parts()).hasSize(1);
  }

  @Test
  void aCallersOwnMarksWin() {
    Line line =
        Snippets.line(
            Snippets.world(
                "{#inner} {@meta face glad}\n@concept inner\nAye. {@meta face grim} {@meta hand up}"));
    assertThat(line.text()).isEqualTo("Aye.");
    assertThat(line.metadata()).containsExactly("face", "glad", "hand", "up");
  }

  @Test
  void anyOtherLineReportsItsParts() {
    Line line =
        Snippets.line(
            Snippets.world(
                "{~0|1|2}{#inner}{~0|1|2} {@id outer}\n@concept inner\n{~0|1|2} {@id in} {@meta a b}"));
    List<Integer> arms = line.text().chars().map(digit -> digit - '0').boxed().toList();
    assertThat(line.parts().stream().map(Line.Part::id).toList())
        .containsExactly("outer", "in")
        .inOrder();
    assertThat(line.parts().get(0).alternatives())
        .containsExactly(arms.get(0), arms.get(2))
        .inOrder();
    assertThat(line.parts().get(1).alternatives()).containsExactly(arms.get(1));
    assertThat(line.metadata()).isEmpty();
    assertThat(line.millis()).isEqualTo(1150);
  }

  private static List<String> ids(String source) {
    return Snippets.compile(source).project().orElseThrow().branches().stream()
        .flatMap(branch -> branch.lines().stream())
        .map(line -> line.id().text())
        .toList();
  }
}
