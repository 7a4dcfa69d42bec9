package dev.narc.compiler.pin;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.Snippets;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pins generated files that are typed in every awkward way. */
class PinsTest {
  private static final int FILES = 300;
  private static final List<String> WORDS =
      List.of(
          "Hello.",
          "Hello.",
          "👩‍👩‍👧 é e\u0301 你好 𝒳",
          "ends in \\",
          "ends in \\\\",
          "a \\{@id brace\\}",
          "see http://x/ or /",
          "not \\// a comment",
          "{~Well|So {~a|}|} then",
          "{?world.n 1: one | other: # more}",
          "{world.n}",
          "unseen\u200B");

  @Test
  void pinningChangesNothingButTheMarks() {
    for (int seed = 0; seed < FILES; seed++) {
      String source = new AwkwardFileGenerator(new Random(seed)).file();
      Project before = compile(source);
      String pinned = new String(FilePins.missingFrom(before).get(0).applied(), UTF_8);
      Project after = compile(pinned);

      String why = "seed " + seed + ":\n" + pinned;
      assertWithMessage(why)
          .that(pinned.replaceAll(" \\{@id [a-z.]+-\\w{12}}", ""))
          .isEqualTo(source);
      assertWithMessage(why).that(FilePins.missingFrom(after)).isEmpty();
      assertWithMessage(why).that(names(after)).isEqualTo(names(before));

      World old = World.create(tables(before), seed);
      assertWithMessage(why).that(play(World.create(tables(after), seed))).isEqualTo(play(old));
      World restored = World.restore(tables(after), old.save());
      assertWithMessage(why).that(play(restored)).isEqualTo(play(old));
    }
  }

  @Test
  void theMarkGoesBeforeTrailingSpacesAndComments() {
    Project project = compile("A. {@once}\t \r\nB.  // why\r\n");
    assertThat(new String(FilePins.missingFrom(project).get(0).applied(), UTF_8))
        .matches("A\\. \\{@once} \\{@id hi-\\w+}\t \r\nB\\. \\{@id hi-\\w+}  // why\r\n");
  }

  /** Returns each line's id and text, and what saves know each branch by. */
  private static List<Object> names(Project project) {
    List<Object> names = new ArrayList<>();
    for (FlatBranch flatBranch : FlatBranch.allOf(project)) {
      Stream.concat(Stream.of(flatBranch.head()), flatBranch.pools().stream())
          .forEach(branch -> names.add(List.of(branch.keys(), branch.key())));
      flatBranch.lines().forEach(line -> names.add(List.of(line.id().text(), line.text())));
    }
    return names;
  }

  private static List<String> play(World world) {
    List<String> heard = new ArrayList<>();
    for (int round = 0; round < 4; round++) {
      Line line = Snippets.line(world);
      heard.add(line == null ? "" : line.id() + " " + line.text());
      heard.addAll(Snippets.raise(world, "knock"));
      world.advance(60_000);
      heard.addAll(Snippets.events(world));
    }
    return heard;
  }

  private static Tables tables(Project project) {
    return Tables.load(Lowering.lower(project, false));
  }

  private static Project compile(String source) {
    return Snippets.withoutErrors(source).project().orElseThrow();
  }

  private static final class AwkwardFileGenerator {
    private final Random random;
    private final List<String> lines = new ArrayList<>();

    AwkwardFileGenerator(Random random) {
      this.random = random;
    }

    String file() {
      lines.addAll(List.of("#", "Never pinned.", "{#other}", "Well, {#other}"));
      pool("");
      lines.addAll(List.of("", "#?sailor // 🙂"));
      pool("");
      lines.addAll(List.of("@var world.n = 2", "@concept other"));
      pool("");
      lines.addAll(List.of("@on knock", "#"));
      script();
      lines.add("##");
      script();
      lines.addAll(List.of("@emotion fear [0..10]", "@talk chat [fear 3]", "@node start -> end"));
      script();
      lines.addAll(List.of("@pick", "Boo. {@feel fear +1}"));
      pool("");
      lines.add("@node end [fear 1]");
      script();
      String ending = any("\n", "\r\n", "\r", "mixed");
      StringBuilder file = new StringBuilder(any("", "\uFEFF"));
      for (int i = 0; i < lines.size(); i++) {
        String end = ending.equals("mixed") ? any("\n", "\r\n", "\r") : ending;
        file.append(lines.get(i)).append(i < lines.size() - 1 ? end : any("", end));
      }
      return file.toString();
    }

    private void script() {
      line(any("me: ", "me:", "me："));
      pool(any("| ", "|"));
    }

    private void pool(String lead) {
      for (int left = random.nextInt(3); left >= 0; left--) {
        line(lead);
      }
    }

    private void line(String lead) {
      lines.add(
          any("", "", "\t", "  ")
              + lead
              + any("", "", "{@note 😬 // aside} ")
              + WORDS.get(random.nextInt(WORDS.size()))
              + any("", "", " {@once}", " {@weight 2} more", " {@id own" + lines.size() + "}")
              + any("", "", " ", "\t\u00A0", "\u3000\uFEFF", " // {@id not} 🙂 ", "\t//"));
    }

    private String any(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
