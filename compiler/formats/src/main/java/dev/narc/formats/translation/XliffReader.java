package dev.narc.formats.translation;

import static dev.narc.formats.translation.XliffText.attribute;

import dev.narc.formats.Notices;
import dev.narc.formats.translation.Node.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads XLIFF 1.2, however a translator's tool has grouped and segmented it. */
final class XliffReader {
  private static final Pattern LINE_BREAK = Pattern.compile("[ \\t]*+\\n\\s*+");

  private final Notices notices;
  private final List<Unit> units = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private String language = "";

  private XliffReader(Notices notices) {
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, Notices notices) {
    return NodeReader.read(bytes, notices).map(new XliffReader(notices)::file);
  }

  private TranslationFile file(Element document) {
    List<Element> roots = document.children("xliff");
    if (roots.isEmpty()) {
      notices.error(1, "this is XML, but not XLIFF: it does not start with <xliff>");
    } else if (roots.get(0).attribute("version").startsWith("2")) {
      notices.error(roots.get(0).line(), "this is XLIFF 2; save it as XLIFF 1.2");
    } else {
      walk(document, false);
    }
    return new XliffFile(language, notes, units);
  }

  private void walk(Element element, boolean outerKeepsSpace) {
    boolean keepsSpace = keepsSpace(element, outerKeepsSpace);
    switch (element.name()) {
      case "trans-unit" -> units.add(unit(element, keepsSpace));
      case "note" -> remark(element).ifPresent(notes::add);
      default -> {
        noteLanguage(element);
        element.children().forEach(child -> walk(child, keepsSpace));
      }
    }
  }

  private void noteLanguage(Element element) {
    String named = element.attribute("target-language");
    if (language.isEmpty()) {
      language = named;
    } else if (!named.isEmpty() && !named.equalsIgnoreCase(language)) {
      notices.error(
          element.line(),
          "this file holds both " + language + " and " + named + "; save one for each language");
    }
  }

  private Unit unit(Element unit, boolean keepsSpace) {
    // Some tools number the units afresh, but they leave the resource's name alone.
    String id = unit.attributes().getOrDefault("resname", unit.attribute("id"));
    List<Element> targets = unit.children("target");
    if (id.isEmpty()) {
      notices.error(unit.line(), "this <trans-unit> has no id");
    } else if (targets.size() > 1) {
      notices.error(targets.get(1).line(), "`" + id + "` has two <target>s; remove one of them");
    }
    Element target = targets.isEmpty() ? unit : targets.get(0);
    String text = text(unit, "target", keepsSpace);
    return new Unit(
        id,
        text(unit, "source", keepsSpace),
        text,
        target.line(),
        standing(unit, target.attribute("state"), !text.isBlank()),
        Stream.concat(unit.children().stream(), targets.stream().flatMap(XliffReader::notesIn))
            .flatMap(child -> remark(child).stream())
            .toList());
  }

  private static Stream<Element> notesIn(Element target) {
    return target.children("note").stream();
  }

  private Unit.Standing standing(Element unit, String state, boolean isTranslated) {
    boolean unsure = state.startsWith("needs-") || state.equals("new");
    boolean approved = unit.attribute("approved").equals("yes");
    String previous =
        unit.children("alt-trans").stream()
            .filter(XliffReader::isNarcs)
            .map(version -> text(version, "source", true))
            .findFirst()
            .orElse("");
    return new Unit.Standing(
        unsure && !approved && isTranslated,
        unit.attribute("id").startsWith(XliffFile.OBSOLETE),
        previous,
        approved && !state.equals("final") ? "signed-off" : state);
  }

  /** Returns a translator's note or other version, as it will be written again. */
  private Optional<String> remark(Element element) {
    if (isNarcs(element)) {
      return Optional.empty();
    } else if (element.name().equals("note")) {
      String attributes = attributes(element, "from", "priority", "annotates", "xml:lang");
      return Optional.of(XliffText.element("note", attributes, asFarAsKnown(element)));
    } else if (!element.name().equals("alt-trans")) {
      return Optional.empty();
    }
    String attributes = attributes(element, "origin", "alttranstype", "match-quality", "xml:lang");
    return Optional.of(
        Stream.of("source", "target", "note")
            .flatMap(name -> element.children(name).stream())
            .map(part -> XliffText.element(part.name(), "", asFarAsKnown(part)))
            .collect(Collectors.joining("", "<alt-trans" + attributes + ">", "</alt-trans>")));
  }

  /** A strange tag is no reason to refuse a file when it stands in what is never said. */
  private static String asFarAsKnown(Element element) {
    return XliffText.of(element, new Notices());
  }

  private static String attributes(Element element, String... names) {
    return Stream.of(names)
        .map(name -> attribute(name, element.attribute(name)))
        .collect(Collectors.joining());
  }

  private String text(Element parent, String name, boolean outerKeepsSpace) {
    List<Element> found = parent.children(name);
    if (found.isEmpty()) {
      return "";
    }
    String text = XliffText.of(found.get(0), notices);
    boolean indented = !keepsSpace(found.get(0), outerKeepsSpace) && text.contains("\n");
    return indented ? LINE_BREAK.matcher(text).replaceAll(" ").trim() : text;
  }

  private static boolean keepsSpace(Element element, boolean outer) {
    String space = element.attribute("xml:space");
    return space.isEmpty() ? outer : space.equals("preserve");
  }

  private static boolean isNarcs(Element element) {
    return element.attribute("from").equals(XliffFile.NARC)
        || element.attribute("origin").equals(XliffFile.NARC);
  }
}
