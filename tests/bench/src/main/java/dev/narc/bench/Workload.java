package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated dialogue: concepts of 100 branches of 3 lines. */
final class Workload {
  static final int CONCEPTS = 333;
  static final List<String> TAGS = IntStream.range(0, 40).mapToObj(i -> "trait" + i).toList();

  static final int BRANCHES = 100;
  static final int REQUESTS = 1 << 14;
  static final int SPEAKERS = 16;
  private static final int LINES = 3;
  private static final int TAGS_OF_SPEAKER = 8;
  private static final List<String> WORDS =
      List.of(
          ("the a my your old cold tide rope lamp harbour bread goat bell rain road never always"
                  + " keeps takes mends sold lost found before after under with again today")
              .split(" "));

  record Branch(List<String> tags, List<String> lines) {
    String written(String first, String others) {
      return "#"
          + String.join("_", tags)
          + "\n"
          + first
          + String.join("\n" + others, lines)
          + "\n\n";
    }
  }

  private Workload() {}

  static String concept(int number) {
    return "concept" + number;
  }

  static String signal(int number) {
    return "signal" + number;
  }

  /** Returns a number below the bound for each request. */
  static IntStream randomOrder(int bound) {
    return new Random(bound).ints(REQUESTS, 0, bound);
  }

  /** Returns a speaker for each request. */
  static Actor[] speakers(World world, int count, IntFunction<List<String>> tags) {
    return randomOrder(count)
        .mapToObj(
            number -> {
              Actor actor = world.createActor("speaker" + number);
              tags.apply(number).forEach(actor::tag);
              return actor;
            })
        .toArray(Actor[]::new);
  }

  static List<String> tagsOfSpeaker(int speaker) {
    return someTags(new Random(1000L * speaker + 1), TAGS_OF_SPEAKER);
  }

  static void writeNarc(Path folder, int concepts) throws IOException {
    Files.createDirectories(folder);
    for (int concept = 0; concept < concepts; concept++) {
      StringBuilder text = new StringBuilder();
      branches(concept).forEach(branch -> text.append(branch.written("", "")));
      Files.writeString(folder.resolve(concept(concept) + ".txt"), text);
    }
  }

  /**
   * Returns source that has each concept's branches twice: as a concept, and as a response. The
   * first branch always fits, so a line always comes.
   */
  static String twins(int concepts, int size) {
    StringBuilder text = new StringBuilder();
    for (int concept = 0; concept < concepts; concept++) {
      List<Branch> branches = branches(concept).subList(0, size);
      branches.set(0, new Branch(List.of(), branches.get(0).lines()));
      text.append("@concept ").append(concept(concept)).append('\n');
      branches.forEach(branch -> text.append(branch.written("", "")));
      text.append("@on ").append(signal(concept)).append('\n');
      branches.forEach(branch -> text.append(branch.written("me: ", "| ")));
    }
    return text.toString();
  }

  /** Returns a source file that breaks each limit of the compiler. */
  static Map<String, String> pastEachLimit() {
    int mebibytes = 64 << 20;
    Map<String, String> sources = new LinkedHashMap<>();
    sources.put("a file of over 64 MiB", "Hello.\n".repeat(mebibytes / 7 + 1));
    sources.put("a line of 64 MiB", "x".repeat(mebibytes));
    sources.put("30,000 nested braces", "{~".repeat(30_000));
    sources.put("60,000 nested parentheses", "{" + "(".repeat(60_000));
    sources.put(
        "a chain of 10,000 calls",
        IntStream.range(0, 10_000)
            .mapToObj(i -> "@concept c" + i + "\n{#c" + (i + 1) + "}\n")
            .collect(Collectors.joining("", "", "@concept c10000\nEnd.")));
    sources.put("a weight of two billion", "Hello. {@weight 2000000000}");
    return sources;
  }

  static List<Branch> branches(int concept) {
    Random random = new Random(7919L * concept);
    List<Branch> branches = new ArrayList<>();
    while (branches.size() < BRANCHES) {
      List<String> lines = lines(random);
      branches.add(new Branch(someTags(random, 1 + random.nextInt(4)), lines));
    }
    return branches;
  }

  static List<String> lines(Random random) {
    return IntStream.range(0, LINES).mapToObj(i -> sentence(random)).toList();
  }

  private static String sentence(Random random) {
    return random
        .ints(6 + random.nextInt(3), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" ", "Well, ", "."));
  }

  private static List<String> someTags(Random random, int count) {
    List<String> shuffled = new ArrayList<>(TAGS);
    Collections.shuffle(shuffled, random);
    return List.copyOf(shuffled.subList(0, count));
  }
}
