package dev.narc.formats.translation;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A {@code <trans-unit>}: which parts of it are narc's, and how an export changes it. */
record XliffUnit(Element element) {
  /** The author of the notes and versions that each export rewrites. */
  static final String NARC = "narc";

  /** What the id of an obsolete unit starts with. Its line's id is still its {@code resname}. */
  private static final String OBSOLETE = "obsolete:";

  private static final Set<String> OWN_ATTRIBUTES = Set.of("id", "resname", "xml:space");
  private static final Set<String> TEXTS = Set.of("source", "target");

  /** The elements that split the source into sentences, and are dropped when the source changes. */
  private static final Set<String> SEGMENTATION = Set.of("seg-source", "seg-defs");

  static XliffUnit blank(Element parent, String id) {
    Element unit = parent.make("trans-unit").with("id", id).with("resname", id);
    return new XliffUnit(unit.with("xml:space", "preserve"));
  }

  static boolean isNarcs(XmlNode node) {
    return node instanceof Element part
        && (part.attribute("from").equals(NARC) || part.attribute("origin").equals(NARC));
  }

  static Element note(Element parent, List<String> lines) {
    return parent.make("note").with("from", NARC).holding(String.join("\n", lines));
  }

  boolean isObsolete() {
    return element.attribute("id").startsWith(OBSOLETE);
  }

  String previous() {
    return own("alt-trans")
        .flatMap(it -> it.child("source"))
        .map(XliffText::asFarAsKnown)
        .orElse("");
  }

  LineSurroundings surroundings() {
    return LineSurroundings.in(
        own("note").map(XliffText::asFarAsKnown).orElse("").lines().toList());
  }

  private Optional<Element> own(String name) {
    return element.children(name).stream().filter(XliffUnit::isNarcs).findFirst();
  }

  boolean isAnnotated() {
    return !OWN_ATTRIBUTES.containsAll(element.attributes().keySet()) || !additions().isEmpty();
  }

  /** Returns what the unit holds besides its source, its target and what narc wrote. */
  private List<XmlNode> additions() {
    return element.content().stream()
        .filter(node -> !(node instanceof XmlNode.Text text && text.text().isBlank()))
        .filter(node -> !isNarcs(node) && !(node instanceof Element it && isText(it)))
        .flatMap(node -> node instanceof Element part ? withoutLocation(part) : Stream.of(node))
        .toList();
  }

  private boolean isText(Element part) {
    return TEXTS.contains(part.name()) && part.prefix().equals(element.prefix());
  }

  /**
   * Removes narc's file and line from a context group, and keeps any contexts that a tool has added
   * to it.
   */
  private static Stream<XmlNode> withoutLocation(Element part) {
    boolean isOwn =
        part.is("context-group")
            && part.attribute("purpose").equals("location")
            && part.children().stream()
                .anyMatch(it -> ProjectFiles.hasEnding(XliffText.asFarAsKnown(it).strip(), ".txt"));
    if (!isOwn) {
      return Stream.of(part);
    }
    List<Element> others =
        part.children().stream()
            .filter(it -> !it.attribute("context-type").matches("sourcefile|linenumber"))
            .toList();
    return others.isEmpty() ? Stream.empty() : Stream.of(part.holding(others));
  }

  /**
   * Returns the element updated from {@code was}, as it was read, to {@code now}, the unit of a
   * line that is in the project.
   */
  Element live(TranslationUnit was, TranslationUnit now, TranslatableText message) {
    Element unit = revised(was, now, message.entry() != null, contextFields(message));
    if (isObsolete()) {
      return unit.with("id", now.id()).with("translate", "");
    }
    return unit.attribute("id").equals(was.id()) ? unit.with("id", now.id()) : unit;
  }

  Element obsolete(TranslationUnit was, TranslationUnit now, int number) {
    return revised(was, now, false, List.of())
        .with("id", OBSOLETE + number)
        .with("translate", "no");
  }

  private Element revised(
      TranslationUnit was, TranslationUnit now, boolean hasMarkup, List<Element> contextFields) {
    boolean changed = !was.source().equals(now.source());
    Element source = element.child("source").orElse(element.make("source"));
    Element target = element.child("target").orElse(element.make("target"));
    // narc's own earlier mark is written again, since older exports used a state that Weblate
    // ignores.
    boolean reopened =
        now.review().marked()
            && (changed || !was.review().marked() || own("alt-trans").isPresent());
    if (reopened && !XliffState.TO_EDIT.contains(target.attribute("state"))) {
      target = target.with("state", "needs-translation");
    }
    XliffCodes codes = new XliffCodes(now.source(), hasMarkup);
    boolean rewritten = changed || was.isNew() || (isUntagged() && codes.hasAny());
    List<XmlNode> parts = new ArrayList<>();
    parts.add(rewritten ? codes.filled(source, now.source()) : source);
    parts.addAll(changed ? List.of() : element.children("seg-source"));
    parts.add(rewritten ? codes.filled(target, now.text()) : target);
    parts.addAll(contextFields);
    if (!now.review().previous().isEmpty()) {
      parts.add(previousVersion(now, hasMarkup));
    }
    for (XmlNode addition : additions()) {
      if (!(addition instanceof Element part
          && (changed ? SEGMENTATION.contains(part.name()) : part.is("seg-source")))) {
        parts.add(addition);
      }
    }
    Element unit = element.with("resname", now.id()).holding(parts);
    return reopened || was.differsFrom(now.source()) ? unit.with("approved", "") : unit;
  }

  /**
   * Whether the unit has neither tags nor segments, so that it loses nothing by being given codes.
   */
  private boolean isUntagged() {
    return element.child("seg-source").isEmpty()
        && element.children().stream()
            .filter(this::isText)
            .allMatch(text -> text.children().isEmpty());
  }

  private Element previousVersion(TranslationUnit unit, boolean hasMarkup) {
    XliffCodes codes = new XliffCodes(unit.review().previous(), hasMarkup);
    return element
        .make("alt-trans")
        .with("alttranstype", "previous-version")
        .with("origin", NARC)
        .holding(
            List.of(
                codes.filled(element.make("source"), unit.review().previous()),
                codes.filled(element.make("target"), unit.text())));
  }

  private List<Element> contextFields(TranslatableText message) {
    SourceLine line = message.span().line();
    Element context = element.make("context");
    List<Element> place =
        List.of(
            context.with("context-type", "sourcefile").holding(line.file().name()),
            context.with("context-type", "linenumber").holding(String.valueOf(line.number())));
    return List.of(
        note(element, ContextField.allOf(message)),
        element.make("context-group").with("purpose", "location").holding(place));
  }
}
