package dev.narc.formats.conversation;

import java.math.BigDecimal;
import java.util.List;

/**
 * A conversation whose ids all lead to nodes. Its names are still as the XML spells them.
 *
 * @param nodes the start first, and then the rest as written
 */
record XmlConversation(Amounts opening, List<Node> nodes) {
  /** The parts of a sentence, in order. */
  enum Part {
    FIRST_CLAUSE("firstClause"),
    CONJUNCTION("conjunction"),
    SECOND_CLAUSE("secondClause");

    final String type;

    Part(String type) {
      this.type = type;
    }
  }

  record Node(
      int line,
      String id,
      String response,
      Amounts targets,
      List<String> next,
      List<Fragment> fragments) {}

  record Fragment(int line, Part part, String text, BigDecimal modifier, Amounts feelings) {}

  /** The numbers that one element gives to emotions. */
  record Amounts(int line, List<Amount> each) {}

  record Amount(String emotion, BigDecimal value) {}
}
