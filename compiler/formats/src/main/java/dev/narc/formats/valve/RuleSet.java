package dev.narc.formats.valve;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the rule files say, with every name resolved. All lists are in the order of the files. */
record RuleSet(List<Criterion> criteria, List<Group> groups, List<Rule> rules) {
  /** A test of one fact, or else a braced group of which any member must match. */
  record Criterion(
      String name,
      Position position,
      String key,
      CriterionValue value,
      List<Criterion> members,
      double weight,
      boolean required,
      int depth) {
    boolean isGroup() {
      return key.isEmpty();
    }

    boolean isOfConcept() {
      return key.equalsIgnoreCase("concept");
    }

    /** Whether this criterion tests the concept, or is a group with a member that does. */
    boolean namesConcept() {
      return isOfConcept() || members.stream().anyMatch(Criterion::isOfConcept);
    }
  }

  /**
   * A pool of responses. Its flags are {@code permitrepeats}, {@code sequential} and {@code
   * norepeat}.
   */
  record Group(String name, Position position, List<Response> responses, Set<String> flags) {}

  /**
   * One thing to say.
   *
   * @param type its keyword, such as {@code scene}, {@code print} or {@code response}
   * @param value a file, a sound, code, text or the name of a group
   * @param options the arguments of each option, by its name in lower case
   */
  record Response(
      Position position,
      String type,
      String value,
      String comment,
      Map<String, List<String>> options) {}

  /** A rule. Its {@code forceWeight} is NaN if it has none. */
  record Rule(
      String name,
      Position position,
      List<Criterion> criteria,
      List<Group> groups,
      List<ContextUpdate> updates,
      boolean once,
      double forceWeight) {}
}
