package dev.narc.formats.translation;

import dev.narc.formats.Notices;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns plain text into XLIFF's, and XLIFF's, with the tags that tools put in it, back. */
final class XliffText {
  /** What XML cannot hold, even escaped. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  private static final Pattern CHARACTER = Pattern.compile("x-char-(\\p{XDigit}{4})");

  private XliffText() {}

  /** Returns an element that holds only text. Its {@code attributes} are as they are written. */
  static String element(String name, String attributes, String text) {
    String content = FORBIDDEN.matcher(escaped(text)).replaceAll("\uFFFD");
    return "<" + name + attributes + ">" + content + "</" + name + ">";
  }

  /** Returns a source or a target, in which a tag stands for each forbidden character. */
  static String segment(String name, String attributes, String text) {
    String content =
        FORBIDDEN
            .matcher(escaped(text))
            .replaceAll(
                found -> {
                  String code = HexFormat.of().toHexDigits(found.group().charAt(0));
                  return "<x id=\"" + found.start() + "\" ctype=\"x-char-" + code + "\"/>";
                });
    return "<" + name + attributes + ">" + content + "</" + name + ">";
  }

  /** Returns an attribute after a space, or nothing if it has no value. */
  static String attribute(String name, String value) {
    String quoted = escaped(value).replace("\"", "&quot;");
    return value.isEmpty() ? "" : " " + name + "=\"" + quoted + "\"";
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#13;");
  }

  static String of(Node.Element holder, Notices notices) {
    StringBuilder text = new StringBuilder();
    for (Node node : holder.content()) {
      if (node instanceof Node.Text plain) {
        text.append(plain.text());
      } else if (node instanceof Node.Element tag) {
        text.append(ofTag(tag, notices));
      }
    }
    return text.toString();
  }

  private static String ofTag(Node.Element tag, Notices notices) {
    return switch (tag.name()) {
      case "mrk" -> tag.attribute("mtype").equals("x-sdl-deleted") ? "" : of(tag, notices);
      case "g", "ph", "bpt", "ept", "it", "sub" -> of(tag, notices);
      case "note" -> "";
      default -> standIn(tag, notices);
    };
  }

  private static String standIn(Node.Element tag, Notices notices) {
    Matcher character = CHARACTER.matcher(tag.attribute("ctype"));
    if (character.matches()) {
      return Character.toString(HexFormat.fromHexDigits(character.group(1)));
    } else if (!tag.attributes().containsKey("equiv-text")) {
      notices.error(
          tag.line(), "cannot tell what the tag <" + tag.name() + "> stands for; type its text");
    }
    return tag.attribute("equiv-text");
  }
}
