package dev.narc.compiler.progress;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.since.SaveLosses;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SinceTest {
  private static final Pattern MEND =
      Pattern.compile("`(\\{@id [^`]+}|\\[id [^`]+]|@\\w+ [^`]+\\[was [^`]+])`");

  /** A semicolon ends a line of source, and the hint's mend goes in the place of the star. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          #?a [once]; Old.                      ! #?b [once]; New. *                     ! N401 1
          @on go; #?a [once]; me: Old.          ! @on go; #?b [once]; me: New. *         ! N401 2
          #?a [once, id x]; Old.                ! #?b [once] *; New.                     ! N401 1
          Od. {@once}; End.                     ! Old. {@once} *; New.; End.             ! N402 1
          #?hero; Hail.                         ! #?champion; Hail.; *                   ! N403 1
          @concept bye; Bye.                    ! @concept farewell; Bye.; *             ! N403 2
          @concept c; # [id a]; Hi.; #seen.a; Ho. ! @concept c; # *; Hi. ! N403 2
          @on hurt; me: Ow.                     ! @on wounded; me: Ow.; *                ! N403 1
          """)
  void theMendThatIsNamedEndsTheLoss(String before, String after, String expected) {
    // The tags are declared in both, so that only what a row is about goes.
    String tags = before.contains("?a") ? "; @tag a, b" : "";
    List<Diagnostic> losses = since(before + tags, after.replace("*", "") + tags);
    assertThat(brief(losses)).containsExactly(expected);
    String mend =
        MEND.matcher(losses.get(0).advice().text()).results().findFirst().orElseThrow().group(1);
    assertThat(since(before + tags, after.replace("*", mend) + tags)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          @var world.a = 0                            ! @var world.b = 0                            ! N403 1
          @actor mara; @place inn                     ! @actor mara; @place tavern                  ! N403 2
          @var world.a = 0                            ! @var world.a = 0 [0..5]                     ! N405 1
          @tag a, b                                   ! @trait t: a, b                              ! N405 1
          @place a; @place b                          ! @place a; @place b in a                     ! N405 2
          @network awe                                ! @network fear                               ! N405 1
          @point p; @slot s: a [permanent]            ! @point p; @slot s: a                        ! N405 1
          @exchange x; #; me: Hi.                     ! @exchange x [about them]; #; me: Hi.        ! N405 2
          @talk t; @node a; me: Hi.                   ! @talk t; @node b; me: Hi.                   ! N405 1
          @signal s                                   ! @concept s; Hi.                             ! N405 2
          @on s; me: One.; me: Two.                   ! @on s; me: One.; you: Two.                  ! N404 2
          @concept c; # [id a]; Hi.; #seen.a; Ho. ! @concept c; # [id b]; Hi.; #seen.b; Ho. ! N403 2
          @concept c; # [id a]; Hi. ! @concept c; # [id b]; Hi.; # if times(b) > 1; Ho. ! N403 2
          @concept c; # [id a, once]; Hi.; #seen.a; Ho. ! @concept c; # [id b, once]; Hi.; #seen.b; Ho. ! N401 2
          @clock run: began ! @tag a; @clock trip: left; @signal began ! N405 3
          @kind k: a, b; @var world.x = "a" [k] ! @kind k: a; @var world.x = "a" [k] ! N405 2
          @on s; #; ~ sound("a"); ##; > {@label Yes} ! @on s; #x; me: Hi. ! N404 1
          @signal s(n: number); @on s; ~ wait 1s      ! @signal s(n: text); @on s; ~ wait 1s        ! N404 3
          """)
  void eachKindOfLossIsListedAtItsLine(String before, String after, String expected) {
    assertThat(brief(since(before, after))).containsExactly(expected);
  }

  @Test
  void barksComeAndGoInSilence() {
    assertThat(
            since(
                "@tag a, b; #a; Old.; @on s; #a; me: Old.; #; me: Kept.",
                "@tag a, b; #b; New.; @on s; #; me: Kept."))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          @concept c; # [id a]; Hi. ! @concept c; # [id b]; Hi.
          @on s [deal order]; #; > Hi. {@label Greet} ! @on s [deal order]; #; > Hi. {@label Wave}
          @on s; #; me: Well?; ##; > Yes. ! @on s; #; me: Well?; ##; > No.; ##; > Yes.
          @on s; #; > Yes.; #; > {@label Go}; ~ sound("door") ! @on s; #; > Yes.
          @kind k: a "A"; @var world.x = "a" [k] ! @kind j: a "Ay", b; @var world.x = "a" [j]
          @clock run: began ! @clock day: dawn; @clock run: began
          @clock run: began ! @clock trip: began
          """)
  void theseEditsOfAStoryLoseNothing(String before, String after) {
    assertThat(brief(since(before, after))).isEmpty();
  }

  private static List<String> brief(List<Diagnostic> losses) {
    return losses.stream()
        .map(each -> each.fault().code() + " " + each.span().line().number())
        .toList();
  }

  private static List<Diagnostic> since(String before, String after) {
    Layout shipped =
        TableFile.read(Snippets.compile(before.replace("; ", "\n")).tables(false).orElseThrow());
    return SaveLosses.of(
        shipped,
        "shipped.narc",
        Snippets.compile(after.replace("; ", "\n")).project().orElseThrow(),
        Set.of());
  }
}
