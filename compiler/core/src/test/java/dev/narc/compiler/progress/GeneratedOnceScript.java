package dev.narc.compiler.progress;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A generated {@code once} script for the signal {@code go}, each of whose actions leaves a count.
 */
final class GeneratedOnceScript {
  /**
   * How many actions the script has. Each adds 1 to a variable of its own, or is told to the game.
   */
  int actions;

  /** How many lines the script has, each of which ends in its number. */
  int lines;

  /**
   * Whether the script's last branch has an action that is delayed, or that the game must finish.
   */
  boolean outlastsItsEnd;

  private final Random random;
  private final StringBuilder script = new StringBuilder();
  private final StringBuilder others = new StringBuilder();

  GeneratedOnceScript(long seed) {
    this.random = new Random(seed);
    branch(1, "once" + any("", " each"), true);
  }

  /** Returns the project without the script. */
  String base() {
    return """
        @actor ann
        @actor bo
        @action tell(n: number)
        @action walk(n: number) [waits]
        @concept resume
        So.
        @on bark [priority 1]
        me: Ow. {@lasts 700ms}
        @on ramble [priority 5]
        me: On and on. {@lasts 5s}
        @on go
        #?ann_?bo_?player [cooldown 45s]
        me: Small talk. {@lasts 300ms}
        """
        + IntStream.range(0, actions)
            .mapToObj("@var world.a%d = 0\n"::formatted)
            .collect(Collectors.joining());
  }

  /** Returns the whole project. With a {@code typo}, one line is worded in another way. */
  String source(int typo) {
    return base()
        + "@var story.step = 0\n"
        + others
        + "@on go\n"
        + script.toString().replace("Line " + typo + ".", "Lnie " + typo + ".");
  }

  private void branch(int level, String once, boolean isRoot) {
    String own = any("", "", " if story.step == " + (level - 1), "!met" + level);
    String header = isRoot && own.isEmpty() ? any("", "!fight", " if times(go) < 1000") : own;
    String options =
        Stream.of(
                once,
                any("", "cooldown 1h"),
                isRoot ? any("", "chance 60%") : "",
                isRoot ? any("", "while") : "",
                any("", "", "resume 2s"),
                any("", "channel party"))
            .filter(option -> !option.isEmpty())
            .collect(Collectors.joining(", "));
    script.append("#".repeat(level) + header + " [" + options + "]\n");
    script.append("~ set story.step += 1\n~ tag world met" + level + "\n");
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      step();
    }
    script.append(line("") + "\n");
    if (level < 3 && random.nextInt(3) > 0) {
      if (random.nextBoolean()) {
        script.append("#".repeat(level + 1) + " [also]\n" + count() + "\n");
      }
      branch(level + 1, any("", "", "once"), false);
    } else {
      String last = script.substring(script.lastIndexOf("\n#") + 1);
      outlastsItsEnd = last.contains("[after") || last.contains("walk(");
      script.append(count() + "\n");
    }
  }

  private void step() {
    script.append(
        switch (random.nextInt(11)) {
          case 0 -> count();
          case 1 -> count() + " [after 1500ms]";
          case 2 -> "~ " + any("tell", "walk") + "(" + actions++ + ")";
          case 3 -> "~ signal me " + echo();
          case 4 -> any("~ wait 1s", "~ as bo");
          case 5 -> line(" {@once}");
          case 6 -> line(" {@then me " + echo() + any("}", " at 100ms}"));
          case 7 -> {
            others.append(
                "@concept c"
                    + lines
                    + any("", " [once]")
                    + "\nLine "
                    + lines
                    + ".\n"
                    + count()
                    + "\n");
            yield speaker() + ": {#c" + lines++ + "}";
          }
          default -> line("");
        });
    script.append("\n");
  }

  private String echo() {
    others.append("@on echo" + actions + "\n");
    others.append(count() + "\n");
    return "echo" + (actions - 1);
  }

  private String count() {
    return "~ set world.a" + actions++ + " += 1";
  }

  private String line(String marks) {
    return speaker() + ": Line " + lines++ + "." + marks;
  }

  private String speaker() {
    return any("me", "me", "ann", "bo");
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
