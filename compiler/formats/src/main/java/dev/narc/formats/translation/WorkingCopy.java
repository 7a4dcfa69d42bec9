package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The XLIFF that Trados or memoQ makes of a file in order to work on it. Its units have the tool's
 * ids in place of narc's, and memoQ gives each sentence a unit of its own.
 *
 * @param units one for each line. Its id is the line's if the tool kept that anywhere.
 * @param sent the units of narc's own file, which Trados keeps a copy of, or else empty
 */
record WorkingCopy(List<TranslationUnit> units, List<TranslationUnit> sent) {
  /** Whether a {@code <file>} is a tool's own, as against narc's after a tool has filled it in. */
  static boolean is(Element file) {
    boolean isTools =
        file.attribute("datatype").startsWith("x-sdlfilterframework")
            || (!file.toolAttribute("id").isEmpty()
                && file.descendants().anyMatch(it -> it.attribute("tool-id").equals("MQ")));
    return isTools
        && file.descendants()
            .noneMatch(it -> it.is("trans-unit") && !it.attribute("resname").isEmpty());
  }

  static WorkingCopy of(
      List<TranslationUnit> read, List<XliffFile.Place> places, List<TranslationUnit> sent) {
    List<TranslationUnit> units = new ArrayList<>();
    for (int start = 0, end; start < read.size(); start = end) {
      String context = memoqContext(places.get(start).unit());
      end = start + 1;
      while (end < read.size()
          && !context.isEmpty()
          && context.equals(memoqContext(places.get(end).unit()))) {
        end++;
      }
      // A number that a tool counted is not the id that a writer pinned.
      String own = read.get(start).id().matches("\\d+") ? "" : read.get(start).id();
      units.add(
          joined(
              context.isEmpty() ? own : context,
              read.subList(start, end),
              places.subList(start, end)));
    }
    return new WorkingCopy(units, sent);
  }

  /** Returns the id that a unit had before memoQ numbered it, or empty. */
  private static String memoqContext(Element unit) {
    return unit.children("context-group").stream()
        .flatMap(group -> group.children().stream())
        .filter(context -> context.attribute("context-type").equals("x-mmq-context"))
        .map(context -> context.ownText().strip())
        .findFirst()
        .orElse("");
  }

  /** Joins the sentences of a line, which needs review unless all of them are finished. */
  private static TranslationUnit joined(
      String id, List<TranslationUnit> sentences, List<XliffFile.Place> places) {
    StringBuilder source = new StringBuilder();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sentences.size(); i++) {
      String before = space(places.get(i).unit(), "startingws");
      String after = space(places.get(i).unit(), "endingws");
      source.append(before).append(sentences.get(i).source()).append(after);
      text.append(before).append(sentences.get(i).text()).append(after);
    }
    TranslationUnit first = sentences.get(0);
    TranslationUnit whole =
        new TranslationUnit(
            id,
            source.toString(),
            text.toString(),
            first.line(),
            TranslationUnit.ReviewState.PLAIN,
            first.origin());
    return sentences.stream().allMatch(it -> it.isTranslated() && !it.review().marked())
        ? whole
        : whole.marked();
  }

  /** Returns the space that memoQ took from one end of a sentence. */
  private static String space(Element unit, String end) {
    return unit.children().stream()
        .filter(it -> it.is(end))
        .map(Element::ownText)
        .collect(joining());
  }

  /**
   * Returns the units with their lines' ids. One whose id names no line is known by its source, and
   * where several lines have that source, by its order.
   */
  List<TranslationUnit> identified(List<TranslatableText> messages, FileNotices notices) {
    List<TranslationUnit> lines =
        sent.isEmpty()
            ? messages.stream().map(it -> TranslationUnit.untranslated(it.id(), it.text())).toList()
            : sent;
    Set<String> ids = lines.stream().map(TranslationUnit::id).collect(toSet());
    List<TranslationUnit> identified =
        units.stream()
            .filter(unit -> ids.contains(unit.id()))
            .collect(Collectors.toCollection(ArrayList::new));
    Set<String> taken = identified.stream().map(TranslationUnit::id).collect(toSet());
    Map<String, List<TranslationUnit>> free =
        lines.stream()
            .filter(line -> !taken.contains(line.id()))
            .collect(groupingBy(TranslationUnit::words));
    units.stream()
        .filter(unit -> !ids.contains(unit.id()))
        .collect(groupingBy(TranslationUnit::words, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (words, same) ->
                identified.addAll(paired(same, free.getOrDefault(words, List.of()), notices)));
    return identified;
  }

  /** Gives units the ids of the lines that have the same source, where that is certain. */
  private List<TranslationUnit> paired(
      List<TranslationUnit> same, List<TranslationUnit> lines, FileNotices notices) {
    boolean agree =
        same.stream().map(unit -> List.of(unit.text(), unit.review())).distinct().count() == 1;
    // The project may have been put in another order since, but the file that was sent has not.
    boolean inOrder = !sent.isEmpty() && same.size() == lines.size();
    if (!lines.isEmpty() && (inOrder || (agree && same.size() >= lines.size()))) {
      return IntStream.range(0, lines.size())
          .mapToObj(i -> withIdOf(lines.get(i), same.get(i)))
          .toList();
    }
    String reason =
        lines.isEmpty()
            ? "no line now reads `%s`"
            : "cannot tell which of the lines that read `%s` this is for";
    same.stream()
        .filter(TranslationUnit::isTranslated)
        .forEach(
            unit ->
                notices.warn(
                    unit.line(),
                    reason.formatted(unit.source())
                        + ", so its translation is left out; have the translator's tool save the .xlf that it was given, which has the ids"));
    return List.of();
  }

  private static TranslationUnit withIdOf(TranslationUnit line, TranslationUnit unit) {
    return new TranslationUnit(
        line.id(), line.source(), unit.text(), unit.line(), unit.review(), line.origin());
  }
}
