package dev.narc.formats.voice;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.ir.Piece;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every file that a game can ask for on behalf of one line: those to record, and the rest. */
record Readings(List<Reading> recordable, List<Omission> omitted) {
  static final int LIMIT = 64;

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  static Readings of(Entry entry) {
    Piece text = entry.line().text();
    if (text instanceof Piece.Call) {
      // The game is given the line that it called instead.
      return new Readings(List.of(), List.of());
    }
    if (hasTooMany(text)) {
      return new Readings(
          List.of(), List.of(new Omission(entry, Obstacle.TOO_MANY, List.of(entry.id() + "~*"))));
    }
    List<Reading> recordable = new ArrayList<>();
    Map<Obstacle, List<String>> blocked = new EnumMap<>(Obstacle.class);
    Map<String, List<Variant>> byName =
        Variant.allOf(text).stream()
            .collect(groupingBy(each -> entry.id() + each.arms(), LinkedHashMap::new, toList()));
    byName.forEach(
        (name, namesakes) -> {
          Obstacle obstacle = obstacleTo(namesakes);
          if (obstacle == null) {
            boolean leadsOn = namesakes.stream().anyMatch(Variant::calls);
            recordable.add(new Reading(entry, name, spoken(namesakes.get(0).words()), leadsOn));
          } else {
            blocked.computeIfAbsent(obstacle, unused -> new ArrayList<>()).add(name);
          }
        });
    return new Readings(
        recordable,
        blocked.entrySet().stream()
            .map(each -> new Omission(entry, each.getKey(), each.getValue()))
            .toList());
  }

  /** Sets of one arm add no variants, but each makes the file's name longer. */
  private static boolean hasTooMany(Piece text) {
    return Variant.count(text, LIMIT) > LIMIT
        || text.flatten().filter(Piece.Alternatives.class::isInstance).count() > LIMIT;
  }

  private static @Nullable Obstacle obstacleTo(List<Variant> namesakes) {
    if (namesakes.stream().anyMatch(Variant::shows)) {
      return Obstacle.VALUE;
    } else if (namesakes.stream().allMatch(Variant::isSilent)) {
      return Obstacle.NO_WORDS;
    } else if (namesakes.stream().map(each -> spoken(each.words())).distinct().count() > 1) {
      return Obstacle.SELECTION;
    }
    return namesakes.stream().anyMatch(Variant::resumes) ? Obstacle.WORDS_AFTER_CALL : null;
  }

  /** Spacing and the encoding of accents cannot be heard, so must not make a recording stale. */
  static String spoken(String words) {
    String spaced = SPACES.matcher(words).replaceAll(" ").strip();
    return Normalizer.normalize(spaced, Normalizer.Form.NFC);
  }
}
