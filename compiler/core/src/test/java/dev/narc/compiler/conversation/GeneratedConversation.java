package dev.narc.compiler.conversation;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random project of menus, follow-ups and {@code go}. It keeps each branch's header as data, so
 * that a test can tell for itself what fits.
 *
 * <p>The game writes the tags {@code a} and {@code b}, and scripts write {@code c}. A {@code once}
 * never reads {@code c}, since what an unfinished script has itself written counts as holding.
 */
record GeneratedConversation(List<List<Branch>> blocks) {
  static final int BLOCKS = 4;

  private static final String DECLARATIONS =
      """
      @actor ann
      @actor bo
      @tag a, b, c
      @tag spoken [lasts 1 run]
      @clock run: run_began
      @var world.asked = 0
      @action ran(id: text)
      @on bitten [priority 1]
      me: Ow. {@lasts 700ms}
      @concept hi
      #a [once, id hi-a]
      Hello.
      # [cooldown 1 run, id hi-any]
      Hm.
      Wet. {@if b}
      """;

  /**
   * A branch.
   *
   * @param terms tags of the world, each perhaps after a {@code !}
   * @param gates what else can keep it out: options, and a condition
   * @param rest its steps, after a reply's words and its {@code ran}
   */
  record Branch(
      String id,
      boolean reply,
      List<String> terms,
      int priority,
      List<String> gates,
      List<String> options,
      String rest,
      List<Branch> followUps) {
    boolean holdsIn(World world) {
      return terms.stream()
          .allMatch(
              term -> world.has(world.tagNamed(term.replace("!", ""))) != term.startsWith("!"));
    }

    Branch with(List<String> otherTerms, String otherRest, List<Branch> others) {
      return new Branch(id, reply, otherTerms, priority, gates, options, otherRest, others);
    }

    String source(int depth) {
      List<String> all = new ArrayList<>(List.of("id " + id, "priority " + priority));
      all.addAll(options);
      gates.stream().filter(gate -> !gate.startsWith("if ")).forEach(all::add);
      String condition =
          gates.stream().filter(gate -> gate.startsWith("if ")).collect(Collectors.joining());
      return "%s%s %s %s\n%s~ ran(\"%s\")\n%s%s"
          .formatted(
              "#".repeat(depth),
              String.join("_", terms),
              condition,
              all,
              reply ? "> Say " + id + ". {@lasts 1s}\n" : "",
              id,
              rest,
              followUps.stream().map(each -> each.source(depth + 1)).collect(Collectors.joining()));
    }
  }

  static GeneratedConversation of(long seed) {
    Random random = new Random(seed);
    return new GeneratedConversation(
        IntStream.range(0, BLOCKS)
            .mapToObj(block -> contest(random, block, "b" + block, 1))
            .toList());
  }

  private static List<Branch> contest(Random random, int block, String above, int depth) {
    return IntStream.range(0, 2 + random.nextInt(3))
        .mapToObj(i -> branch(random, block, above + "-" + i, depth))
        .toList();
  }

  private static Branch branch(Random random, int block, String id, int depth) {
    boolean reply = random.nextInt(depth == 1 ? 2 : 4) > 0;
    List<String> gates =
        pick(
            random,
            List.of(
                List.of(),
                List.of(),
                List.of(),
                List.of("once"),
                List.of("once each"),
                List.of("cooldown 3s"),
                List.of("cooldown 1 run"),
                List.of("chance 60%"),
                List.of("if roll > 30"),
                List.of("if not seen.hi-a"),
                List.of("if world.asked < 3")));
    List<String> options = new ArrayList<>();
    if (random.nextBoolean()) {
      options.add(reply ? "shown" : "after 4s");
    }
    options.addAll(
        pick(
            random,
            List.of(
                List.of(),
                List.of("resume 20s"),
                List.of("while", "resume 20s"),
                List.of("patience 10s", "channel radio"))));
    String rest =
        pick(
            random,
            List.of(
                "", "~ tag world c for 2s\n", "~ untag world c [after 1s]\n", "~ tag me spoken\n"));
    rest += random.nextInt(4) > 0 ? "me: After " + id + ". {@lasts 1s}\n" : "";
    boolean followed = depth < 3 && random.nextInt(depth + 1) == 0;
    // Only a reply goes back, so that no script goes round by itself.
    int next = reply ? random.nextInt(BLOCKS) : block + 1;
    if (!followed && next < BLOCKS && random.nextBoolean()) {
      rest += "~ go s" + next + "\n";
    }
    return new Branch(
        id,
        reply,
        terms(random, gates),
        random.nextInt(6) == 0 ? 4 : 5,
        gates,
        options,
        rest,
        followed ? contest(random, block, id, depth + 1) : List.of());
  }

  private static List<String> terms(Random random, List<String> gates) {
    boolean once = gates.stream().anyMatch(gate -> gate.startsWith("once"));
    return pick(
        random,
        List.of(
            List.of(),
            List.of(),
            List.of(),
            List.of("a"),
            List.of("!a"),
            List.of("b"),
            List.of("a", "!b"),
            List.of(once ? "!b" : "c"),
            List.of(once ? "b" : "!c")));
  }

  private static <T> T pick(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Returns the project after a patch that moves, removes, adds and changes branches. */
  GeneratedConversation edited(Random random) {
    return new GeneratedConversation(
        IntStream.range(0, BLOCKS)
            .mapToObj(block -> edited(random, block, blocks.get(block)))
            .toList());
  }

  private static List<Branch> edited(Random random, int block, List<Branch> contest) {
    List<Branch> result = new ArrayList<>();
    for (Branch each : contest) {
      if (random.nextInt(8) > 0 || result.isEmpty()) {
        result.add(
            each.with(
                random.nextInt(5) == 0 ? terms(random, each.gates) : each.terms,
                random.nextInt(8) == 0 ? "me: Also this. {@lasts 1s}\n" + each.rest : each.rest,
                edited(random, block, each.followUps)));
      }
    }
    if (!contest.isEmpty() && random.nextInt(3) == 0) {
      result.add(branch(random, block, "new-" + random.nextInt(Integer.MAX_VALUE), 3));
    }
    Collections.shuffle(result, random);
    return result;
  }

  /** Returns the branches that compete with one, itself included. */
  List<Branch> contestOf(String id) {
    return blocks.stream()
        .flatMap(GeneratedConversation::contests)
        .filter(contest -> contest.stream().anyMatch(each -> each.id.equals(id)))
        .findFirst()
        .orElseThrow();
  }

  Branch branch(String id) {
    return contestOf(id).stream().filter(each -> each.id.equals(id)).findFirst().orElseThrow();
  }

  private static Stream<List<Branch>> contests(List<Branch> contest) {
    return Stream.concat(
        Stream.of(contest), contest.stream().flatMap(each -> contests(each.followUps)));
  }

  String source() {
    StringBuilder source = new StringBuilder(DECLARATIONS);
    for (int block = 0; block < BLOCKS; block++) {
      source.append("@on s").append(block).append('\n');
      source.append(
          block % 2 == 0
              ? ""
              : "# [also]\n~ set world.asked = 4 - world.asked\n#b [also]\n~ cancel s0\n");
      blocks.get(block).forEach(each -> source.append(each.source(1)));
    }
    return source.toString();
  }

  byte[] tables() {
    return Snippets.withoutErrors(source()).tables(false).orElseThrow();
  }
}
