package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts between plain text and the content of an XLIFF source or target, in which tools may have
 * put tags.
 */
final class XliffText {
  /** What XML cannot hold, even escaped. */
  static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  private static final Pattern CHARACTER = Pattern.compile("x-char-(\\p{XDigit}{4})");

  /**
   * Matches memoQ's own markup inside a tag. Its {@code val} attribute is the text that the tag
   * stands for.
   */
  private static final Pattern MEMOQ = Pattern.compile("\\s*+</?mq:");

  private final FileNotices notices;

  /** What each tag of the source stands for, since its copy in the target may have only its id. */
  private final Map<String, String> known = new HashMap<>();

  /** Makes a reader for one unit. Read the unit's source before its target. */
  XliffText(FileNotices notices) {
    this.notices = notices;
  }

  /**
   * Returns a source or target element that holds a text, with a tag in place of each character
   * that XML forbids.
   */
  static Element filled(Element segment, String text) {
    List<XmlNode> content = new ArrayList<>();
    int start = 0;
    for (Matcher found = FORBIDDEN.matcher(text); found.find(); start = found.end()) {
      String code = HexFormat.of().toHexDigits(found.group().charAt(0));
      content.add(new XmlNode.Text(text.substring(start, found.start())));
      content.add(
          segment
              .make("x")
              .with("id", String.valueOf(found.start()))
              .with("ctype", "x-char-" + code));
    }
    content.add(new XmlNode.Text(text.substring(start)));
    segment.content().stream().filter(XmlNode.Verbatim.class::isInstance).forEach(content::add);
    return segment.holding(content);
  }

  /**
   * Returns an element's text, leaving out unknown tags without an error. It is for text that is
   * never spoken, such as notes.
   */
  static String asFarAsKnown(Element holder) {
    return new XliffText(new FileNotices()).of(holder);
  }

  String of(Element holder) {
    StringBuilder text = new StringBuilder();
    for (XmlNode node : holder.content()) {
      text.append(
          switch (node.kind()) {
            case TEXT -> ((XmlNode.Text) node).text();
            case VERBATIM -> "";
            case ELEMENT -> ofTag((Element) node);
          });
    }
    return text.toString();
  }

  private String ofTag(Element tag) {
    return switch (tag.name()) {
      case "mrk" -> isDeleted(tag) ? "" : of(tag);
      case "g", "sub" -> of(tag);
      case "note" -> "";
      default -> textOfPlaceholder(tag);
    };
  }

  /**
   * Whether a mark holds text that was struck out, which Trados and memoQ keep while changes are
   * tracked.
   */
  private static boolean isDeleted(Element mark) {
    return mark.attribute("mtype").equals("x-sdl-deleted")
        || mark.toolAttribute("tctype").equals("del");
  }

  private String textOfPlaceholder(Element tag) {
    String key = tag.name() + " " + tag.attribute("id");
    Optional<String> text = ownText(tag).or(() -> Optional.ofNullable(known.get(key)));
    if (text.isEmpty()) {
      notices.error(
          tag.line(), "cannot tell what the tag <" + tag.name() + "> stands for; type its text");
    }
    text.ifPresent(found -> known.putIfAbsent(key, found));
    return text.orElse("");
  }

  private Optional<String> ownText(Element tag) {
    Matcher character = CHARACTER.matcher(tag.attribute("ctype"));
    if (character.matches()) {
      return Optional.of(Character.toString(HexFormat.fromHexDigits(character.group(1))));
    }
    String code = of(tag);
    Optional<String> held =
        MEMOQ.matcher(code).lookingAt()
            ? protectedBy(code)
            : Optional.of(code).filter(it -> !it.isEmpty());
    return held.or(() -> Optional.ofNullable(tag.attributes().get("equiv-text")));
  }

  private static Optional<String> protectedBy(String markup) {
    // The halves of a pair are each one tag, which is well-formed once it is closed.
    String tag = markup.strip().replaceFirst("^</?mq:", "<").replaceFirst("/?>$", "/>");
    return XmlNodeReader.read(tag.getBytes(UTF_8), new FileNotices())
        .map(document -> document.children().get(0).attributes().get("val"));
  }
}
