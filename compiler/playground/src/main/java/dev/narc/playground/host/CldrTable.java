package dev.narc.playground.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.language.Grouping;
import dev.narc.compiler.language.Language;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.languages.ServedLanguages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@link Language} asks ICU, answered from a table that the build has made by asking it. Each
 * line has some tags, and then their facts, with tabs between. The facts are the language's newer
 * code if it has one, the decimal point, the four parts of a {@link Grouping}, and the rule of each
 * plural form and then of each ordinal one.
 */
public final class CldrTable {
  public static final String RESOURCE = "dev/narc/playground/cldr.tsv";

  private static final int NEWER_CODE = 0;
  private static final int POINT = 1;
  private static final int GROUPING = 2;
  private static final int RULES = 6;

  /** BCP 47's language, script and region, and then its variants, extensions and private use. */
  private static final Pattern TAG =
      Pattern.compile(
          "([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?((?:-[a-z0-9]{5,8}|-[0-9][a-z0-9]{3})*"
              + "(?:-[a-wyz](?:-[a-z0-9]{2,8})+)*(?:-x(?:-[a-z0-9]{1,8})+)?)");

  /** It is read on first use, so that the build can use this class while it makes the table. */
  private static final class Rows {
    static final Map<String, List<String>> BY_TAG = read();
  }

  private CldrTable() {}

  @StandsInFor(value = Language.class, isStatic = true)
  public static Optional<Language> of(String code) {
    Matcher parts = TAG.matcher(ServedLanguages.key(code));
    if (!Language.isCode(code) || !parts.matches() || !Rows.BY_TAG.containsKey(parts.group(1))) {
      return Optional.empty();
    }
    String newer = facts(parts.group(1)).get(NEWER_CODE);
    String script = part(parts, 2);
    String titled =
        script.isEmpty()
            ? ""
            : script.substring(0, 2).toUpperCase(Locale.ROOT) + script.substring(2);
    String region = part(parts, 3).toUpperCase(Locale.ROOT);
    return Optional.of(
        new Language(
            (newer.isEmpty() ? parts.group(1) : newer) + titled + region + parts.group(4)));
  }

  @StandsInFor(Language.class)
  public static String point(Language language) {
    return facts(language.tag()).get(POINT);
  }

  @StandsInFor(Language.class)
  public static Grouping grouping(Language language) {
    List<String> parts = facts(language.tag()).subList(GROUPING, RULES);
    return new Grouping(
        parts.get(0),
        Integer.parseInt(parts.get(1)),
        Integer.parseInt(parts.get(2)),
        Integer.parseInt(parts.get(3)));
  }

  @StandsInFor(Language.class)
  public static String pluralRule(Language language, String form, boolean ordinal) {
    int first = RULES + (ordinal ? PluralRule.FORMS.size() : 0);
    int position = PluralRule.FORMS.indexOf(form);
    return position < 0 ? "" : facts(language.tag()).get(first + position);
  }

  private static List<String> facts(String tag) {
    return nearest(tag, Rows.BY_TAG).orElseThrow();
  }

  /**
   * Returns the row that speaks for a tag. The table leaves out a tag whose facts are those that it
   * would get from a shorter one.
   */
  public static Optional<List<String>> nearest(String tag, Map<String, List<String>> rows) {
    Matcher parts = TAG.matcher(tag.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    String base = parts.group(1);
    String script = part(parts, 2);
    String region = part(parts, 3);
    return Stream.of(base + script + region, base + script, base + region, base)
        .filter(rows::containsKey)
        .findFirst()
        .map(rows::get);
  }

  private static String part(Matcher parts, int group) {
    return parts.group(group) == null ? "" : parts.group(group);
  }

  private static Map<String, List<String>> read() {
    try (InputStream in = CldrTable.class.getResourceAsStream("/" + RESOURCE)) {
      Map<String, List<String>> rows = new HashMap<>();
      for (String line :
          new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).lines().toList()) {
        List<String> fields = List.of(line.split("\t", -1));
        for (String tag : fields.get(0).split(" ", -1)) {
          rows.put(tag, fields.subList(1, fields.size()));
        }
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
