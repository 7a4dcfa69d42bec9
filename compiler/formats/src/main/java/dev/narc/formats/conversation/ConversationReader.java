package dev.narc.formats.conversation;

import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.syntax.Name;
import dev.narc.formats.FileNotices;
import dev.narc.formats.TextEscaper;
import dev.narc.formats.conversation.XmlConversation.Amount;
import dev.narc.formats.conversation.XmlConversation.Amounts;
import dev.narc.formats.conversation.XmlConversation.Fragment;
import dev.narc.formats.conversation.XmlConversation.Node;
import dev.narc.formats.conversation.XmlConversation.Part;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks a tree of elements, and makes a {@link XmlConversation} of it. */
final class ConversationReader {
  private static final List<String> OF_NODE = List.of("id", "response", "branchingNodes");
  private static final List<String> OF_FRAGMENT = List.of("text", "type", "modifier");
  private static final Pattern TARGET = Pattern.compile("(?i)target[-_]?(.+)");

  private final XmlElement root;
  private final FileNotices notices;
  private final AttributeReader attributes;
  private final Map<String, XmlElement> byId = new HashMap<>();

  /** The keys of the emotions that targets and fragments name. */
  private final Set<String> usedEmotions = new HashSet<>();

  private ConversationReader(XmlElement root, FileNotices notices) {
    this.root = root;
    this.notices = notices;
    this.attributes = new AttributeReader(notices);
  }

  /** Returns the conversation, or nothing after reporting every error. */
  static Optional<XmlConversation> read(XmlElement root, FileNotices notices) {
    if (!root.name().equals("conversation")) {
      notices.error(root.line(), "this file holds a " + root.tag() + ", not a <conversation>");
      return Optional.empty();
    }
    XmlConversation conversation = new ConversationReader(root, notices).conversation();
    return notices.hasErrors() ? Optional.empty() : Optional.of(conversation);
  }

  private XmlConversation conversation() {
    List<XmlElement> elements = children(root, "node");
    elements.forEach(this::register);
    String start = attributes.required(root, "startNode");
    if (elements.isEmpty()) {
      notices.error(root.line(), "this <conversation> has no <node>");
    } else if (!start.isEmpty()) {
      checkLink(root, "startNode", start);
    }
    List<Node> nodes =
        elements.stream()
            .map(this::node)
            .sorted(Comparator.comparing(node -> !node.id().equals(start)))
            .toList();
    return new XmlConversation(opening(), nodes);
  }

  private void register(XmlElement node) {
    String id = attributes.required(node, "id");
    XmlElement first = id.isEmpty() ? null : byId.putIfAbsent(id, node);
    if (first != null) {
      notices.error(
          node.line(), "the node on line " + first.line() + " has the id `" + id + "` too");
    }
  }

  /**
   * Reads the starting emotions from the root. Any attribute may be an emotion, so a value that is
   * not a number is an error only if the attribute is used as an emotion elsewhere.
   */
  private Amounts opening() {
    List<Amount> amounts = new ArrayList<>();
    for (String attribute : others(root, List.of("startNode"))) {
      if (usedEmotions.contains(Name.keyOf(attribute))
          || AttributeReader.isNumberOrBlank(root.get(attribute))) {
        amounts.add(
            new Amount(attribute, attributes.number(root, attribute).orElse(BigDecimal.ZERO)));
      } else {
        notices.dropped(
            root.line(), "`" + attribute + "`", "it is not a number, so not an emotion");
      }
    }
    return new Amounts(root.line(), amounts);
  }

  private Node node(XmlElement node) {
    List<Amount> targets = new ArrayList<>();
    for (String attribute : others(node, OF_NODE)) {
      Matcher target = TARGET.matcher(attribute);
      if (target.matches()) {
        amount(node, attribute, targeted(target.group(1))).ifPresent(targets::add);
      } else {
        dropAttribute(node, attribute, OF_NODE);
      }
    }
    List<XmlElement> fragments = children(node, "fragment");
    boolean hasSecond =
        fragments.stream().anyMatch(each -> partOf(each).equals(Optional.of(Part.SECOND_CLAUSE)));
    return new Node(
        node.line(),
        TextEscaper.trimmed(node.get("id")),
        attributes.spoken(node, "response"),
        new Amounts(node.line(), targets),
        next(node),
        fragments.stream().flatMap(each -> fragment(each, hasSecond).stream()).toList());
  }

  /**
   * Returns the emotion that an attribute such as {@code targetAnger} names. The capital is
   * dropped, unless the root spells the emotion with it.
   */
  private String targeted(String suffix) {
    return root.attributes().containsKey(suffix)
        ? suffix
        : Character.toLowerCase(suffix.charAt(0)) + suffix.substring(1);
  }

