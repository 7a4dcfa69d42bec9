package dev.narc.formats.translation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of an XML document. Text keeps its place among the elements, as XLIFF needs. */
sealed interface Node {
  record Text(String text) implements Node {}

  /** A comment or a processing instruction, as it is written. */
  record Aside(String markup) implements Node {}

  /**
   * An element.
   *
   * @param prefix that of its namespace with the colon, or empty
   * @param attributes by their names as written, with the declarations of namespaces
   */
  record Element(
      String prefix, String name, int line, Map<String, String> attributes, List<Node> content)
      implements Node {
    String attribute(String key) {
      return attributes.getOrDefault(key, "");
    }

    /** Returns a tool's attribute, whatever prefix the file gives it. */
    String toolAttribute(String key) {
      return attributes.keySet().stream()
          .filter(written -> written.endsWith(":" + key))
          .findFirst()
          .map(this::attribute)
          .orElse("");
    }

    List<Element> children() {
      return content.stream().filter(Element.class::isInstance).map(Element.class::cast).toList();
    }

    /** Returns the children of a name, less any that a tool has named so in its own namespace. */
    List<Element> children(String named) {
      return children().stream().filter(it -> it.is(named) && it.prefix.equals(prefix)).toList();
    }

    Optional<Element> child(String named) {
      return children(named).stream().findFirst();
    }

    Stream<Element> descendants() {
      return children().stream().flatMap(it -> Stream.concat(Stream.of(it), it.descendants()));
    }

    boolean is(String named) {
      return name.equals(named);
    }

    /** Returns an empty element of the same namespace. */
    Element make(String named) {
      return new Element(prefix, named, 0, Map.of(), List.of());
    }

    /** Returns it with an attribute set, or without it if the value is empty. */
    Element with(String key, String value) {
      Map<String, String> changed = new LinkedHashMap<>(attributes);
      changed.compute(key, (unused, old) -> value.isEmpty() ? null : value);
      return new Element(prefix, name, line, changed, content);
    }

    Element holding(List<? extends Node> nodes) {
      return new Element(prefix, name, line, attributes, List.copyOf(nodes));
    }

    Element holding(String text) {
      return holding(List.of(new Text(text)));
    }
  }
}
