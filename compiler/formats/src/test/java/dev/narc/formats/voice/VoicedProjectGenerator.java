package dev.narc.formats.voice;

import java.util.List;
import java.util.Random;

/** Writes projects in which voices are told apart in every way that the language has. */
final class VoicedProjectGenerator {
  static final List<String> SIGNALS = List.of("s0", "s1", "s2", "next0", "next1");
  static final int CONCEPTS = 3;

  private static final String DECLARATIONS =
      """
      @trait gender: man, woman
      @trait trade: cook, groom
      @trait sky: fair, wet
      @tag hot
      @actor ann: woman, cook, hot
      @actor bo: man, groom
      @actor cy: man
      @var world.foe = bo
      @var world.n = 0
      @define kitchen = cook and not man
      @signal s0(who: actor)
      @set scene-lines = 0..20
      @point stall [again 1s]
      @slot seller: cook
      @slot buyer: groom, hot [count 3]
      @emotion joy [0..10]
      """;

  private final Random random;
  private final StringBuilder source = new StringBuilder(DECLARATIONS);

  /** Whether scripts may change the tags that tell people apart. */
  private final boolean retags;

  private int lines;

  private VoicedProjectGenerator(Random random) {
    this.random = random;
    this.retags = random.nextInt(4) == 0;
  }

  static String project(Random random) {
    return new VoicedProjectGenerator(random).write();
  }

  private String write() {
    add(any("", "@set voice = gender", "@set voice = gender", "@set voice = gender, trade"));
    add(any("", "@actor player", "@actor player: woman", "@actor player [unvoiced]"));
    for (int concept = 0; concept < CONCEPTS; concept++) {
      add("@concept c" + concept);
      for (int left = random.nextInt(4); left >= 0; left--) {
        add("#" + header("you") + " [" + options() + "]");
        add(text(concept + 1));
        add(text(concept + 1));
      }
    }
    add(any("", "@concept resume\n#ann\nAnyway.\n#\nSo."));
    for (String signal : List.of("s0", "s1", "s2", "next0", "next1", "start")) {
      add("@on " + signal + any("", " [resume 5s]"));
      branches(1, signal.equals("s0") ? "who" : "you", true);
    }
    scenes();
    add("@exchange greet\n@want\n+ 1\n@accept\n+ 1");
    branches(1, "you", false);
    add("@talk chat [joy 5]\n@node first");
    branches(1, "you", false);
    add("@pick\n#" + header("you") + "\n" + text(0) + "\n#\nWell.");
    return source.toString();
  }

  private void scenes() {
    add("@scenes stall [cast other, cooldown 1s]");
    for (int left = 3; left > 0; left--) {
      add("#" + header("other"));
      add(any("seller", "buyer", "other", "ann", "man") + ": " + text(0));
      add(any("buyer", "other", "bo") + ": " + text(0));
      add(any("", "~ as other", "~ as world.foe"));
      add("##" + header("other"));
      add(any("me", "you", "seller", "other") + ": " + text(0));
    }
  }

  private void branches(int level, String other, boolean hasMenus) {
    boolean isMenu = hasMenus && random.nextInt(4) == 0;
    for (int left = random.nextInt(3); left >= 0; left--) {
      add("#".repeat(level) + header(other) + " [" + options() + "]");
      add(isMenu ? "> " + text(0) : any("", "me: " + text(0)));
      for (int steps = random.nextInt(3); steps >= 0; steps--) {
        add(step(other));
      }
      if (level < 3 && random.nextInt(3) == 0) {
        branches(level + 1, other, hasMenus);
      } else if (hasMenus && random.nextInt(4) == 0) {
        add("me: " + text(CONCEPTS) + "\n~ wait 1s\n~ go " + any("next0", "next1", "s0 who=me"));
      }
    }
  }

  private String step(String other) {
    return switch (random.nextInt(10)) {
      case 0 -> "~ as " + any("ann", "you", other, "world.foe");
      case 1 -> "~ " + any("set world.foe = me", "wait 1s", "tag me hot", "tag world wet");
      case 2 ->
          retags
              ? "~ "
                  + any(
                      "tag me woman",
                      "tag bo cook",
                      "untag you groom",
                      "tag world cook",
                      "tag you ann")
              : "~ wait 0";
      default ->
          any("me", "me", "me", "you", other, "ann", "bo")
              + ": "
              + text(0)
              + any("", "\n| " + text(0));
    };
  }

  private String header(String other) {
    return any(
        "",
        "",
        "",
        "",
        "ann",
        "!ann",
        "bo|cy",
        "man",
        "!woman",
        "cook",
        "me.groom",
        "hot",
        "wet",
        "?man",
        "kitchen",
        "!kitchen",
        "woman_!hot",
        other + ".man",
        "!" + other + ".bo",
        "cy|" + other + ".cook",
        " if me == bo",
        " if " + other + " != ann or world.n > 0",
        " if world.foe.man");
  }

  private String options() {
    return any("priority 5", "priority 5", "priority 5", "priority 3")
        + any(
            "",
            "",
            "",
            "",
            ", recency 0",
            ", once",
            ", cooldown 9s",
            ", chance 50%",
            ", deal order",
            ", boost 1",
            ", unvoiced");
  }

  private String text(int firstCallee) {
    String call =
        firstCallee < CONCEPTS
            ? " {#c" + (firstCallee + random.nextInt(CONCEPTS - firstCallee)) + "}"
            : "";
    return "w"
        + lines++
        + any("", "", "", " {~a|b}", " {~c|{you}}", call, " {~d|" + call + "}")
        + any("", "", "", "", "", "", " {@if man}", " {@if you.ann}", " {@once}", " {@unvoiced}");
  }

  private void add(String text) {
    source.append(text).append('\n');
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