  private List<String> next(XmlElement node) {
    Set<String> next = new LinkedHashSet<>();
    for (String entry : node.get("branchingNodes").split(",", -1)) {
      for (String id : ids(TextEscaper.trimmed(entry))) {
        checkLink(node, "branchingNodes", id);
        if (!next.add(id)) {
          notices.dropped(node.line(), "`" + id + "` in `branchingNodes`", "it is listed already");
        }
      }
    }
    return List.copyOf(next);
  }

  /**
   * Splits one entry of {@code branchingNodes} at its spaces, unless the whole entry is a node's
   * id.
   */
  private List<String> ids(String entry) {
    List<String> words = Stream.of(entry.split("\\s+")).filter(word -> !word.isEmpty()).toList();
    return !byId.containsKey(entry) && byId.keySet().containsAll(words) ? words : List.of(entry);
  }

  private void checkLink(XmlElement from, String attribute, String id) {
    if (!byId.containsKey(id)) {
      notices.error(from.line(), "`" + attribute + "` names `" + id + "`, but no node has that id");
    }
  }

  private Optional<Fragment> fragment(XmlElement fragment, boolean hasSecond) {
    others(fragment, OF_FRAGMENT).forEach(each -> dropAttribute(fragment, each, OF_FRAGMENT));
    if (!fragment.attributes().containsKey("text")) {
      attributes.missing(fragment, "text");
    }
    String text = attributes.spoken(fragment, "text");
    Amounts feelings = feelings(fragment);
    String type = attributes.required(fragment, "type");
    Optional<Part> part = partOf(fragment);
    if (part.isEmpty() && !type.isEmpty()) {
      notices.error(
          fragment.line(),
          "`type` needs firstClause, conjunction or secondClause, but is `" + type + "`");
    }
    return part.map(
        known ->
            new Fragment(
                fragment.line(), known, text, modifier(fragment, known, hasSecond), feelings));
  }

  private static Optional<Part> partOf(XmlElement fragment) {
    String type = TextEscaper.trimmed(fragment.get("type"));
    return Stream.of(Part.values()).filter(part -> part.type.equalsIgnoreCase(type)).findFirst();
  }

  private BigDecimal modifier(XmlElement fragment, Part part, boolean hasSecond) {
    BigDecimal modifier = attributes.number(fragment, "modifier").orElse(BigDecimal.ONE);
    if (modifier.compareTo(BigDecimal.ONE) == 0 || (part == Part.CONJUNCTION && hasSecond)) {
      return modifier;
    }
    notices.dropped(
        fragment.line(),
        "`modifier`",
        part == Part.CONJUNCTION
            ? "this node has no secondClause for it to multiply"
            : "only a conjunction's has an effect");
    return BigDecimal.ONE;
  }

  private Amounts feelings(XmlElement fragment) {
    List<XmlElement> all = children(fragment, "emotionValues");
    if (all.isEmpty()) {
      return new Amounts(fragment.line(), List.of());
    }
    if (all.size() > 1) {
      notices.error(all.get(1).line(), "this <fragment> already has its <emotionValues>");
    }
    XmlElement element = all.get(0);
    element.children().forEach(child -> dropElement(child, element, "only attributes"));
    return new Amounts(
        element.line(),
        element.attributes().keySet().stream()
            .flatMap(attribute -> amount(element, attribute, attribute).stream())
            .toList());
  }

  private Optional<Amount> amount(XmlElement element, String attribute, String emotion) {
    usedEmotions.add(Name.keyOf(emotion));
    return attributes.number(element, attribute).map(value -> new Amount(emotion, value));
  }

  /** Returns the children that have a name, and warns that the other children are dropped. */
  private List<XmlElement> children(XmlElement parent, String name) {
    List<XmlElement> kept = new ArrayList<>();
    for (XmlElement child : parent.children()) {
      if (child.name().equals(name)) {
        kept.add(child);
      } else {
        dropElement(child, parent, "only <" + name + ">");
      }
    }
    return kept;
  }

  private void dropElement(XmlElement child, XmlElement parent, String holds) {
    notices.dropped(child.line(), child.tag(), parent.tag() + " holds " + holds);
  }

  private static List<String> others(XmlElement element, List<String> known) {
    return element.attributes().keySet().stream().filter(each -> !known.contains(each)).toList();
  }

  private void dropAttribute(XmlElement element, String attribute, List<String> known) {
    String hint = Spelling.suggestion(attribute, known);
    notices.dropped(
        element.line(), "`" + attribute + "`", element.tag() + " has no such attribute" + hint);
  }
}
