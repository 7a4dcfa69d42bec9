package dev.narc.formats.voice;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.TextPiece;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Every audio file that a game can ask for to voice one line: those to record, and those that are
 * omitted.
 */
record LineClips(List<VoiceClip> recordable, List<OmittedLine> omitted) {
  static final int LIMIT = 64;

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  static LineClips of(SituatedLine entry) {
    TextPiece text = entry.line().text();
    if (!entry.isSpoken() || text instanceof TextPiece.Call) {
      // For a line that is only a call, the game is given the called line instead.
      return new LineClips(List.of(), List.of());
    }
    if (hasTooMany(text)) {
      return new LineClips(
          List.of(),
          List.of(new OmittedLine(entry, OmissionReason.TOO_MANY, List.of(entry.id() + "~*"))));
    }
    List<VoiceClip> recordable = new ArrayList<>();
    Map<OmissionReason, List<String>> blocked = new EnumMap<>(OmissionReason.class);
    Map<String, List<LineVariant>> byName =
        LineVariant.allOf(text).stream()
            .collect(groupingBy(each -> entry.id() + each.arms(), LinkedHashMap::new, toList()));
    byName.forEach(
        (name, sameNamed) -> {
          OmissionReason reason = reasonToOmit(sameNamed);
          if (reason == null) {
            boolean leadsOn = sameNamed.stream().anyMatch(LineVariant::calls);
            recordable.add(new VoiceClip(entry, name, spoken(sameNamed.get(0).words()), leadsOn));
          } else {
            blocked.computeIfAbsent(reason, unused -> new ArrayList<>()).add(name);
          }
        });
    return new LineClips(
        recordable,
        blocked.entrySet().stream()
            .map(each -> new OmittedLine(entry, each.getKey(), each.getValue()))
            .toList());
  }

  /**
   * Whether a text has too many variants, or too many sets of alternatives. A set of one arm adds
   * no variants, but makes the file's name longer.
   */
  private static boolean hasTooMany(TextPiece text) {
    return LineVariant.count(text, LIMIT) > LIMIT
        || text.flatten().filter(TextPiece.Alternatives.class::isInstance).count() > LIMIT;
  }

  private static @Nullable OmissionReason reasonToOmit(List<LineVariant> sameNamed) {
    LineVariant.Shown shown =
        sameNamed.stream()
            .map(LineVariant::shown)
            .reduce(LineVariant.Shown.NOTHING, LineVariant.Shown::and);
    if (shown != LineVariant.Shown.NOTHING) {
      return shown == LineVariant.Shown.KIND ? OmissionReason.KIND : OmissionReason.VALUE;
    } else if (sameNamed.stream().allMatch(LineVariant::isSilent)) {
      return OmissionReason.NO_WORDS;
    } else if (sameNamed.stream().map(each -> spoken(each.words())).distinct().count() > 1) {
      return OmissionReason.SELECTION;
    }
    return sameNamed.stream().anyMatch(LineVariant::resumes)
        ? OmissionReason.WORDS_AFTER_CALL
        : null;
  }

  /**
   * Normalises spaces and accents. Those cannot be heard, so a change in them must not make a
   * recording stale.
   */
  static String spoken(String words) {
    String spaced = SPACES.matcher(words).replaceAll(" ").strip();
    return Normalizer.normalize(spaced, Normalizer.Form.NFC);
  }
}
