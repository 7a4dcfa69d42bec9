package dev.narc.formats.translation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The comments above a PO entry, of which an export rewrites narc's and keeps all others. */
record PoComments(List<String> lines) {
  static final PoComments NONE = new PoComments(List.of());

  private static final String FUZZY = "fuzzy";

  /**
   * Matches a place in the source, whose file's name may hold spaces. narc writes it at the start
   * of a comment.
   */
  private static final Pattern PLACE = Pattern.compile("(?i)^.*?\\.txt\\u2069?:\\d++");

  boolean isFuzzy() {
    return flags().anyMatch(FUZZY::equals);
  }

  LineSurroundings surroundings() {
    return LineSurroundings.in(after("#.").toList());
  }

  boolean isAnnotated() {
    return !revised(List.of(), List.of(), false).isEmpty();
  }

  /**
   * Returns the comments in gettext's order, with narc's old context fields and places replaced by
   * new ones.
   */
  List<String> revised(List<String> contextFields, List<String> places, boolean fuzzy) {
    List<String> all = new ArrayList<>();
    lines.stream().filter(line -> !line.matches("(?s)#[.:,].*")).forEach(all::add);
    Stream.concat(contextFields.stream(), after("#.").filter(text -> !isNarcs(text)))
        .forEach(text -> all.add(comment("#. ", text)));
    Stream<String> others = after("#:").map(text -> PLACE.matcher(text).replaceFirst("").strip());
    Stream.concat(places.stream(), others.filter(text -> !text.isEmpty()))
        .forEach(text -> all.add(comment("#: ", text)));
    List<String> flags = new ArrayList<>(fuzzy ? List.of(FUZZY) : List.of());
    flags().filter(flag -> !flag.isEmpty() && !flag.equals(FUZZY)).forEach(flags::add);
    if (!flags.isEmpty()) {
      all.add("#, " + String.join(", ", flags));
    }
    return all;
  }

  private static boolean isNarcs(String text) {
    return BraceRule.isLine(text)
        || Stream.of(ContextField.values()).anyMatch(it -> it.starts(text));
  }

  private Stream<String> flags() {
    return after("#,").flatMap(text -> Stream.of(text.split(","))).map(String::strip);
  }

  private Stream<String> after(String mark) {
    return lines.stream()
        .filter(line -> line.startsWith(mark))
        .map(line -> line.substring(mark.length()).strip());
  }

  /**
   * Returns a comment on one line. A space follows a final backslash, which to gettext would
   * continue the line.
   */
  private static String comment(String start, String text) {
    return start + text.replace('\n', ' ').replace('\r', ' ') + (text.endsWith("\\") ? " " : "");
  }
}
