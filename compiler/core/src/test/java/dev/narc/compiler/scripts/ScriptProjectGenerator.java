package dev.narc.compiler.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Writes a project that uses all that scripts can do, with few enough actors that lines collide.
 */
final class ScriptProjectGenerator {
  static final int SIGNALS = 5;

  /** What a slot of the points below takes. */
  record Slot(List<String> tags, int count) {}

  static final Map<String, Slot> SLOTS =
      Map.of(
          "stall.seller",
          new Slot(List.of("cook"), 1),
          "stall.buyer",
          new Slot(List.of("cook", "groom"), 2),
          "well.rim",
          new Slot(List.of("groom", "hot"), 3));
  static final String DECLARATIONS =
      """
      @point stall [again 2s]
      @slot seller: cook [permanent, animation chop]
      @slot buyer: cook, groom [count 2]
      @point well
      @slot rim: groom, hot [count 3]
      @action began(scene: number, cooldown: number)
      @set scene-lines = 0..20
      @tag hot, cold, cook, groom
      @tag dazed [lasts 2s]
      @actor ann
      @actor bo
      @place inn
      @var actor.n = 0 [0..5]
      @var world.n = 0
      @var world.foe = bo
      @query lucky(who: actor): bool
      @action go(who: actor) [waits]
      @signal s0(n: number, who: actor), s1(n: number, who: actor), s2, s3, s4
      @set patience = 1500ms
      @set social-pace = 3s
      @set stare = 2s
      @network trust [-5..5]
      @relation owes [lasts 5s]
      @relation wed [mutual]
      @emotion joy [0..10]
      @emotion fear [0..10, negative]
      @concept resume
      So. {@lasts 500ms}
      Anyway, {you}.
      @on echo
      # if roll <= 70
      me: echo {roll} {@lasts 500ms}
      @concept quip
      #hot [cooldown 5s each]
      ~ signal me s4
      Phew. {@once}
      Warm. {@then me echo}
      # [deal order]
      One.
      Two.
      """;

  private final Random random;
  private int lines;

  private ScriptProjectGenerator(long seed) {
    this.random = new Random(seed);
  }

  /** Returns a block for each signal, some of scenes and of exchanges, and a talk. */
  static List<String> blocks(long seed) {
    ScriptProjectGenerator writer = new ScriptProjectGenerator(seed);
    List<String> blocks = new ArrayList<>();
    for (int signal = 0; signal < SIGNALS; signal++) {
      StringBuilder block = new StringBuilder("@on s" + signal + "\n");
      writer.branches(block, signal, 1);
      blocks.add(block.toString());
    }
    blocks.add(writer.scenes("stall", "buyer", "seller"));
    blocks.add(writer.scenes("well", "rim", "groom"));
    blocks.add(writer.scenes("stall, well", "cook", "ann"));
    for (int exchange = 0; exchange < 3; exchange++) {
      blocks.add(writer.exchange(exchange));
    }
    blocks.add(writer.aftermath());
    blocks.add(writer.talk());
    return blocks;
  }

