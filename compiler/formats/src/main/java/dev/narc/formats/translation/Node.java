package dev.narc.formats.translation;

import java.util.List;
import java.util.Map;

/** A part of an XML document. Text keeps its place among the elements, as XLIFF needs. */
sealed interface Node {
  record Text(String text) implements Node {}

  /**
   * An element, by its local name.
   *
   * @param attributes by their names as written
   */
  record Element(String name, int line, Map<String, String> attributes, List<Node> content)
      implements Node {
    String attribute(String key) {
      return attributes.getOrDefault(key, "");
    }

    List<Element> children() {
      return content.stream().filter(Element.class::isInstance).map(Element.class::cast).toList();
    }

    List<Element> children(String named) {
      return children().stream().filter(child -> child.name.equals(named)).toList();
    }
  }
}
