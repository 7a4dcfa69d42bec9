package dev.narc.formats.translation;

import dev.narc.formats.translation.XliffFile.Place;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Brings an XLIFF document up to date. Each unit stays in its file and its group, a new one joins
 * the line above it, and whatever narc does not know is left as it is.
 */
final class XliffExport {
  private final XliffFile old;
  private final LanguagePair languages;
  private final Element root;

  /** The new order of the units in each element that holds any. */
  private final IdentityHashMap<Element, UnitOrder<XmlNode>> orders = new IdentityHashMap<>();

  private boolean hasInstructions;

  XliffExport(XliffFile old, RevisedUnits revision, LanguagePair languages) {
    this.old = old;
    this.languages = languages;
    Element read = old.document().children().get(0);
    this.root = old.places().isEmpty() ? withBody(read) : read;
    addLive(revision.live());
    for (int i = 0; i < revision.obsolete().size(); i++) {
      TranslationUnit now = revision.obsolete().get(i);
      Place place = placeOf(now);
      XliffUnit unit = new XliffUnit(place.unit());
      orderIn(place.parent())
          .add(unit.isObsolete() ? place.unit() : null, unit.obsolete(asRead(now), now, i + 1));
    }
  }

  private static Element withBody(Element root) {
    if (root.children("file").stream().anyMatch(file -> file.child("body").isPresent())) {
      return root;
    }
    Element file = root.make("file").with("original", "dialogue").with("datatype", "plaintext");
    List<XmlNode> content = new ArrayList<>(root.content());
    content.add(file.holding(List.of(root.make("body"))));
    return root.holding(content);
  }

  private void addLive(List<RevisedUnits.Live> all) {
    Element parent =
        all.stream()
            .filter(live -> !live.unit().isNew())
            .map(live -> placeOf(live.unit()).parent())
            .findFirst()
            .or(() -> root.descendants().filter(element -> element.is("body")).findFirst())
            .orElseGet(() -> old.places().get(0).parent());
    for (RevisedUnits.Live live : all) {
      TranslationUnit now = live.unit();
      parent = now.isNew() ? parent : placeOf(now).parent();
      XliffUnit unit =
          now.isNew() ? XliffUnit.blank(parent, now.id()) : new XliffUnit(placeOf(now).unit());
      orderIn(parent).add(unit.element(), unit.live(asRead(now), now, live.message()));
    }
  }

  private Place placeOf(TranslationUnit unit) {
    return old.places().get(unit.origin().position());
  }

  private TranslationUnit asRead(TranslationUnit unit) {
    return unit.isNew()
        ? TranslationUnit.untranslated(unit.id(), "")
        : old.units().get(unit.origin().position());
  }

  private UnitOrder<XmlNode> orderIn(Element parent) {
    return orders.computeIfAbsent(parent, unused -> new UnitOrder<>());
  }

  Element document() {
    return old.document()
        .holding(
            old.document().content().stream()
                .map(node -> node instanceof Element ? revised(root) : node)
                .toList());
  }

  private Element revised(Element parent) {
    List<XmlNode> content = new ArrayList<>();
    for (XmlNode node : orderIn(parent).among(parent.content(), node -> is(node, "trans-unit"))) {
      content.add(
          node instanceof Element child && XliffFile.CONTAINERS.contains(child.name())
              ? revised(child)
              : node);
    }
    return parent.is("file") ? labelled(parent, content) : parent.holding(content);
  }

  private Element labelled(Element file, List<XmlNode> content) {
    if (!hasInstructions) {
      if (file.child("header").isEmpty()) {
        content.add(0, file.make("header"));
      }
      content.replaceAll(node -> is(node, "header") ? withInstructions((Element) node) : node);
      hasInstructions = true;
    }
    return file.holding(content)
        .with("source-language", languages.sourceOver(file.attribute("source-language")))
        .with("target-language", languages.targetOver(old.language()));
  }

  /**
   * Returns a header with narc's instructions for translators, placed after any skeleton and
   * phases, as XLIFF requires.
   */
  private Element withInstructions(Element header) {
    List<XmlNode> content = new ArrayList<>(header.content());
    content.removeIf(XliffUnit::isNarcs);
    int at = content.size();
    while (at > 0 && !is(content.get(at - 1), "skl") && !is(content.get(at - 1), "phase-group")) {
      at--;
    }
    List<String> lines = new ArrayList<>(BraceRule.linesFor(languages.target()));
    lines.add(
        "Each tag stands for a part of the braces. To add an arm or a style, type it as text.");
    content.add(at, XliffUnit.note(header, lines));
    return header.holding(content);
  }

  private static boolean is(XmlNode node, String name) {
    return node instanceof Element element && element.is(name);
  }
}
