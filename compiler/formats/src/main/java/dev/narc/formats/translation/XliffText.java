package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the line that an XLIFF source or target holds. Each inline tag stands for the text that it
 * protects.
 */
final class XliffText {
  /** What the type of a tag starts with if it stands for one character. Its code follows. */
  static final String CHARACTER_TYPE = "x-char-";

  private static final Pattern CHARACTER = Pattern.compile(CHARACTER_TYPE + "(\\p{XDigit}{4})");

  /**
   * Matches memoQ's own markup inside a tag. Its {@code val} attribute is the text that the tag
   * stands for.
   */
  private static final Pattern MEMOQ = Pattern.compile("\\s*+</?mq:");

  /**
   * Matches an XLIFF tag inside a tag, which is how Trados and memoQ keep those of a file that they
   * open.
   */
  private static final Pattern WRAPPED =
      Pattern.compile("\\s*+<(/(g|mrk|ph|bpt|ept|it)>|(g|mrk|ph|bpt|ept|it|x|bx|ex)\\s)");

  /** Matches the tools' own bold and italics, which stand for no text. */
  private static final Pattern FORMATTING = Pattern.compile("(?s)\\{}|</?cf\\b.*>");

  private final TradosTags definitions;
  private final FileNotices notices;

  /** What each tag of the source stands for, since its copy in the target may have only its id. */
  private final Map<TagSide.Key, String> known = new HashMap<>();

  /** Makes a reader for one unit. Read the unit's source before its target. */
  XliffText(TradosTags definitions, FileNotices notices) {
    this.definitions = definitions;
    this.notices = notices;
  }

  /**
   * Returns an element's text, leaving out unknown tags without an error. It is for text that is
   * never spoken, such as notes.
   */
  static String asFarAsKnown(Element holder) {
    return new XliffText(TradosTags.NONE, new FileNotices()).of(holder);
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
      case "g" -> byId(TagSide.START, tag).orElse("") + of(tag) + byId(TagSide.END, tag).orElse("");
      case "sub" -> of(tag);
      case "note" -> "";
      default -> ofCode(tag);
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

  private String ofCode(Element tag) {
    TagSide side = TagSide.of(tag);
    String code = of(tag);
    Optional<String> text =
        (code.isEmpty() ? Optional.<String>empty() : unwrapped(code))
            .or(() -> byAttributes(tag))
            .or(() -> byId(side, tag))
            .or(() -> definitions.lockedText(tag));
    if (text.isEmpty()) {
      notices.error(
          tag.line(), "cannot tell what the tag <" + tag.name() + "> stands for; type its text");
    }
    text.ifPresent(found -> known.putIfAbsent(side.withId(tag.attribute("id")), found));
    return text.orElse("");
  }

  private Optional<String> byId(TagSide side, Element tag) {
    TagSide.Key key = side.withId(tag.attribute("id"));
    return Optional.ofNullable(known.get(key))
        .or(() -> definitions.code(key).flatMap(XliffText::unwrapped));
  }

  private static Optional<String> byAttributes(Element tag) {
    Matcher character = CHARACTER.matcher(tag.attribute("ctype"));
    return character.matches()
        ? Optional.of(Character.toString(HexFormat.fromHexDigits(character.group(1))))
        : Optional.ofNullable(tag.attributes().get("equiv-text"));
  }

  /** Returns the text that a tag's content stands for, without what a tool has put around it. */
  private static Optional<String> unwrapped(String code) {
    if (MEMOQ.matcher(code).lookingAt()) {
      // The halves of a pair are each one tag, which is well-formed once it is closed.
      return parsed(code.strip().replaceFirst("^</?mq:", "<").replaceFirst("/?>$", "/>"))
          .map(tag -> tag.attributes().get("val"));
    } else if (WRAPPED.matcher(code).lookingAt()) {
      // Half of an element does not parse. What that element holds is outside this tag.
      return parsed(code)
          .map(tag -> tag.content().isEmpty() ? byAttributes(tag) : Optional.of(tag.ownText()))
          .orElse(Optional.of(""));
    }
    return Optional.of(FORMATTING.matcher(code).matches() ? "" : code);
  }

  private static Optional<Element> parsed(String tag) {
    return XmlNodeReader.read(tag.getBytes(UTF_8), new FileNotices())
        .map(document -> document.children().get(0));
  }
}
