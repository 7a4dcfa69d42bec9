package dev.narc.compiler.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A generated project of beats that are each heard once, which can be edited as a patch would. Each
 * beat has a number that the game is told of, and that no save depends on.
 */
final class GeneratedStory {
  /** How a beat is written. */
  enum Form {
    CONCEPT,
    SCRIPT,
    FOLLOW_UP,
    REWARD,
    ONCE_LINES,
    TALE
  }

  private static final class Beat {
    Form form;
    int number;
    int block;
    boolean inDlc;
    final List<Integer> terms = new ArrayList<>();
    final List<String> lines = new ArrayList<>();

    boolean isConcept() {
      return form == Form.CONCEPT || form == Form.ONCE_LINES || form == Form.TALE;
    }
  }

  private static final int TAGS = 4;
  private static final int BLOCKS = 2;

  boolean hasDlc = true;
  final List<String> edits = new ArrayList<>();

  private final Random random;
  private final List<Beat> beats = new ArrayList<>();

  /** For each thing's original name, every name that it has had. */
  private final Map<String, List<String>> names = new TreeMap<>();

  private int made;

  GeneratedStory(long seed) {
    this.random = new Random(seed);
    for (String name :
        List.of("t0", "t1", "t2", "t3", "c0", "c1", "s0", "s1", "gold", "ann", "inn")) {
      names.put(name, new ArrayList<>(List.of(name)));
    }
    for (int left = 6 + random.nextInt(8); left > 0; left--) {
      beats.add(newBeat());
    }
  }

  private Beat newBeat() {
    Beat beat = new Beat();
    beat.form = List.of(Form.values()).get(random.nextInt(Form.values().length));
    beat.number = made++;
    beat.block = random.nextInt(BLOCKS);
    beat.inDlc = random.nextInt(3) == 0;
    IntStream.range(0, random.nextInt(2)).forEach(unused -> beat.terms.add(random.nextInt(TAGS)));
    for (int line = 0, size = 1 + random.nextInt(3); line < size; line++) {
      // The first line of several may be one that others have too.
      beat.lines.add(
          line == 0 && size == 3 && beat.form != Form.ONCE_LINES && random.nextBoolean()
              ? "Yes."
              : "Beat "
                  + beat.number
                  + " line "
                  + line
                  + (random.nextInt(4) == 0 ? " {world.<gold>}." : "."));
    }
    return beat;
  }

  /** Returns the present name of the thing whose original name is {@code first}. */
  String name(String first) {
    return names.get(first).get(names.get(first).size() - 1);
  }

  /** Returns all that a player can hear, by the numbers that the game is told. */
  List<String> units() {
    List<String> units = new ArrayList<>();
    for (Beat beat : present()) {
      int count = beat.form == Form.ONCE_LINES || beat.form == Form.TALE ? beat.lines.size() : 1;
      IntStream.range(0, count).forEach(line -> units.add(beat.number + "-" + line));
    }
    return units;
  }

  private List<Beat> present() {
    return beats.stream().filter(beat -> hasDlc || !beat.inDlc).toList();
  }

  /** Makes an edit of a kind that must cost nothing. */
  void editSafely() {
    Beat beat = beats.get(random.nextInt(beats.size()));
    int kind = random.nextInt(6);
    edits.add("edit " + kind + " of beat " + beat.number);
    switch (beat.inDlc && !hasDlc ? 5 : kind) {
      case 0 -> reword(beat, random.nextInt(beat.lines.size()));
      case 1 -> beat.terms.add(random.nextInt(TAGS));
      case 2 -> {
        beats.remove(beat);
        beats.add(random.nextInt(beats.size() + 1), beat);
        beat.block = random.nextInt(BLOCKS);
      }
      case 3 -> {
        List<String> all = List.copyOf(names.values()).get(random.nextInt(names.size()));
        all.add(all.get(0) + "v" + all.size());
      }
      case 4 ->
          beat.form =
              beat.form == Form.SCRIPT
                  ? Form.FOLLOW_UP
                  : beat.form == Form.FOLLOW_UP ? Form.SCRIPT : beat.form;
      default -> hasDlc = !hasDlc;
    }
  }

