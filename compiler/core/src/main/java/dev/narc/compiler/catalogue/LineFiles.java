package dev.narc.compiler.catalogue;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Placeholder;
import dev.narc.compiler.ir.TextPiece;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The audio files of one line, each by what follows the id in its name. The recording script and
 * the tables both go by this.
 *
 * @param recordable what each file says
 * @param omitted the files that cannot be recorded. If there are too many, the only one is {@code
 *     ~*}.
 */
public record LineFiles(
    Map<String, LineVariant> recordable, Map<OmissionReason, List<String>> omitted) {
  static final int LIMIT = 64;

  public static final LineFiles NONE = new LineFiles(Map.of(), Map.of());

  public static LineFiles of(Branch.Line line) {
    return line.voiced() ? of(line.text()) : NONE;
  }

  public static LineFiles of(TextPiece text) {
    if (text.standsForCall()) {
      // For a line that is only a call, the game is given the called line instead.
      return NONE;
    } else if (hasTooMany(text)) {
      return new LineFiles(Map.of(), Map.of(OmissionReason.TOO_MANY, List.of("~*")));
    }
    LineFiles files = new LineFiles(new LinkedHashMap<>(), new EnumMap<>(OmissionReason.class));
    LineVariant.allOf(text).stream()
        .collect(groupingBy(LineVariant::suffix, LinkedHashMap::new, toList()))
        .forEach(files::add);
    return files;
  }

  private void add(String suffix, List<LineVariant> sameNamed) {
    OmissionReason reason = reasonToOmit(sameNamed);
    if (reason == null) {
      recordable.put(
          suffix,
          sameNamed.stream().filter(LineVariant::calls).findFirst().orElse(sameNamed.get(0)));
    } else {
      omitted.computeIfAbsent(reason, unused -> new ArrayList<>()).add(suffix);
    }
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
    } else if (sameNamed.stream().anyMatch(LineVariant::dependsOnCall)) {
      return OmissionReason.AGREES_WITH_CALL;
    } else if (sameNamed.stream().allMatch(LineVariant::isSilent)) {
      return OmissionReason.NO_WORDS;
    } else if (sameNamed.size() > 1
        && sameNamed.stream().map(each -> heard(each.words())).distinct().count() > 1) {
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
  public static String heard(String words) {
    return Placeholder.normalized(words);
  }
}
