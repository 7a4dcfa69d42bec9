package dev.narc.formats.voice;

import static dev.narc.formats.voice.RoleNames.spaced;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts conditions into words for people who do not read narc. */
record ConditionWording(Project project, RoleNames names) {
  /**
   * Returns such as "after mother" and "when gloomy and Mara's health is under 20", for tests that
   * all hold.
   */
  List<String> clauses(List<Expr> tests) {
    List<String> after = new ArrayList<>();
    List<String> before = new ArrayList<>();
    List<Expr> told = new ArrayList<>();
    // A "not" before an "and" would seem to deny both sides, so what is denied comes last.
    for (Expr test :
        tests.stream()
            .distinct()
            .sorted(Comparator.comparing(ConditionWording::isNegated))
            .toList()) {
      boolean negated = isNegated(test);
      Expr asked = negated ? test.operands().get(0) : test;
      if (asked instanceof Expr.Seen seen) {
        (negated ? before : after).add(spaced(seen.id()));
      } else if (!namesOnlyPeople(asked, !negated)) {
        told.add(test);
      }
    }
    List<String> conditions = told.stream().map(test -> test(test, true, told.size() > 1)).toList();
    return Stream.of(clause("after", after), clause("before", before), clause("when", conditions))
        .flatMap(Optional::stream)
        .toList();
  }

  private static boolean isNegated(Expr test) {
    return test instanceof Expr.Apply apply && apply.operator() == Operator.NOT;
  }

  private static Optional<String> clause(String opening, List<String> parts) {
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(opening + " " + String.join(" and ", parts));
  }

  /** Whether a test tells no more than who speaks to whom, which has been said. */
  private boolean namesOnlyPeople(Expr test, boolean truth) {
    if (test instanceof Expr.Apply apply && apply.operator() == Operator.OR) {
      return truth
          ? test.operands().stream().anyMatch(each -> namesOnlyPeople(each, true))
          : test.operands().stream().allMatch(each -> namesOnlyPeople(each, false));
    }
    String tag =
        test instanceof Expr.Around around
            ? around.tag()
            : test instanceof Expr.Carries carries ? carries.tag() : "";
    if (truth && names.isActor(tag) && names.actor(tag).equals(names.listener())) {
      return true;
    }
    boolean ofSpeaker =
        test instanceof Expr.Carries carries
            ? isSpeaker(carries.holder())
            : names.isSpeakersRole("me");
    return ofSpeaker && (truth ? names.describesVoice(tag) : names.isActor(tag));
  }

  private boolean isSpeaker(Expr actor) {
    return (actor instanceof Expr.Role word && names.isSpeakersRole(names.roleOf(word)))
        || (actor instanceof Expr.Parameter role && names.isSpeakersRole(role.name()));
  }

  /**
   * Words that a test holds, or that it does not. A list that stands {@code among} others is
   * bracketed.
   */
  private String test(Expr test, boolean truth, boolean among) {
    String not = truth ? "" : "not ";
    List<Expr> operands = test.operands();
    if (test instanceof Expr.Apply apply) {
      return applied(apply, truth, among);
    } else if (test instanceof Expr.Around around) {
      return names.isActor(around.tag())
          ? (truth ? "with " : "without ") + names.actor(around.tag())
          : not + spaced(around.tag());
    } else if (test instanceof Expr.Carries carries) {
      return value(carries.holder())
          + " is "
          + not
          + (names.isActor(carries.tag()) ? names.actor(carries.tag()) : labelled(carries.tag()));
    } else if (test instanceof Expr.Seen seen) {
      return (truth ? "after " : "before ") + spaced(seen.id());
    } else if (test instanceof Expr.Related related) {
      return value(operands.get(0))
          + " is "
          + not
          + spaced(related.name())
          + " "
          + (operands.size() > 1 ? value(operands.get(1)) : "anyone");
    } else if (test instanceof Expr.Read read && read.variable().personal()) {
      return value(read.holder()) + " is " + not + labelled(read.variable().member());
    }
    return not + value(test);
  }

  /** A name may be any part of speech, as "knows" is, so it cannot follow "is" by itself. */
  private static String labelled(String name) {
    return "marked “" + spaced(name) + "”";
  }

  private String applied(Expr.Apply test, boolean truth, boolean among) {
    List<Expr> operands = test.operands();
    return switch (test.operator()) {
      case NOT -> test(operands.get(0), !truth, among);
      case AND, OR -> {
        boolean isAll = (test.operator() == Operator.AND) == truth;
        String list =
            operands.stream()
                .map(each -> test(each, truth, true))
                .collect(Collectors.joining(isAll ? " and " : " or "));
        yield among && !isAll ? "(" + list + ")" : list;
      }
      case HAS -> value(operands.get(0)) + (truth ? " is known" : " is not known");
      case EQUAL -> compared(test, truth ? "" : "not ");
      case LESS -> compared(test, truth ? "under " : "at least ");
      case AT_MOST -> compared(test, truth ? "at most " : "over ");
      case GREATER -> compared(test, truth ? "over " : "at most ");
      case AT_LEAST -> compared(test, truth ? "at least " : "under ");
      case NEGATE, MIN, MAX, ABS, ROUND, NOW, DISTANCE, LIKES, DISLIKES, TOTAL, ROLL ->
          throw new AssertionError("a number is no test: " + test);
    };
  }

