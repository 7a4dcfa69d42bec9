package dev.narc.compiler.proof;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A small project whose branches depend on each other by {@code seen}. Each has an id, which is
 * also the text of its line, and each block has one branch, so that the game decides the order of
 * play.
 */
final class GeneratedStory {
  final List<String> ids = new ArrayList<>();
  final List<String> signals = new ArrayList<>();
  final List<String> concepts = new ArrayList<>();

  /** The signals that cancel a script. */
  final List<String> cancels = new ArrayList<>();

  final String source;

  private final Random random;
  private final StringBuilder out =
      new StringBuilder("@actor ann\n@actor bo\n@on bark [priority 1]\nme: ow\n");

  GeneratedStory(Random random) {
    this.random = random;
    int size = 4 + random.nextInt(2);
    boolean hasMenu = random.nextInt(3) == 0;
    for (int i = 0; i < size; i++) {
      ids.add("b" + i);
    }
    for (int i = hasMenu ? 3 : 0; i < size; i++) {
      (random.nextInt(3) == 0 ? concepts : signals).add("on-b" + i);
    }
    List.copyOf(concepts).forEach(this::addConcept);
    List.copyOf(signals).forEach(this::addResponse);
    if (hasMenu) {
      addMenu();
    }
    if (concepts.size() > 1 && random.nextInt(3) == 0) {
      out.append("@concept both\n{#" + concepts.get(0) + "} {#" + concepts.get(1) + "}\n");
      concepts.add("both");
    }
    out.append("@concept remark\n");
    for (int i = 0; i < 3; i++) {
      out.append("#" + terms("", 1 + random.nextInt(2)) + "\nRemark " + i + ".\n");
    }
    source = out.toString();
  }

  private void addConcept(String concept) {
    String id = concept.substring(3);
    out.append("@concept " + concept + "\n" + header("#", id, any("", "once")) + id + "\n");
  }

  private void addResponse(String signal) {
    String id = signal.substring(3);
    out.append("@on " + signal + "\n");
    out.append(
        header(
            "#",
            id,
            any("", "once", "once", "once, fleeting", "once, resume 1min", "once each", "while")));
    out.append("me: " + id + "\n" + maybeGo());
    maybeCancel(signal);
  }

  private void addMenu() {
    out.append(
        "@on on-b0\n"
            + header("#", "b0", any("once", "once", "once", "", "once, fleeting", "once each"))
            + "me: b0\n");
    out.append(header("##", "b1", any("", "", "", "once", "priority 4")) + "> b1\n" + maybeGo());
    out.append(
        switch (random.nextInt(6)) {
          case 0 -> header("##", "b2", "") + "me: b2\n";
          case 1 -> header("##", "b2", "after 6s") + "me: b2\n";
          case 2 -> header("##", "b2", "also") + "~ tag me told\n";
          default -> header("##", "b2", any("", "", "once", "once, fleeting")) + "> b2\n";
        });
    signals.add("on-b0");
    maybeCancel("on-b0");
  }

  private String maybeGo() {
    return signals.isEmpty() || random.nextInt(6) > 0
        ? ""
        : "~ go " + signals.get(random.nextInt(signals.size())) + "\n";
  }

  private void maybeCancel(String signal) {
    if (random.nextInt(4) == 0) {
      cancels.add("stop-" + signal);
      out.append("@on stop-" + signal + "\n~ cancel " + signal + "\n");
    }
  }

  private String header(String level, String id, String options) {
    boolean isLast = id.equals(ids.get(ids.size() - 1));
    int count = isLast ? 2 + random.nextInt(2) : random.nextInt(level.equals("#") ? 3 : 2);
    return level
        + terms(id, count)
        + " [id "
        + id
        + (options.isEmpty() ? "" : ", " + options)
        + "]\n";
  }

  /**
   * Most terms that ask for a branch name an earlier one, or nearly every story would be a circle.
   */
  private String terms(String own, int count) {
    return Stream.generate(
            () -> {
              int other = random.nextInt(ids.size());
              boolean isEarlier = own.isEmpty() || other < ids.indexOf(own);
              String term = "seen." + ids.get(other);
              if (random.nextInt(8) >= (isEarlier ? 5 : 1)) {
                return "!" + term;
              }
              return random.nextInt(6) == 0
                  ? term + "|seen." + ids.get(random.nextInt(ids.size()))
                  : term;
            })
        .limit(count)
        .collect(joining("_"));
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
