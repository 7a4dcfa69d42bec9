package dev.narc.formats.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.narc.formats.FileNotices;
import dev.narc.formats.NameConverter;
import dev.narc.formats.TextEscaper;
import dev.narc.formats.conversation.XmlConversation.Amount;
import dev.narc.formats.conversation.XmlConversation.Fragment;
import dev.narc.formats.conversation.XmlConversation.Node;
import dev.narc.formats.conversation.XmlConversation.Part;
import dev.narc.formats.conversation.XmlParser.Comment;
import dev.narc.runtime.core.table.Limits;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a conversation as the source of a talk. */
final class TalkWriter {
  private static final String NODE = "node-";
  private static final String ON_EMOTIONS =
      """
      // These emotions have no bounds. To give one a range, and have staring raise it,
      // declare it once anywhere in the project, like this: @emotion dread [0..10, negative]
      """;

  private final FileNotices notices;
  private final EmotionNames emotions;
  private final Map<String, String> nodeNames;
  private final CommentPlacement comments;
  private final StringBuilder source = new StringBuilder();

  private TalkWriter(XmlConversation conversation, List<Comment> comments, FileNotices notices) {
    this.comments = new CommentPlacement(conversation, comments);
    this.notices = notices;
    this.emotions = new EmotionNames(conversation, notices);
    this.nodeNames =
        NameConverter.distinct(
            conversation.nodes().stream().map(each -> NODE + each.id()).toList(), "");
  }

  /**
   * Returns the talk's source, which must not be used if {@code notices} has been given an error.
   */
  static String write(
      String name, XmlConversation conversation, List<Comment> comments, FileNotices notices) {
    TalkWriter writer = new TalkWriter(conversation, comments, notices);
    int line = conversation.opening().line();
    writer.heading(name, line);
    conversation.nodes().forEach(writer::node);
    writer.comments.take(CommentPlacement.END).forEach(each -> writer.append(line, each));
    String source = writer.source.toString();
    if (source.getBytes(UTF_8).length > Limits.FILE_BYTES) {
      notices.error(line, "this makes a file larger than the limit of 64 MiB");
    }
    return source;
  }

  private void heading(String name, int line) {
    List<Amount> opening = emotions.opening();
    if (!opening.isEmpty()) {
      source.append(ON_EMOTIONS);
      append(line, "@emotion " + opening.stream().map(emotions::nameOf).collect(joining(", ")));
      source.append('\n');
    }
    add(line, "@talk " + name + options(opening));
  }

  private void node(Node node) {
    String name = nameOf(node.id());
    if (!name.equals(NODE + node.id())) {
      notices.warn(node.line(), "the node `" + node.id() + "` becomes `" + name + "`");
    }
    String next =
        node.next().isEmpty()
            ? ""
            : node.next().stream().map(this::nameOf).collect(joining(", ", " -> ", ""));
    source.append('\n');
    add(node.line(), "@node " + name + options(node.targets().each()) + next);
    if (!node.response().isEmpty()) {
      add(node.line(), "me: " + TextEscaper.afterSpeaker(node.response()));
    }
    for (Part part : Part.values()) {
      List<Fragment> pick = node.fragments().stream().filter(each -> each.part() == part).toList();
      if (!pick.isEmpty()) {
        source.append("@pick\n");
        pick.forEach(each -> add(each.line(), TextEscaper.alone(each.text()) + marks(each)));
      }
    }
  }

  private String nameOf(String id) {
    return Objects.requireNonNull(nodeNames.get(NODE + id));
  }

  private String options(List<Amount> amounts) {
    return amounts.isEmpty()
        ? ""
        : amounts.stream().map(each -> spelt(each, "")).collect(joining(", ", " [", "]"));
  }

  private String marks(Fragment fragment) {
    String feelings =
        fragment.feelings().each().stream()
            .filter(each -> each.value().signum() != 0)
            .map(each -> spelt(each, each.value().signum() > 0 ? "+" : ""))
            .collect(joining(", "));
    boolean multiplies = fragment.modifier().compareTo(BigDecimal.ONE) != 0;
    return (feelings.isEmpty() ? "" : " {@feel " + feelings + "}")
        + (multiplies ? " {@times " + fragment.modifier().toPlainString() + "}" : "");
  }

  private String spelt(Amount amount, String sign) {
    return emotions.nameOf(amount) + " " + sign + amount.value().toPlainString();
  }

  private void add(int xmlLine, String line) {
    comments.take(xmlLine).forEach(each -> append(xmlLine, each));
    append(xmlLine, line);
  }

  private void append(int xmlLine, String line) {
    if (line.getBytes(UTF_8).length > Limits.LINE_BYTES) {
      notices.error(xmlLine, "this makes a line longer than the limit of 64 KiB");
    }
    source.append(line).append('\n');
  }
}
