package dev.narc.formats.translation;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The header of a translator's sheet. Columns are known by their titles, so they may stand in any
 * order.
 */
final class SheetColumns {
  static final String ID = "id";
  static final String SOURCE = "source";
  static final String TRANSLATION = "translation";
  static final String STATUS = "status";
  static final String PREVIOUS = "previous source";
  static final String LOCATION = "location";
  static final String COMMENT = "comment";

  /** The titles of the columns that narc fills. All other columns are the translator's. */
  static final List<String> OWN =
      Stream.of(
              Stream.of(ID, SOURCE, TRANSLATION, STATUS, PREVIOUS),
              Stream.of(ContextField.values()).map(field -> field.title),
              Stream.of(LOCATION))
          .flatMap(titles -> titles)
          .toList();

  /** The titles of a new sheet. */
  static final List<String> NEW = Stream.concat(OWN.stream(), Stream.of(COMMENT)).toList();

  /** How many rows that are not blank are searched for the header. */
  static final int TOP = 50;

  static final String NO_HEADER =
      "found no header: a row near the top must name the columns `id` and `translation`";

  private static final Pattern IN_BRACKETS = Pattern.compile("[(（\\[](.*)[)）\\]]");
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");

  private final List<String> titles;
  private final List<String> keys;
  private final Map<String, Integer> positions = new HashMap<>();

  SheetColumns(List<String> titles) {
    this.titles = titles;
    this.keys = titles.stream().map(SheetColumns::key).toList();
    OWN.forEach(title -> positions.put(title, keys.indexOf(key(title))));
  }

  /**
   * Returns what a title is compared by. Case, spaces and punctuation do not count, nor does a
   * language in brackets after "source" or "translation".
   */
  private static String key(String title) {
    String bare = letters(IN_BRACKETS.matcher(title).replaceAll(""));
    return bare.equals(TRANSLATION) || bare.equals(SOURCE) ? bare : letters(title);
  }

  private static String letters(String title) {
    return NOT_A_LETTER.matcher(title.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  static boolean isHeader(SheetRow row) {
    return row.filledColumns()
        .mapToObj(column -> key(row.cell(column)))
        .collect(toSet())
        .containsAll(List.of(ID, TRANSLATION));
  }

  List<String> titles() {
    return titles;
  }

  /** Returns the positions of the columns that have a title. */
  List<Integer> allOf(String title) {
    String key = key(title);
    return IntStream.range(0, keys.size()).filter(i -> keys.get(i).equals(key)).boxed().toList();
  }

  /** Returns the position of one of narc's columns, or -1. */
  int position(String title) {
    return positions.getOrDefault(title, -1);
  }

  boolean isOwn(int position) {
    return positions.containsValue(position);
  }

  /** Returns the {@code fr} of {@code translation (fr)}, or empty. */
  String language() {
    Matcher code = IN_BRACKETS.matcher(titles.get(keys.indexOf(TRANSLATION)));
    return code.find() ? code.group(1).strip() : "";
  }

  /**
   * Returns these columns with any missing ones of narc's added at the end, and the target language
   * in the translation's title.
   */
  SheetColumns completed(LanguagePair languages) {
    List<String> all = new ArrayList<>(titles);
    OWN.stream().filter(title -> !keys.contains(key(title))).forEach(all::add);
    if (!languages.isTarget(language())) {
      all.set(keys.indexOf(TRANSLATION), TRANSLATION + " (" + languages.target() + ")");
    }
    return new SheetColumns(all);
  }
}
