package dev.narc.bench;

import static java.util.stream.Collectors.joining;

import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A project of 45 exchanges and 5,000 weights, and a cast of 32 for it. */
final class Court {
  static final int ACTORS = 32;
  private static final int EXCHANGES = 45;
  private static final int WEIGHTS = 5_000;
  private static final int INTENTS = 9;
  private static final int TAGS = 40;
  private static final int NETWORKS = 3;
  private static final int RELATIONS = 12;

  private final Random random = new Random(1);

  private Court() {}

  /** Returns source in which so many weights are shared by an intent, and the rest by nothing. */
  static String source(int shared) {
    Court court = new Court();
    StringBuilder out = new StringBuilder();
    IntStream.range(0, NETWORKS).forEach(i -> out.append("@network n" + i + " [-10..10]\n"));
    IntStream.range(0, RELATIONS).forEach(i -> out.append("@relation r" + i + "\n"));
    IntStream.range(0, TAGS).forEach(i -> out.append("@tag t" + i + "\n"));
    for (int i = 0; i < EXCHANGES; i++) {
      out.append("@exchange x" + i + " [intent i" + i % INTENTS + "]\n@want\n");
      court.weights(out, (WEIGHTS - shared + i) / EXCHANGES);
      out.append("#\nme: Well?\n");
    }
    for (int i = 0; i < INTENTS; i++) {
      out.append("@want i" + i + "\n");
      court.weights(out, (shared + i) / INTENTS);
    }
    return out.toString();
  }

  private void weights(StringBuilder out, int count) {
    for (int i = 0; i < count; i++) {
      out.append(random.nextBoolean() ? "+ " : "- ");
      out.append(random.nextInt(10) == 0 ? feeling() : Integer.toString(1 + random.nextInt(5)));
      out.append(
          Stream.generate(this::test)
              .limit(1 + random.nextInt(3))
              .collect(joining(" and ", " if ", "\n")));
    }
  }

  private String test() {
    String not = random.nextInt(5) == 0 ? "not " : "";
    return switch (random.nextInt(10)) {
      case 0, 1 -> not + "me.t" + random.nextInt(TAGS);
      case 2, 3 -> not + "you.t" + random.nextInt(TAGS);
      case 4 -> not + "me.r" + random.nextInt(RELATIONS) + "(you)";
      case 5 ->
          not + "you.r" + random.nextInt(RELATIONS) + (random.nextBoolean() ? "(me)" : "(anyone)");
      case 6 -> "times(x" + random.nextInt(EXCHANGES) + ", you, me) < " + (1 + random.nextInt(3));
      default -> feeling() + (random.nextBoolean() ? " > " : " < ") + (random.nextInt(15) - 7);
    };
  }

  private String feeling() {
    return "me.n" + random.nextInt(NETWORKS) + "(you)" + (random.nextInt(4) == 0 ? ".belief" : "");
  }

  /**
   * Gives each actor a fifth of the tags, feelings about everyone, and a tenth of the relations.
   */
  static void populate(World world) {
    Random random = new Random(2);
    List<Actor> actors =
        IntStream.range(0, ACTORS).mapToObj(i -> world.createActor("a" + i)).toList();
    for (Actor me : actors) {
      random.ints(0, TAGS).distinct().limit(TAGS / 5).forEach(tag -> me.tag("t" + tag));
      for (Actor you : actors) {
        for (int i = 0; i < NETWORKS; i++) {
          me.set(world.network("n" + i), you, random.nextInt(21) - 10);
          me.set(world.network("n" + i + ".belief"), you, random.nextInt(21) - 10);
        }
        IntStream.range(0, RELATIONS)
            .filter(unused -> random.nextInt(10) == 0)
            .forEach(i -> me.tag(world.relation("r" + i), you));
      }
    }
  }
}
