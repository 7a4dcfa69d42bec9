package dev.narc.compiler.reference;

import static net.jqwik.api.Arbitraries.frequencyOf;
import static net.jqwik.api.Arbitraries.integers;
import static net.jqwik.api.Arbitraries.just;
import static net.jqwik.api.Arbitraries.oneOf;
import static net.jqwik.api.Combinators.combine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/**
 * Generates projects that use all that bears on choosing a line, with few enough tags that branches
 * collide.
 */
final class ConceptProjectGenerator {
  /** Tags that fall in three words of a tag set, two of them on one bit of a signature. */
  static final List<String> TAGS = List.of("t0", "t1", "t31", "t32", "t33", "t65");

  static final List<String> ACTORS = List.of("ann", "bo", "player");
  static final List<String> PLACES = List.of("inn", "village");
  static final int CONCEPTS = 4;

  private static final String DECLARATIONS =
      IntStream.range(0, 72).mapToObj(i -> "t" + i).collect(Collectors.joining(", ", "@tag ", "\n"))
          + """
          @actor ann
          @actor bo
          @place inn
          @place village
          @var actor.n = 0
          @var world.n = 0
              @var actor.mood = "Calm"
          @define middling = me.n > 0 and 3 > me.n
              @define zero = has(me.n) and me.n == 0
              @define rich = me.n >= 2 or t1
          @define envied = you.n < me.n and not you.t0
          """;

  private ConceptProjectGenerator() {}

  static Arbitrary<String> projects() {
    List<Arbitrary<String>> blocks = new ArrayList<>();
    for (int concept = 0; concept < CONCEPTS; concept++) {
      blocks.add(block("c" + concept, concept, concept == 0 ? 40 : 6));
    }
    blocks.add(block("c1, c2", 2, 3));
    blocks.add(sometimes(just("@set ties = uniform\n")));
    return combine(blocks).as(all -> numberLines(DECLARATIONS + String.join("", all)));
  }

  /** Gives each line a text of its own, so that equal output means an equal choice. */
  private static String numberLines(String source) {
    int[] count = {0};
    return source
        .lines()
        .map(line -> line.replace("LINE", "line" + count[0]++))
        .collect(Collectors.joining("\n"));
  }

  private static Arbitrary<String> block(String names, int level, int mostBranches) {
    Arbitrary<String> body =
        frequencyOf(
            Tuple.of(12, joined(line(level), 1, 5, "\n").map(lines -> "]\n" + lines)),
            Tuple.of(1, just("] [silent]")));
    Arbitrary<String> branch =
        combine(header(), options(), body, sometimes(action()))
            .as(
                (header, options, lines, action) ->
                    header + " [" + options + lines + "\n" + action);
    return joined(branch, 1, mostBranches, "\n")
        .map(all -> "@concept " + names + "\n" + all + "\n");
  }

  private static Arbitrary<String> header() {
    Arbitrary<String> tag = Arbitraries.of(TAGS);
    Arbitrary<String> atom =
        frequencyOf(
            Tuple.of(8, tag),
            Tuple.of(
                3,
                combine(Arbitraries.of("me.", "you.", "world.", "here.", "ann."), tag)
                    .as(String::concat)),
            Tuple.of(1, Arbitraries.of("ann", "inn", "rich", "envied", "middling", "zero")));
    Arbitrary<String> term =
        combine(
                frequencyOf(Tuple.of(3, just("")), Tuple.of(1, Arbitraries.of("!", "?"))),
                frequencyOf(Tuple.of(5, atom), Tuple.of(1, joined(atom, 2, 3, "|"))))
            .as(String::concat);
    Arbitrary<String> test =
        Arbitraries.of(
            "me.n < 2",
            "world.n >= 1",
            "you.n == me.n",
            "not rich",
            "me.n == 1",
            "me.n == 2",
            "me.n != 1",
            "-1 < me.n",
            "you.n <= 1",
            "you.n == 2",
            "me.mood == \"calm\"",
            "me.mood == \"CROSS\"",
            "you.mood == \"cross\"",
            "me.mood != \"Cross\"",
            "has(me.mood)",
            "roll <= 30",
            "roll > 60",
            "(t0 or me.n == 1)",
            "times(c1) < 3",
            "times(c0, me, you) < 2",
            "since(c2, me) >= 30s");
    return combine(
            joined(term, 0, 4, "_"),
            oneOf(just(""), joined(test, 1, 2, " and ").map(" if "::concat)))
        .as((terms, condition) -> "#" + terms + condition);
  }

  private static Arbitrary<String> options() {
    return combine(
            List.of(
                sometimes(Arbitraries.of("priority 4", "priority 6")),
                sometimes(Arbitraries.of("once", "once each")),
                sometimes(Arbitraries.of("cooldown 10s", "cooldown 30s each", "cooldown 0")),
                sometimes(Arbitraries.of("deal order", "deal loop", "deal hold", "deal random")),
                sometimes(Arbitraries.of("chance 30%", "chance 80%", "final")),
                sometimes(Arbitraries.of("boost 1", "boost -2", "boost 3")),
                sometimes(Arbitraries.of("recency 0", "recency 7s", "recency 5min"))))
        .as(all -> all.stream().filter(each -> !each.isEmpty()).collect(Collectors.joining(", ")));
  }

  private static Arbitrary<String> line(int level) {
    Arbitrary<String> call =
        level + 1 == CONCEPTS
            ? just("end")
            : combine(
                    integers().between(level + 1, CONCEPTS - 1),
                    Arbitraries.of("", "", " to bo", " to you"))
                .as((concept, to) -> "{#c" + concept + to + "}");
    Arbitrary<String> extra =
        oneOf(call, Arbitraries.of("{you}", "{me.n}"), call.map(each -> "{~a|b|" + each + "}"));
    Arbitrary<String> text =
        frequencyOf(
            Tuple.of(5, just("LINE")),
            Tuple.of(3, joined(extra, 1, 3, " ").map("LINE "::concat)),
            Tuple.of(1, call));
    return combine(
            text,
            sometimes(
                Arbitraries.of(" {@once}", " {@weight 2}", " {@weight 4} {@once}", " {@weight 3}")))
        .as(String::concat);
  }

  private static Arbitrary<String> action() {
    return Arbitraries.of(
        "~ set me.n += 1",
        "~ set you.n = 0",
        "~ unset me.n",
        "~ set world.n = me.n",
        "~ tag me t31 for 20s",
        "~ tag world t1",
        "~ untag world t1");
  }

  private static Arbitrary<String> sometimes(Arbitrary<String> text) {
    return frequencyOf(Tuple.of(4, just("")), Tuple.of(1, text));
  }

  private static Arbitrary<String> joined(
      Arbitrary<String> part, int least, int most, String glue) {
    return part.list().ofMinSize(least).ofMaxSize(most).map(parts -> String.join(glue, parts));
  }
}
