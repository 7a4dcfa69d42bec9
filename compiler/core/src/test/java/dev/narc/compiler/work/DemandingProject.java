package dev.narc.compiler.work;

import java.util.List;
import java.util.Random;

/** Writes a legal project that tends to be costly: loops, wide contests, crowds and long lines. */
final class DemandingProject {
  static final int SIGNALS = 5;
  static final int CONCEPTS = 5;
  static final int TAGS = 4;

  private final Random dice;
  private final StringBuilder source = new StringBuilder();

  private DemandingProject(long seed) {
    this.dice = new Random(seed);
  }

  static String write(long seed) {
    DemandingProject project = new DemandingProject(seed);
    project.writeAll();
    return project.source.toString();
  }

  private void writeAll() {
    line("@var world.n = 0");
    line("@var actor.n = 0");
    line("@network trust [-9..9]");
    line("@relation rival");
    line("@action fetch() [waits]");
    line("@set hearing = " + oneOf("10", "10", "1000"));
    for (int concept = 0; concept < CONCEPTS; concept++) {
      writeConcept(concept);
    }
    for (int signal = 0; signal < SIGNALS; signal++) {
      line("@on s" + signal);
      for (int left = size(3, 300); left > 0; left--) {
        writeResponse("#", left < 4);
      }
    }
    if (dice.nextInt(3) == 0) {
      writeScenes();
    }
    if (dice.nextInt(3) == 0) {
      writeExchanges();
    }
  }

  /** A concept calls only later ones, since a circle of calls does not compile. */
  private void writeConcept(int concept) {
    line("@concept c" + concept);
    for (int left = size(3, 100); left > 0; left--) {
      line("#" + (left == 1 ? "" : test("me")));
      String call = concept + 1 < CONCEPTS ? "{#c" + (concept + 1) + "} " : "{me} and so on, ";
      line(call.repeat(size(2, 12)) + left + "." + (dice.nextInt(6) == 0 ? then() : ""));
    }
  }

  private void writeResponse(String marks, boolean mayFit) {
    if (dice.nextInt(8) == 0) {
      line(marks + test("me") + " [also]");
      line(instantAction());
      return;
    }
    line(
        marks
            + (!mayFit ? " if me.n * 2 == " + (2 * dice.nextInt(999) + 1) : test("me"))
            + options());
    if (dice.nextInt(20) == 0) {
      line("> Go on.");
    }
    for (int left = mayFit ? size(4, 60) : 1; left > 0; left--) {
      line(step());
    }
    if (dice.nextInt(6) == 0) {
      line("~ go " + signal());
    } else if (mayFit && marks.length() < 3 && dice.nextInt(3) == 0) {
      writeResponse(marks + "#", true);
    }
  }

  private String test(String who) {
    return switch (dice.nextInt(9)) {
      case 0 -> who + "." + tag();
      case 1 -> "!" + who + "." + tag();
      case 2 -> " if " + who + ".n != " + dice.nextInt(3) + " or world.n < 0";
      case 3 -> " if since(" + signal() + ") > " + duration();
      case 4 -> " if distance(" + who + ", player) < 50";
      default -> "";
    };
  }

  private String options() {
    return oneOf(
        "",
        "",
        "",
        " [priority " + (1 + dice.nextInt(9)) + "]",
        " [while, resume 1h]",
        " [patience 1h]",
        " [channel radio, patience 1h, resume 1h]",
        " [once each]",
        " [cooldown 5ms each]",
        " [chance 50%]");
  }

  private String step() {
    return switch (dice.nextInt(10)) {
      case 0 -> "me: Hey." + oneOf("", " {@lasts 0ms}", " {@lasts 1ms}", then());
      case 1 ->
          oneOf("me", "player")
              + ": {#c"
              + dice.nextInt(CONCEPTS)
              + "}"
              + oneOf("", " {@lasts 0ms}");
      case 2, 3 -> "~ wait " + duration();
      case 4 -> instantAction() + " [after " + duration() + "]";
      case 5 -> oneOf("~ fetch()", "~ cancel " + signal(), "~ set me.n += 1");
      default -> instantAction();
    };
  }

  private String instantAction() {
    return switch (dice.nextInt(8)) {
      case 0 -> "~ set " + oneOf("me", "world") + ".n += 1";
      case 1 -> "~ tag " + oneOf("me", "world") + " " + tag() + " for " + duration();
      case 2 -> "~ set " + oneOf("me.trust(you) += 1", "you.trust(me) -= 1");
      default -> "~ signal " + receiver() + " " + signal() + oneOf("", " to me");
    };
  }

  private void writeScenes() {
    line("@point fair [again " + oneOf("0ms", "1ms", "1min") + "]");
    line("@slot stand: t0 [count 12]");
    line("@scenes fair [cooldown " + oneOf("0ms", "1min") + "]");
    for (int left = size(3, 40); left > 0; left--) {
      String sum =
          " if a.n + b.n " + oneOf("+", "*", "-") + " c.n + d.n + e.n > " + dice.nextInt(40);
      line("#" + oneOf(test("e"), test("c"), sum, sum + " + world.n") + " [cast a b c d e]");
      for (String role : List.of("a", "b", "c", "d", "e")) {
        line(role + ": So." + oneOf("", " {@lasts 0ms}"));
      }
      line("~ set a.n += 1");
    }
  }

  private void writeExchanges() {
    line("@set crowd = " + oneOf("32", "100", "256"));
    line("@set social-pace = " + oneOf("100ms", "20s"));
    for (int left = size(3, 20); left > 0; left--) {
      boolean third = dice.nextBoolean();
      line("@exchange x" + left + (third ? " [about them]" : ""));
      line("@want");
      line("+ 1 + me.trust(you)");
      line(
          third
              ? oneOf("+ me.trust(them)", "+ 1 if me.n + you.n > them.n")
              : "- 1 if me.rival(you)");
      line("#");
      line("me: Well?" + oneOf("", " {@lasts 0ms}"));
      line(instantAction());
    }
    for (int left = dice.nextInt(3); left > 0; left--) {
      line("@trigger [about them]");
      line(
          "# if "
              + oneOf(
                  "not me.rival(them)",
                  "me.n + you.n > them.n",
                  "me.trust(them) > 0 and you.rival(them)"));
      line(oneOf("~ tag me rival you", instantAction()));
    }
    line("@on witnessed");
    writeResponse("#", true);
  }

  private String then() {
    return " {@then " + receiver() + " " + signal() + oneOf(" after ", " at ") + duration() + "}";
  }

  private String receiver() {
    return oneOf("me", "me", "anyone", "everyone");
  }

  private String signal() {
    return "s" + dice.nextInt(SIGNALS);
  }

  /** Returns any tag but the first, which the slot of the scenes asks for. */
  private String tag() {
    return "t" + (1 + dice.nextInt(TAGS - 1));
  }

  private String duration() {
    return oneOf("1ms", "1ms", "10ms", "1s", "1h");
  }

  /** Returns a count that is mostly small, and now and then large. */
  private int size(int small, int large) {
    return 1 + dice.nextInt(dice.nextInt(5) == 0 ? large : small);
  }

  private String oneOf(String... choices) {
    return choices[dice.nextInt(choices.length)];
  }

  private void line(String text) {
    source.append(text).append('\n');
  }
}
