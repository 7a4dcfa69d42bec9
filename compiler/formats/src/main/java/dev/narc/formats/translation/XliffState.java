package dev.narc.formats.translation;

import static java.util.stream.Collectors.toSet;

import dev.narc.formats.translation.XmlNode.Element;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells whether a unit's translation is finished, by XLIFF's marks and those of Trados and memoQ.
 */
final class XliffState {
  /** The states that Weblate shows as needing an edit. It takes {@code needs-review-…} for done. */
  static final Set<String> TO_EDIT =
      Set.of("new", "needs-translation", "needs-adaptation", "needs-l10n");

  /**
   * Matches the states that mean finished. A tool's own state starts with {@code x-}, and counts
   * only if it is one of these words.
   */
  private static final Pattern DONE =
      Pattern.compile(
          "(?i)|(x-)?(translated|final|signed-off|approved|reviewed|proofread|confirmed)");

  private static final Set<String> SUGGESTIONS =
      Set.of("fuzzy-match", "mt-suggestion", "tm-suggestion");

  private static final Set<String> TRADOS_DONE =
      Set.of("Translated", "ApprovedTranslation", "ApprovedSignOff");

  private static final Set<String> MEMOQ_UNFINISHED =
      Set.of(
          "NotStarted",
          "PreTranslated",
          "PartiallyEdited",
          "AssembledFromFragments",
          "MachineTranslated",
          "Rejected");

  private XliffState() {}

  static boolean isUnfinished(Element unit, Element target) {
    String state = target.attribute("state");
    String qualifier = target.attribute("state-qualifier");
    boolean unsure =
        !DONE.matcher(state).matches() || (state.isEmpty() && SUGGESTIONS.contains(qualifier));
    // A rejection outweighs an approval, which may be older.
    return (unsure && !unit.attribute("approved").equals("yes"))
        || qualifier.startsWith("rejected")
        || state.contains("reject")
        || MEMOQ_UNFINISHED.contains(unit.toolAttribute("status"))
        || hasUnfinishedSegment(unit, target);
  }

  private static boolean hasUnfinishedSegment(Element unit, Element target) {
    Set<String> translated = filledSegments(target);
    Set<String> wanted = unit.child("seg-source").map(XliffState::filledSegments).orElse(Set.of());
    // Without a segmented source, an empty segment is all that shows a gap.
    boolean hasGap =
        wanted.isEmpty()
            ? segments(target).count() > translated.size()
            : segments(target).findAny().isPresent() && !translated.containsAll(wanted);
    return hasGap
        || unit.children().stream()
            .filter(child -> child.is("seg-defs"))
            .flatMap(definitions -> definitions.children("seg").stream())
            .filter(seg -> translated.isEmpty() || translated.contains(seg.attribute("id")))
            .anyMatch(seg -> !TRADOS_DONE.contains(seg.attribute("conf")));
  }

  private static Stream<Element> segments(Element text) {
    return text.descendants().filter(it -> it.is("mrk") && it.attribute("mtype").equals("seg"));
  }

  private static Set<String> filledSegments(Element text) {
    return segments(text)
        .filter(
            it ->
                !XliffText.asFarAsKnown(it).isBlank()
                    || it.descendants().anyMatch(tag -> !tag.is("mrk")))
        // Trados calls a segment that was split `1_x0020_a` here, and `1 a` in its definition.
        .map(it -> it.attribute("mid").replace("_x0020_", " "))
        .collect(toSet());
  }
}
