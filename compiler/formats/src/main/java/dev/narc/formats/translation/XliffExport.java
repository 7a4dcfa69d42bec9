package dev.narc.formats.translation;

import dev.narc.formats.translation.Node.Element;
import dev.narc.formats.translation.XliffFile.Place;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Brings an XLIFF document up to date. Each unit stays in its file and its group, a new one joins
 * the line above it, and whatever narc does not know is left as it is.
 */
final class XliffExport {
  private final XliffFile old;
  private final Languages languages;
  private final Element root;

  /** The new order of the units in each element that holds any. */
  private final IdentityHashMap<Element, Arrangement<Node>> orders = new IdentityHashMap<>();

  private boolean briefed;

  XliffExport(XliffFile old, Revision revision, Languages languages) {
    this.old = old;
    this.languages = languages;
    Element read = old.document().children().get(0);
    this.root = old.places().isEmpty() ? withBody(read) : read;
    addLive(revision.live());
    for (int i = 0; i < revision.obsolete().size(); i++) {
      Unit now = revision.obsolete().get(i);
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
    List<Node> content = new ArrayList<>(root.content());
    content.add(file.holding(List.of(root.make("body"))));
    return root.holding(content);
  }

  private void addLive(List<Revision.Live> all) {
    Element parent =
        all.stream()
            .filter(live -> !live.unit().isNew())
            .map(live -> placeOf(live.unit()).parent())
            .findFirst()
            .or(() -> root.descendants().filter(element -> element.is("body")).findFirst())
            .orElseGet(() -> old.places().get(0).parent());
    for (Revision.Live live : all) {
      Unit now = live.unit();
      parent = now.isNew() ? parent : placeOf(now).parent();
      XliffUnit unit =
          now.isNew() ? XliffUnit.blank(parent, now.id()) : new XliffUnit(placeOf(now).unit());
      orderIn(parent).add(unit.element(), unit.live(asRead(now), now, live.message()));
    }
  }

  private Place placeOf(Unit unit) {
    return old.places().get(unit.origin().position());
  }

  private Unit asRead(Unit unit) {
    return unit.isNew()
        ? Unit.untranslated(unit.id(), "")
        : old.units().get(unit.origin().position());
  }

  private Arrangement<Node> orderIn(Element parent) {
    return orders.computeIfAbsent(parent, unused -> new Arrangement<>());
  }

  Element document() {
    return old.document()
        .holding(
            old.document().content().stream()
                .map(node -> node instanceof Element ? revised(root) : node)
                .toList());
  }

  private Element revised(Element parent) {
    List<Node> content = new ArrayList<>();
    for (Node node : orderIn(parent).among(parent.content(), node -> is(node, "trans-unit"))) {
      content.add(
          node instanceof Element child && XliffFile.CONTAINERS.contains(child.name())
              ? revised(child)
              : node);
    }
    return parent.is("file") ? labelled(parent, content) : parent.holding(content);
  }

  private Element labelled(Element file, List<Node> content) {
    if (!briefed) {
      if (file.child("header").isEmpty()) {
        content.add(0, file.make("header"));
      }
      content.replaceAll(node -> is(node, "header") ? withBriefing((Element) node) : node);
      briefed = true;
    }
    return file.holding(content)
        .with("source-language", languages.sourceOver(file.attribute("source-language")))
        .with("target-language", languages.targetOver(old.language()));
  }

  /** XLIFF wants a header's notes after its skeleton and its phases. */
  private Element withBriefing(Element header) {
    List<Node> content = new ArrayList<>(header.content());
    content.removeIf(XliffUnit::isNarcs);
    int at = content.size();
    while (at > 0 && !is(content.get(at - 1), "skl") && !is(content.get(at - 1), "phase-group")) {
      at--;
    }
    content.add(at, XliffUnit.note(header, languages.briefing()));
    return header.holding(content);
  }

  private static boolean is(Node node, String name) {
    return node instanceof Element element && element.is(name);
  }
}