  private String compared(Expr.Apply test, String how) {
    Expr subject = test.operands().get(0);
    String bound = how + value(test.operands().get(1));
    if (subject instanceof Expr.Past past) {
      String event = event(past.event(), past.operands());
      return past.since()
          ? event + " was " + bound + " seconds ago"
          : event
              + " has happened "
              + bound
              + (bound.endsWith(" 1") || bound.equals("1") ? " time" : " times");
    }
    return value(subject) + " is " + bound;
  }

  private String event(String name, List<Expr> actors) {
    String quoted = "“" + spaced(name.replace(StoryNames.ID_EVENT, "").replace('.', ' ')) + "”";
    return quoted
        + (actors.isEmpty() ? "" : " by " + value(actors.get(0)))
        + (actors.size() < 2 ? "" : " to " + value(actors.get(1)));
  }

  private String value(Expr value) {
    List<Expr> operands = value.operands();
    return switch (value.kind()) {
      case CONSTANT -> constant(((Expr.Constant) value).value());
      case PARAMETER -> {
        String name = ((Expr.Parameter) value).name();
        yield value.type() == Type.ACTOR
            ? names.ofRole(name)
            : (value.type() == Type.BOOL ? "" : "the ") + spaced(name);
      }
      case ROLE -> role((Expr.Role) value);
      case NAMED -> names.actor(((Expr.Named) value).name());
      case READ -> variable((Expr.Read) value);
      case NETWORK -> network((Expr.Network) value);
      case ASK ->
          spaced(((Expr.Ask) value).query().name())
              + (operands.isEmpty() ? "" : " for " + listed(operands));
      case DEFINED -> spaced(((Expr.Defined) value).name());
      case PAST ->
          (((Expr.Past) value).since() ? "the seconds since " : "the count of ")
              + event(((Expr.Past) value).event(), operands);
      case TICKS_SINCE -> {
        Expr.TicksSince since = (Expr.TicksSince) value;
        yield "the number of "
            + spaced(project.names().story().clocks().get(since.clock()).name())
            + "s since "
            + event(since.event(), operands);
      }
      case ARITHMETIC -> arithmetic((Expr.Arithmetic) value);
      case DISPLAY_NAME, PLURAL -> value(operands.get(0));
      case ANY -> "anything";
      case APPLY ->
          value.type() == Type.BOOL ? test(value, true, true) : function((Expr.Apply) value);
      case AROUND, CARRIES, RELATED, SEEN -> test(value, true, true);
    };
  }

  private static String constant(Object value) {
    return value instanceof Double number
        ? Numbers.print(number)
        : value.equals("") ? "nothing" : value.toString();
  }

  private String role(Expr.Role role) {
    return switch (role) {
      case ME, YOU, THEM -> names.ofRole(names.roleOf(role));
      case NOBODY -> "nobody";
      case HERE -> "the place";
      case WORLD -> "the world";
    };
  }

  private String variable(Expr.Read read) {
    Declarations.Variable variable = read.variable();
    if (variable.personal()) {
      return value(read.holder()) + "’s " + spaced(variable.member());
    }
    String name =
        spaced(
            variable.name().startsWith("world.")
                ? variable.member()
                : variable.name().replace('.', ' '));
    return read.type() == Type.BOOL ? name : "the " + name;
  }

  private String network(Expr.Network network) {
    String one = value(network.operands().get(0));
    String other = value(network.operands().get(1));
    String name = spaced(network.name());
    return switch (network.facet()) {
      case FEELING -> one + "’s " + name + " for " + other;
      case BELIEF -> "the " + name + " that " + one + " senses in " + other;
      case GOAL, WEIGHED -> "the " + name + " that " + one + " wants of " + other;
    };
  }

  private String arithmetic(Expr.Arithmetic chain) {
    StringBuilder words = new StringBuilder(operand(chain.operands().get(0)));
    for (int i = 1; i < chain.operands().size(); i++) {
      words
          .append(
              switch (chain.operators().charAt(i - 1)) {
                case '+' -> " plus ";
                case '-' -> " minus ";
                case '*' -> " times ";
                case '/' -> " divided by ";
                default -> " modulo ";
              })
          .append(operand(chain.operands().get(i)));
    }
    return words.toString();
  }

  private String operand(Expr operand) {
    return operand instanceof Expr.Arithmetic ? "(" + value(operand) + ")" : value(operand);
  }

  private String function(Expr.Apply call) {
    List<Expr> operands = call.operands();
    return switch (call.operator()) {
      case NEGATE -> "minus " + operand(operands.get(0));
      case MIN -> "the least of " + listed(operands);
      case MAX -> "the most of " + listed(operands);
      case ABS -> "the size of " + operand(operands.get(0));
      case ROUND -> operand(operands.get(0));
      case NOW -> "the time in seconds";
      case DISTANCE -> "the distance between " + listed(operands);
      case LIKES -> "what " + value(operands.get(0)) + " likes about " + value(operands.get(1));
      case DISLIKES ->
          "what " + value(operands.get(0)) + " dislikes about " + value(operands.get(1));
      case TOTAL -> "the total";
      case ROLL -> "a roll of 1 to 100";
      case NOT, HAS, AND, OR, EQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
          throw new AssertionError("a test is no number: " + call);
    };
  }

  private String listed(List<Expr> values) {
    return values.stream().map(this::value).collect(Collectors.joining(" and "));
  }
}