  private String scenes(String points, String first, String second) {
    StringBuilder out = new StringBuilder("@scenes " + points + " [cast other]\n");
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      int cooldown = 1 + 5 * random.nextInt(5);
      out.append("#")
          .append(
              any(
                  "",
                  "",
                  "hot",
                  "!dazed",
                  "other.groom",
                  " if since(s1) > 2s",
                  " if distance(other, player) < 3"));
      out.append(
          " [cooldown "
              + cooldown
              + "s, priority "
              + any("3", "5", "8")
              + any("", ", resume 5s", ", while", ", chance 70%")
              + "]\n");
      out.append("~ began(" + lines++ + ", " + cooldown + ")\n");
      out.append(
          first
              + ": "
              + take()
              + "\n"
              + any("", "~ " + instant(2) + "\n", "~ wait 1s\n")
              + "other: "
              + take()
              + "\n");
      out.append(any("", "##\n" + second + ": " + take() + "\n"));
    }
    return out.toString();
  }

  private String exchange(int number) {
    return """
      @exchange x%d%s%s
      @want
      + me.trust(you)
      + %s
      @accept
      + me.trust(you)
      # [%s]
      me: %s
      %s
      ##accepted
      you: %s
      ~ set you.trust(me) += 1
      ##rejected
      ~ %s
      %s
      """
        .formatted(
            number,
            any("", " if not me.owes(you)"),
            number == 0 ? " [about them]" : "",
            any("1", "2 if you.hot", "1 if since(this, me, you) > 9s", "1 if lucky(you)"),
            options(),
            take(),
            step(2),
            take(),
            any("tag me owes you", "untag me wed anyone", "cancel x" + random.nextInt(3)),
            step(2));
  }

  private String aftermath() {
    return """
      @goal trust
      + 2 if you.hot
      @on witnessed
      # if outcome != "rejected" [chance 70%%]
      me: seen {target} {@lasts 500ms}
      @trigger
      # if me.trust(you) > me.trust(you).goal
      ~ tag me wed you
      #wed_owes [%s]
      ~ %s
      """
        .formatted(any("once each", "chance 50%", "cooldown 5s"), instant(2));
  }

  private String talk() {
    return """
      @talk chat [joy 5, fear 2]
      @node first -> first, glad, scared
      me: %s
      %s
      @pick
      #
      Well {@feel joy +2}
      But {@times -1}
      #hot
      ~ %s
      Ow {@feel fear +2}
      @pick
      yes {@feel joy +1}
      no {@feel fear +3}
      @node glad -> first, scared [joy 8]
      me: %s
      @node scared [fear 8]
      me: %s
      """
        .formatted(
            take(),
            step(2),
            any("tag me dazed", "set me.fear += 1", "signal me s3"),
            take(),
            take());
  }

  static String project(long seed) {
    return DECLARATIONS + String.join("", blocks(seed));
  }

  private void branches(StringBuilder out, int signal, int level) {
    for (int left = 1 + random.nextInt(level == 1 ? 4 : 2); left > 0; left--) {
      out.append("#".repeat(level)).append(header(signal));
      if (random.nextInt(7) == 0) {
        out.append(" [also]\n~ ").append(instant(signal)).append('\n');
        continue;
      }
      out.append(" [").append(options()).append("]\n");
      for (int steps = 1 + random.nextInt(4); steps > 0; steps--) {
        out.append(step(signal)).append('\n');
      }
      if (level < 3 && random.nextInt(3) == 0) {
        branches(out, signal, level + 1);
      }
    }
  }

  private String header(int signal) {
    String own = signal < 2 ? any(" if n > 1", "who.hot") : "";
    return any(
        "",
        "",
        "",
        "hot",
        "!hot",
        "!dazed",
        "?cold",
        " if me.n < 3",
        " if lucky(me)",
        " if since(s1) > 2s",
        " if times(s0, me, you) < 2",
        own);
  }

  private String options() {
    List<String> options = new ArrayList<>(List.of("priority " + any("2", "5", "5", "8")));
    maybe(options, 3, "channel " + any("radio", "party"));
    maybe(options, 2, "resume " + any("1s", "10s"));
    maybe(options, 3, "while");
    maybe(options, 4, "patience " + any("0", "1s", "20s"));
    maybe(options, 5, any("once", "once each", "cooldown 4s", "cooldown 9s each"));
    maybe(
        options,
        6,
        any("chance 60%", "deal order", "deal order, final", "deal loop", "recency 10s"));
    return String.join(", ", options);
  }

  private String step(int signal) {
    return switch (random.nextInt(12)) {
      case 0, 1 -> "~ " + instant(signal) + any("", "", " [after 500ms]");
      case 2 -> "~ " + any("wait 0", "wait 1s", "as ann", "as you", "as world.foe");
      case 3 -> "~ go(me)" + any("", " [after 1s]");
      // Going back to an earlier signal takes time, so that a project seldom blows up.
      case 4 -> "~ " + raise(any("me", "anyone"), random.nextInt(SIGNALS)) + " [after 11s]";
      default ->
          any("me", "me", "me", "ann", "bo", "you", signal < 2 ? "who" : "me")
              + ": "
              + take()
              + any("", "", "\n| " + take());
    };
  }

  private String take() {
    return "line"
        + lines++
        + any("", "", "", " {me.n}", " {#quip}", " {~a|b|c}", " {you}", " {@once}")
        + any("", " {@lasts 1s}", " {@lasts 500ms}", " {@lasts 0}")
        + any(
            "",
            "",
            "",
            "",
            " {@then "
                + any("you", "anyone")
                + " echo to me"
                + any("", " after 1s", " at 500ms")
                + "}");
  }

  private String instant(int signal) {
    String later =
        signal + 1 < SIGNALS
            ? raise(any("me", "ann", "anyone", "everyone"), signal + 1)
            : "sound(\"x\")";
    return any(
        later,
        later,
        "set me.n += 1",
        "set world.n = 1 for 2s",
        "set world.foe = me",
        "unset me.n",
        "tag me hot for 3s",
        "tag me dazed",
        "untag me hot",
        "cancel s" + random.nextInt(SIGNALS) + any("", " for me"));
  }

  private String raise(String on, int signal) {
    return "signal "
        + on
        + " s"
        + signal
        + any("", " to me")
        + (signal < 2 ? " n=me.n who=me" : "");
  }

  private void maybe(List<String> options, int oneIn, String option) {
    if (random.nextInt(oneIn) == 0) {
      options.add(option);
    }
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
