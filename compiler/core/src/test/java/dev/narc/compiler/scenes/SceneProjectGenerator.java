package dev.narc.compiler.scenes;

import dev.narc.compiler.Snippets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Writes a project of scenes whose headers and lines depend on their casts in many ways. */
final class SceneProjectGenerator {
  static final List<String> TAGS = List.of("bard", "shy", "wet");

  private static final String DECLARATIONS =
      """
      @set scene-lines = 1..9
      @tag cook, groom, bard, shy, wet
      @var actor.rank = 0
      @var actor.friend = player
      @var world.goal = 3
      @query sees(one: actor, other: actor): bool
      @network trust
      @clock day: dawn
      @define outranks = me.rank > you.rank
      @point fair [again 1s]
      @slot front: cook [count 3]
      @slot back: cook, groom [count 4]
      @concept hail
      #bard [cooldown 3s]
      Hail.
      #you.shy
      Hello there.
      @scenes fair
      """;

  private final Random random;
  private List<String> roles = List.of();

  SceneProjectGenerator(Random random) {
    this.random = random;
  }

  /** Returns a project with no header that the compiler can show never to fit. */
  String project() {
    return Stream.generate(this::anyProject)
        .limit(100)
        .filter(source -> Snippets.compile(source).tables(false).isPresent())
        .findFirst()
        .orElseThrow();
  }

  private String anyProject() {
    StringBuilder source = new StringBuilder(DECLARATIONS);
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      source.append(scene(left));
    }
    return source.toString();
  }

  private String scene(int number) {
    List<String> free = List.of("a", "b", "c", "d", "e").subList(0, 1 + random.nextInt(5));
    roles = new ArrayList<>(free);
    if (roles.size() < 5 && random.nextInt(3) == 0) {
      roles.add(random.nextInt(roles.size() + 1), pick("front", "groom"));
    }
    List<String> terms = new ArrayList<>();
    for (int left = random.nextInt(3); left > 0; left--) {
      terms.add(pick("", "!") + pick("", role() + ".", role() + ".") + tag());
    }
    StringBuilder scene = new StringBuilder("#" + String.join("_", terms));
    scene.append(random.nextInt(4) == 0 ? "" : " if " + test(2));
    scene.append(" [cast ").append(String.join(" ", free));
    scene.append(pick("", "", ", priority 2", ", chance 70%"));
    scene.append(pick("", "", "", ", once", ", once each"));
    scene.append(", cooldown ").append(pick("0", "4s", "20s each", "1 day")).append("]\n");
    for (String role : roles) {
      scene.append(role).append(": Scene ").append(number).append(ending()).append('\n');
      scene.append(random.nextInt(5) == 0 ? "~ set " + role + ".rank += 2\n" : "");
    }
    return scene.toString();
  }

  private String ending() {
    return switch (random.nextInt(14)) {
      case 0, 1 -> ". {#hail}";
      case 2 -> ". {@once}";
      case 3 -> ", {" + role() + ".friend}.";
      default -> ".";
    };
  }

  private String test(int depth) {
    return switch (random.nextInt(depth == 0 ? 9 : 13)) {
      case 0 -> role() + "." + tag();
      case 1 -> pick("sees(" + role() + ", " + role() + ")", "here.wet", "player.shy");
      case 2 -> roles.size() > 1 ? "outranks" : role() + ".friend == player";
      case 3, 4, 5 -> sum() + pick(" > ", " >= ", " == ", " < ", " <= ") + limit();
      case 6, 7, 8 -> number(2) + pick(" > ", " == ", " != ", " <= ") + number(1);
      case 9, 10 -> "(" + test(depth - 1) + " and " + test(depth - 1) + ")";
      case 11 -> "(" + test(depth - 1) + " or " + test(depth - 1) + ")";
      default -> "not (" + test(depth - 1) + ")";
    };
  }

  private String sum() {
    return String.join(pick(" + ", " + ", " - "), roles.stream().map(this::valueOf).toList());
  }

  private String limit() {
    return pick("world.goal", Integer.toString(random.nextInt(4 * roles.size())));
  }

  private String number(int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 8)) {
      case 0 -> valueOf(role());
      case 1 -> random.nextInt(4) == 0 ? pick("times(fair)", "roll / 20") : limit();
      case 2 -> pick("abs(", "round(", "-(") + number(depth - 1) + ")";
      case 3 -> pick("min(", "max(") + number(depth - 1) + ", " + number(depth - 1) + ")";
      case 4 -> "(" + sum() + ")";
      default ->
          "(" + number(depth - 1) + pick(" + ", " - ", " * ", " / ", " % ") + number(1) + ")";
    };
  }

  private String valueOf(String role) {
    return switch (random.nextInt(10)) {
      case 0 -> role + ".friend.rank";
      case 1 -> role + ".trust(" + role() + ")";
      default -> role + ".rank";
    };
  }

  private String role() {
    String role = roles.get(random.nextInt(roles.size()));
    // In a header, the name of a tag that speaks would be read as the tag.
    return role.equals("groom") ? "a" : role;
  }

  private String tag() {
    return TAGS.get(random.nextInt(TAGS.size()));
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
