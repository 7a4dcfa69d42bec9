package dev.narc.bench;

import static java.util.stream.Collectors.joining;

import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** 45 exchanges with 5,000 weights, and a cast of 32, as plain data and as a narc project. */
@SuppressWarnings("ArrayRecordComponent") // Lists would slow the baseline, and none is compared.
final class SocialWorkload {
  static final int ACTORS = 32;
  static final int EXCHANGES = 45;
  static final int INTENTS = 9;
  private static final int WEIGHTS = 5_000;
  private static final int TAGS = 40;
  private static final int RELATIONS = 12;

  /**
   * How many numbers each actor has for each other: three networks, each followed by the beliefs
   * about it.
   */
  private static final int FEELINGS = 6;

  /** What a test reads, and how that is written with its index and its bound. */
  enum Kind {
    MY_TAG("me.t%s"),
    YOUR_TAG("you.t%s"),
    MY_RELATION("me.r%s(you)"),
    YOUR_RELATION("you.r%s(me)"),
    YOUR_ANY_RELATION("you.r%s(anyone)"),
    TIMES_BELOW("times(x%s, you, me) < %s"),
    FEELING_ABOVE("%s > %s"),
    FEELING_BELOW("%s < %s");

    private final String wording;

    Kind(String wording) {
      this.wording = wording;
    }
  }

  record Test(Kind kind, int index, int bound, boolean negated) {
    String written() {
      boolean felt = kind == Kind.FEELING_ABOVE || kind == Kind.FEELING_BELOW;
      return (negated ? "not " : "") + kind.wording.formatted(felt ? feeling(index) : index, bound);
    }
  }

  /**
   * A weight that adds its sign times a feeling or, if {@code feeling} is -1, times its amount,
   * when all its tests hold.
   */
  record Weight(int sign, int feeling, int amount, Test[] tests) {
    String written() {
      return (sign > 0 ? "+ " : "- ")
          + (feeling < 0 ? Integer.toString(amount) : SocialWorkload.feeling(feeling))
          + Stream.of(tests).map(Test::written).collect(joining(" and ", " if ", "\n"));
    }
  }

  final List<Weight[]> ofExchanges = new ArrayList<>();
  final List<Weight[]> ofIntents = new ArrayList<>();

  /** For each actor, a bit for each of a fifth of the tags. */
  final long[] tags = new long[ACTORS];

  /** For each actor and relation, a bit for each partner. A tenth are set. */
  final long[][] relations = new long[ACTORS][RELATIONS];

  final double[][][] feelings = new double[ACTORS][ACTORS][FEELINGS];

  /** For each pair of actors and each exchange, how often they have had it, which is always 0. */
  final int[][][] times = new int[ACTORS][ACTORS][EXCHANGES];

  private final Random random = new Random(1);

  /**
   * Makes a workload in which {@code shared} of the weights belong to intents, and the rest to
   * single exchanges.
   */
  SocialWorkload(int shared) {
    for (int i = 0; i < EXCHANGES; i++) {
      ofExchanges.add(weights((WEIGHTS - shared + i) / EXCHANGES));
    }
    for (int i = 0; i < INTENTS; i++) {
      ofIntents.add(weights((shared + i) / INTENTS));
    }
    for (int me = 0; me < ACTORS; me++) {
      tags[me] = random.ints(0, TAGS).distinct().limit(TAGS / 5).mapToLong(tag -> 1L << tag).sum();
      for (int you = 0; you < ACTORS; you++) {
        feelings[me][you] = random.ints(FEELINGS, -10, 11).asDoubleStream().toArray();
        for (int i = 0; i < RELATIONS; i++) {
          relations[me][i] |= me != you && random.nextInt(10) == 0 ? 1L << you : 0;
        }
      }
    }
  }

  static int intentOf(int exchange) {
    return exchange % INTENTS;
  }

  static String name(int actor) {
    return "a" + actor;
  }

  String source() {
    StringBuilder out = new StringBuilder();
    IntStream.range(0, FEELINGS / 2).forEach(i -> out.append("@network n" + i + " [-10..10]\n"));
    IntStream.range(0, RELATIONS).forEach(i -> out.append("@relation r" + i + "\n"));
    IntStream.range(0, TAGS).forEach(i -> out.append("@tag t" + i + "\n"));
    for (int i = 0; i < EXCHANGES; i++) {
      out.append("@exchange x" + i + " [intent i" + intentOf(i) + "]\n@want\n");
      Stream.of(ofExchanges.get(i)).map(Weight::written).forEach(out::append);
      out.append("#\nme: Well?\n");
    }
    for (int i = 0; i < INTENTS; i++) {
      out.append("@want i" + i + "\n");
      Stream.of(ofIntents.get(i)).map(Weight::written).forEach(out::append);
    }
    return out.toString();
  }

  void populate(World world) {
    List<Actor> actors =
        IntStream.range(0, ACTORS).mapToObj(i -> world.createActor(name(i))).toList();
    for (int me = 0; me < ACTORS; me++) {
      Actor actor = actors.get(me);
      bits(tags[me]).forEach(tag -> actor.tag("t" + tag));
      for (int i = 0; i < RELATIONS; i++) {
        String relation = "r" + i;
        bits(relations[me][i]).forEach(you -> actor.tag(world.relation(relation), actors.get(you)));
      }
      for (int you = 0; you < ACTORS; you++) {
        for (int i = 0; i < FEELINGS; i++) {
          actor.set(world.network("n" + i / 2 + belief(i)), actors.get(you), feelings[me][you][i]);
        }
      }
    }
  }

  private static IntStream bits(long word) {
    return IntStream.range(0, Long.SIZE).filter(bit -> (word >>> bit & 1) != 0);
  }

  private static String feeling(int index) {
    return "me.n" + index / 2 + "(you)" + belief(index);
  }

  private static String belief(int feeling) {
    return feeling % 2 == 0 ? "" : ".belief";
  }

  private Weight[] weights(int count) {
    return Stream.generate(this::weight).limit(count).toArray(Weight[]::new);
  }

  private Weight weight() {
    return new Weight(
        random.nextBoolean() ? 1 : -1,
        random.nextInt(10) == 0 ? someFeeling() : -1,
        1 + random.nextInt(5),
        Stream.generate(this::test).limit(1 + random.nextInt(3)).toArray(Test[]::new));
  }

  private Test test() {
    boolean not = random.nextInt(5) == 0;
    boolean either = random.nextBoolean();
    return switch (random.nextInt(10)) {
      case 0, 1 -> new Test(Kind.MY_TAG, random.nextInt(TAGS), 0, not);
      case 2, 3 -> new Test(Kind.YOUR_TAG, random.nextInt(TAGS), 0, not);
      case 4 -> new Test(Kind.MY_RELATION, random.nextInt(RELATIONS), 0, not);
      case 5 ->
          new Test(
              either ? Kind.YOUR_RELATION : Kind.YOUR_ANY_RELATION,
              random.nextInt(RELATIONS),
              0,
              not);
      case 6 -> new Test(Kind.TIMES_BELOW, random.nextInt(EXCHANGES), 1 + random.nextInt(3), false);
      default ->
          new Test(
              either ? Kind.FEELING_ABOVE : Kind.FEELING_BELOW,
              someFeeling(),
              random.nextInt(15) - 7,
              false);
    };
  }

  private int someFeeling() {
    return 2 * random.nextInt(FEELINGS / 2) + (random.nextInt(4) == 0 ? 1 : 0);
  }
}
