package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the voices for which a test could come out true, or false. Whatever it asks of anyone else
 * could be either.
 */
final class VoiceTests {
  /**
   * The one who is asked about.
   *
   * @param spellings the expressions that stand for that actor
   * @param hasBareTags whether a bare tag is asked of that actor, as it is of {@code me} outside
   *     scenes
   */
  record Subject(Set<Expr> spellings, boolean hasBareTags) {
    static final Subject ME = new Subject(Set.of(Expr.Role.ME), true);
  }

  private record Question(String definition, boolean truth, Subject subject) {}

  final VoiceTags tags;
  private final Map<String, Expr> definitions;

  /** Definitions can share their parts many times over, so each is worked out once. */
  private final Map<Question, VoiceSet> answers = new HashMap<>();

  VoiceTests(Project project, VoiceTags tags) {
    this.tags = tags;
    this.definitions = HeaderCases.definitionsOf(project);
  }

  /** Returns the voices for which all of some tests could have a truth. */
  VoiceSet all(List<Expr> tests, boolean truth, Subject subject) {
    VoiceSet voices = tags.all;
    for (Expr test : tests) {
      voices = voices.and(allowing(test, truth, subject));
    }
    return voices;
  }

  /** Returns the voices for which one of some tests could have a truth. */
  VoiceSet any(List<Expr> tests, boolean truth, Subject subject) {
    VoiceSet voices = VoiceSet.NONE;
    for (Expr test : tests) {
      voices = voices.or(allowing(test, truth, subject));
    }
    return voices;
  }

  private VoiceSet allowing(Expr test, boolean truth, Subject subject) {
    if (test instanceof Expr.Around around && subject.hasBareTags) {
      return truth ? tags.mayHaveAround(around.tag()) : tags.mayLack(around.tag());
    } else if (test instanceof Expr.Carries carries
        && subject.spellings.contains(carries.holder())) {
      return truth ? tags.mayCarry(carries.tag()) : tags.mayLack(carries.tag());
    } else if (test instanceof Expr.Defined use) {
      return defined(new Question(use.name(), truth, subject));
    }
    return test instanceof Expr.Apply apply ? applied(apply, truth, subject) : tags.all;
  }

  private VoiceSet defined(Question question) {
    VoiceSet voices = answers.get(question);
    if (voices == null) {
      voices =
          allowing(
              requireNonNull(definitions.get(question.definition)),
              question.truth,
              question.subject);
      answers.put(question, voices);
    }
    return voices;
  }

  private VoiceSet applied(Expr.Apply test, boolean truth, Subject subject) {
    Expr.Operator operator = test.operator();
    List<Expr> operands = test.operands();
    if (operator == Expr.Operator.NOT) {
      return all(operands, !truth, subject);
    } else if (operator == Expr.Operator.AND || operator == Expr.Operator.OR) {
      return (operator == Expr.Operator.AND) == truth
          ? all(operands, truth, subject)
          : any(operands, truth, subject);
    }
    for (int side = 0; operator == Expr.Operator.EQUAL && side < 2; side++) {
      if (subject.spellings.contains(operands.get(side))
          && operands.get(1 - side) instanceof Expr.Named named) {
        return truth ? tags.actor(named.name()) : tags.all.without(tags.actor(named.name()));
      }
    }
    return tags.all;
  }
}
