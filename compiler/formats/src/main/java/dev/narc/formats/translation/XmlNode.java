package dev.narc.formats.translation;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of an XML document. Text keeps its place among the elements, as XLIFF needs. */
sealed interface XmlNode {
  enum Kind {
    TEXT,
    VERBATIM,
    ELEMENT
  }

  Kind kind();

  record Text(String text) implements XmlNode {
    @Override
    public Kind kind() {
      return Kind.TEXT;
    }
  }

  /** A comment or a processing instruction, as it is written. */
  record Verbatim(String markup) implements XmlNode {
    @Override
    public Kind kind() {
      return Kind.VERBATIM;
    }
  }

  /**
   * An element.
   *
   * @param prefix the prefix of the element's namespace with its colon, or empty
   * @param attributes by their names as written, with the declarations of namespaces
   */
  record Element(
      String prefix, String name, int line, Map<String, String> attributes, List<XmlNode> content)
      implements XmlNode {
    @Override
    public Kind kind() {
      return Kind.ELEMENT;
    }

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

    /** Returns the children that have a name and this element's namespace. */
    List<Element> children(String named) {
      return children().stream().filter(it -> it.is(named) && it.prefix.equals(prefix)).toList();
    }

    Optional<Element> child(String named) {
      return children(named).stream().findFirst();
    }

    Stream<Element> descendants() {
      return children().stream().flatMap(it -> Stream.concat(Stream.of(it), it.descendants()));
    }

    /** Returns the text that is just inside this element, without that of its children. */
    String ownText() {
      return content.stream()
          .map(node -> node instanceof Text run ? run.text() : "")
          .collect(joining());
    }

    boolean is(String named) {
      return name.equals(named);
    }

    /** Returns an empty element of the same namespace. */
    Element make(String named) {
      return new Element(prefix, named, 0, Map.of(), List.of());
    }

    /** Returns a copy with an attribute set, or without the attribute if the value is empty. */
    Element with(String key, String value) {
      Map<String, String> changed = new LinkedHashMap<>(attributes);
      changed.compute(key, (unused, old) -> value.isEmpty() ? null : value);
      return new Element(prefix, name, line, changed, content);
    }

    Element holding(List<? extends XmlNode> nodes) {
      return new Element(prefix, name, line, attributes, List.copyOf(nodes));
    }

    Element holding(String text) {
      return holding(List.of(new Text(text)));
    }
  }
}
