package dev.narc.formats.xlsx;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Finds and makes elements by their local names, whatever prefix a program has given them. */
final class XmlElements {
  private XmlElements() {}

  static List<Element> children(Node parent) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  static List<Element> children(Node parent, String name) {
    return children(parent).stream().filter(it -> it.getLocalName().equals(name)).toList();
  }

  static Optional<Element> child(Node parent, String name) {
    return children(parent, name).stream().findFirst();
  }

  /** Returns the descendants that have a name, or all of them for {@code *}. */
  static List<Element> descendants(Element root, String name) {
    NodeList found = root.getElementsByTagNameNS("*", name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  /** Returns a new element in the namespace of {@code kin}. It is not yet in the tree. */
  static Element create(Element kin, String name) {
    String prefix = kin.getPrefix() == null ? "" : kin.getPrefix() + ":";
    return kin.getOwnerDocument().createElementNS(kin.getNamespaceURI(), prefix + name);
  }

  /** Adds a last child. Its attributes are names and values in turn. */
  static Element append(Element parent, String name, Object... attributes) {
    Element child = create(parent, name);
    for (int i = 0; i < attributes.length; i += 2) {
      child.setAttribute(attributes[i].toString(), attributes[i + 1].toString());
    }
    parent.appendChild(child);
    return child;
  }

  static void remove(Node node) {
    node.getParentNode().removeChild(node);
  }

  static int number(Element element, String attribute, int otherwise) {
    String text = element.getAttribute(attribute);
    return text.isEmpty() ? otherwise : Integer.parseInt(text);
  }
}
