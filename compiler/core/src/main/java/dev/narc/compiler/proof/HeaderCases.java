package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Splits headers into the cases in which they could hold. A header that holds is in one of its
 * cases, but a case may ask for less than the header does.
 */
final class HeaderCases {
  static final List<Case> ALWAYS = List.of(new Case(List.of(), List.of()));
  static final List<Case> NEVER = List.of();

  /** A test that would make more cases than this is taken as one that could hold. */
  private static final int MOST_CASES = 32;

  private final Map<String, Expr> definitions;
  private final BiFunction<Expr, Boolean, List<Case>> ofSimpleTest;
  private final Map<List<Object>, List<Case>> defined = new HashMap<>();

  /** The ids that must have been seen, and those that must not. */
  record Case(List<String> seen, List<String> unseen) {
    Case and(Case other) {
      return new Case(union(seen, other.seen), union(unseen, other.unseen));
    }

    private static List<String> union(List<String> one, List<String> other) {
      return other.isEmpty()
          ? one
          : Stream.concat(one.stream(), other.stream()).distinct().toList();
    }
  }

  /**
   * Makes a splitter.
   *
   * @param ofSimpleTest gives the cases in which a test without {@code and}, {@code or} or {@code
   *     not} is true, or is false
   */
  HeaderCases(Map<String, Expr> definitions, BiFunction<Expr, Boolean, List<Case>> ofSimpleTest) {
    this.definitions = definitions;
    this.ofSimpleTest = ofSimpleTest;
  }

  static Map<String, Expr> definitionsOf(Project project) {
    return project.definitions().stream()
        .collect(Collectors.toMap(Project.Definition::name, Project.Definition::condition));
  }

  List<Case> of(Branch branch) {
    return all(branch.requiredTests(), true);
  }

  private List<Case> of(Expr test, boolean truth) {
    if (test instanceof Expr.Defined use) {
      List<Object> key = List.of(use.name(), truth);
      List<Case> cases = defined.get(key);
      if (cases == null) {
        cases = of(requireNonNull(definitions.get(use.name())), truth);
        defined.put(key, cases);
      }
      return cases;
    }
    Expr.Operator operator = test instanceof Expr.Apply apply ? apply.operator() : null;
    if (operator == Expr.Operator.NOT) {
      return of(test.operands().get(0), !truth);
    } else if (operator == Expr.Operator.AND || operator == Expr.Operator.OR) {
      return (operator == Expr.Operator.AND) == truth
          ? all(test.operands(), truth)
          : any(test.operands(), truth);
    }
    return ofSimpleTest.apply(test, truth);
  }

  private List<Case> all(List<Expr> tests, boolean truth) {
    List<Case> cases = ALWAYS;
    for (Expr test : tests) {
      List<Case> more = of(test, truth);
      if (!more.equals(ALWAYS) && cases.size() * more.size() <= MOST_CASES) {
        cases = cases.stream().flatMap(one -> more.stream().map(one::and)).distinct().toList();
      }
    }
    return cases;
  }

  private List<Case> any(List<Expr> tests, boolean truth) {
    List<Case> cases = tests.stream().flatMap(test -> of(test, truth).stream()).distinct().toList();
    return cases.size() > MOST_CASES || cases.containsAll(ALWAYS) ? ALWAYS : cases;
  }
}