  /** Makes any edit, which may lose something. */
  void editRashly() {
    Beat beat = beats.get(random.nextInt(beats.size()));
    int kind = random.nextInt(10);
    edits.add("rash edit " + kind + " of beat " + beat.number);
    switch (kind) {
      case 0 -> beats.removeIf(each -> each == beat && beats.size() > 1);
      case 1 -> {
        IntStream.range(0, beat.lines.size()).forEach(line -> reword(beat, line));
        beat.terms.add(random.nextInt(TAGS));
      }
      case 2 -> {
        List<String> all = List.copyOf(names.values()).get(random.nextInt(names.size()));
        all.set(0, all.get(all.size() - 1) + "x");
        all.subList(1, all.size()).clear();
      }
      case 3 -> Collections.shuffle(beat.lines, random);
      case 4 -> {
        reword(beat, beat.lines.size() - 1);
        beat.lines.add("Added " + made++ + ".");
      }
      case 5 -> beats.add(random.nextInt(beats.size()), newBeat());
      default -> {
        // A forecast cannot know of a folder that the shipped tables lack, so none comes back here.
        boolean had = hasDlc;
        editSafely();
        hasDlc &= had;
      }
    }
  }

  private void reword(Beat beat, int line) {
    beat.lines.set(line, "Er, " + beat.lines.get(line));
  }

  String source() {
    StringBuilder source = new StringBuilder("@action paid(n: number)\n");
    IntStream.range(0, TAGS).forEach(tag -> source.append("@tag <t" + tag + ">" + was("t" + tag)));
    source.append(
        "@var world.<gold> = 0"
            + was("gold")
            + "@actor <ann>"
            + was("ann")
            + "@place <inn>"
            + was("inn"));
    for (int block = 0; block < BLOCKS; block++) {
      source.append(
          "@signal <s"
              + block
              + ">"
              + was("s" + block)
              + "@concept <c"
              + block
              + ">"
              + was("c" + block)
              + "# [priority 9, silent]\n");
    }
    present().forEach(beat -> source.append(source(beat)));
    return Pattern.compile("<(\\w+)>").matcher(source).replaceAll(name -> name(name.group(1)));
  }

  private String was(String first) {
    List<String> all = names.get(first);
    return all.size() == 1
        ? "\n"
        : " [was " + String.join(" ", all.subList(0, all.size() - 1)) + "]\n";
  }

  private static String source(Beat beat) {
    String terms =
        "<inn>" + beat.terms.stream().map(tag -> "_<t" + tag + ">").collect(Collectors.joining());
    String reward = "~ set world.<gold> += 1\n~ paid(" + beat.number + ")\n";
    String block = (beat.isConcept() ? "@concept <c" : "@on <s") + beat.block + ">\n";
    return block
        + switch (beat.form) {
          case CONCEPT ->
              "#"
                  + terms
                  + " [once]\n"
                  + lines(beat, line -> line + " {@meta unit " + beat.number + "-0}");
          case SCRIPT -> "#" + terms + " [once]\n" + lines(beat, line -> "<ann>: " + line) + reward;
          case FOLLOW_UP ->
              "# [priority 4, chance 20%]\n##"
                  + terms
                  + " [once]\n"
                  + lines(beat, line -> "<ann>: " + line)
                  + reward;
          case REWARD -> "#" + terms + " [once]\n" + reward;
          case ONCE_LINES -> "#" + terms + "\n" + numbered(beat, " {@once}");
          case TALE -> "#" + terms + " [deal order]\n" + numbered(beat, "");
        };
  }

  private static String lines(Beat beat, UnaryOperator<String> wording) {
    return beat.lines.stream()
        .map(line -> wording.apply(line) + "\n")
        .collect(Collectors.joining());
  }

  private static String numbered(Beat beat, String mark) {
    return IntStream.range(0, beat.lines.size())
        .mapToObj(
            line ->
                beat.lines.get(line) + mark + " {@meta unit " + beat.number + "-" + line + "}\n")
        .collect(Collectors.joining());
  }
}
