package dev.narc.playground.build;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.language.Language;
import dev.narc.playground.host.CldrTable;
import dev.narc.runtime.core.table.PluralRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes the {@link CldrTable}, by asking {@link Language} about each tag that could differ. */
public final class CldrTableWriter {
  private final Map<String, List<ULocale>> localesByLanguage =
      Stream.of(ULocale.getAvailableLocales(), PluralRules.getAvailableULocales())
          .flatMap(Stream::of)
          .collect(groupingBy(ULocale::getLanguage));

  private final Map<String, List<String>> rows = new TreeMap<>();

  private CldrTableWriter() {}

  /** Takes the folder of the module's classes, and writes the table there. */
  public static void main(String[] arguments) throws IOException {
    Files.writeString(Path.of(arguments[0], CldrTable.RESOURCE), new CldrTableWriter().table());
  }

  private String table() {
    Set<String> codes = new TreeSet<>(localesByLanguage.keySet());
    codes.addAll(List.of(ULocale.getISOLanguages()));
    codes.addAll(List.of(Locale.getISOLanguages()));
    for (String code : codes) {
      Language.of(code).ifPresent(language -> addRows(code, language.locale().getLanguage()));
    }
    Map<List<String>, String> tagsByFacts =
        rows.keySet().stream().collect(groupingBy(rows::get, LinkedHashMap::new, joining(" ")));
    return tagsByFacts.entrySet().stream()
        .map(row -> row.getValue() + "\t" + String.join("\t", row.getKey()) + "\n")
        .collect(joining());
  }

  /** Shorter tags come first, since a longer one is listed only if it differs from them. */
  private void addRows(String code, String canonical) {
    List<ULocale> locales = localesByLanguage.getOrDefault(canonical, List.of());
    ULocale usual = ULocale.addLikelySubtags(new ULocale(canonical));
    List<ULocale> all = new ArrayList<>(locales);
    if (!locales.isEmpty()) {
      all.add(usual);
      Stream.of(Locale.getISOCountries())
          .map(region -> ULocale.addLikelySubtags(new ULocale(canonical, "", region)))
          .filter(likely -> !likely.getScript().equals(usual.getScript()))
          .forEach(all::add);
    }
    for (String script : subtags(all.stream().map(ULocale::getScript))) {
      for (String region : subtags(all.stream().map(ULocale::getCountry))) {
        String tag = code + script + region;
        List<String> facts = facts(code, Language.of(tag).orElseThrow());
        if (!CldrTable.nearest(tag, rows).equals(Optional.of(facts))) {
          rows.put(tag, facts);
        }
      }
    }
  }

  /** Returns nothing, and then each subtag after its hyphen. */
  private static List<String> subtags(Stream<String> given) {
    return Stream.concat(Stream.of(""), given)
        .map(each -> each.isEmpty() ? "" : "-" + each.toLowerCase(Locale.ROOT))
        .distinct()
        .toList();
  }

  private static List<String> facts(String code, Language language) {
    String spelt = language.tag().split("-", -1)[0];
    List<String> facts =
        new ArrayList<>(List.of(spelt.equals(code) ? "" : spelt, language.point()));
    facts.addAll(language.grouping().arguments());
    for (boolean ordinal : List.of(false, true)) {
      PluralRule.FORMS.forEach(form -> facts.add(language.pluralRule(form, ordinal)));
    }
    return facts;
  }
}
