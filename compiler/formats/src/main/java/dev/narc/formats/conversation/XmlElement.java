package dev.narc.formats.conversation;

import java.util.List;
import java.util.Map;

/**
 * An element of XML.
 *
 * @param attributes in the order written
 */
record XmlElement(
    String name, int line, Map<String, String> attributes, List<XmlElement> children) {
  /** Returns an attribute, or the empty string if there is none. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  String tag() {
    return "<" + name + ">";
  }
}
