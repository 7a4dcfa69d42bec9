package dev.narc.formats.conversation;

import dev.narc.formats.conversation.XmlConversation.Node;
import dev.narc.formats.conversation.XmlParser.Comment;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Attaches each XML comment to the element beside or below it, so that the comment follows when
 * elements are written in another order.
 */
final class CommentPlacement {
  /** Stands for the line of the comments that are below every element. */
  static final int END = Integer.MAX_VALUE;

  private final NavigableMap<Integer, List<String>> byLine = new TreeMap<>();

  CommentPlacement(XmlConversation conversation, List<Comment> comments) {
    byLine.put(conversation.opening().line(), new ArrayList<>());
    byLine.put(END, new ArrayList<>());
    for (Node node : conversation.nodes()) {
      byLine.put(node.line(), new ArrayList<>());
      node.fragments().forEach(fragment -> byLine.put(fragment.line(), new ArrayList<>()));
    }
    for (Comment comment : comments) {
      List<String> lines = byLine.ceilingEntry(comment.line()).getValue();
      comment.text().strip().lines().forEach(line -> lines.add(("// " + line.strip()).strip()));
    }
  }

  /** Removes and returns, as narc comments, those of the element on a line. */
  List<String> take(int line) {
    return Objects.requireNonNullElse(byLine.remove(line), List.of());
  }
}
