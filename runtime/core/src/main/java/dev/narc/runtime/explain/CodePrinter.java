package dev.narc.runtime.explain;

import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryDuration;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints code from the tables much as it was written, for people to read. */
public final class CodePrinter {
  private final Layout layout;
  private final Declarations names;
  private final Code code;

  public CodePrinter(Layout layout) {
    this.layout = layout;
    this.names = layout.names();
    this.code = layout.code();
  }

  /** Prints a duration in the largest unit that suits it. */
  public static String duration(long millis) {
    long[] sizes = {86_400_000, 3_600_000, 60_000};
    String[] units = {"d", "h", "min"};
    for (int i = 0; i < sizes.length; i++) {
      if (millis > 0 && millis % sizes[i] == 0) {
        return millis / sizes[i] + units[i];
      }
    }
    return Numbers.print(millis / 1000.0) + "s";
  }

  /** Returns milliseconds or a {@link StoryDuration} as it is written. */
  public String lasting(long duration) {
    if (!StoryDuration.is(duration)) {
      return duration(duration);
    }
    List<StoryNames.Clock> clocks = names.story().clocks();
    int clock = StoryDuration.clock(duration);
    return StoryDuration.count(duration)
        + " "
        + (clock < clocks.size() ? clocks.get(clock).name() : "of a clock that is gone");
  }

  public static String percent(double share) {
    return Numbers.print(100 * share) + "%";
  }

  public static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  public static String escape(String words) {
    return words.replace("\\", "\\\\").replace("{", "\\{").replace("}", "\\}");
  }

  /** Prints words, with any markers as the braces that they stand for. */
  private static String words(String marked) {
    return escape(marked)
        .replace(String.valueOf(Markers.STYLE), "{*")
        .replace(String.valueOf(Markers.CHANGE), "{*")
        .replace(Markers.ARGUMENT, ' ')
        .replace(String.valueOf(Markers.TEXT), ": ")
        .replace(Markers.CLOSE, '}');
  }

  private static String form(int position) {
    int forms = PluralRule.FORMS.size();
    return (position < forms ? "plural-" : "ordinal-") + PluralRule.FORMS.get(position % forms);
  }

  /** Prints a Double, a Boolean, a String, or an actor who with null is nobody. */
  public static String value(@Nullable Object value) {
    if (value instanceof Double number) {
      return Numbers.print(number);
    }
    return value instanceof String text ? quote(text) : Objects.toString(value, "nobody");
  }

  /** Prints the marks that are handed to the engine, without their braces. */
  public static List<String> forEngine(Marks marks) {
    List<String> shown = new ArrayList<>();
    if (marks.lasts() >= 0) {
      shown.add("@lasts " + duration(marks.lasts()));
    }
    marks.metadata().forEach(meta -> shown.add("@meta " + meta.key() + " " + escape(meta.value())));
    return shown;
  }

  /** Prints a mark that raises a signal, without its braces. */
  public String delayedSignal(Marks.Then delayedSignal) {
    return "@then"
        + node(delayedSignal.signal()).substring("signal".length())
        + (delayedSignal.fromStart() ? " at " : " after ")
        + duration(delayedSignal.delay());
  }

  /** Prints all of a branch's terms, the parts of its condition among them. */
  public String header(int branch) {
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < layout.branches().termCount(branch); i++) {
      terms.add(term(branch, i));
    }
    return "#".repeat(1 + layout.scripts().depth(branch)) + String.join(", ", terms);
  }

  public String term(int branch, int position) {
    Branches branches = layout.branches();
    int term = branches.term(branches.firstTerm(branch) + position);
    int operand = HeaderTerm.operand(term);
    return switch (HeaderTerm.kind(term)) {
      case HeaderTerm.TAG -> names.tags().get(operand).name();
      case HeaderTerm.NOT_TAG -> "!" + names.tags().get(operand).name();
      case HeaderTerm.OPTIONAL -> "?" + bracketed(operand, true);
      default -> node(operand);
    };
  }

  /** Prints any node. Several actions come out on one line, with semicolons between them. */
  public String node(int node) {
    Op op = code.op(node);
    return switch (op) {
      case NUMBER -> Numbers.print(code.number(code.operand(node, 0)));
      case TEXT -> quote(string(node, 0));
      case AROUND, ACTOR, PLACE -> string(node, 0);
      case TRUE, FALSE, NOW, ROLL, TOTAL, ME, YOU, THEM, NOBODY, WORLD, HERE ->
          Caseless.fold(op.name());
      case PARAMETER -> string(node, 1);
      case CARRIES -> operand(node, 0) + "." + string(node, 1);
      case VARIABLE -> variable(node);
      case NETWORK -> network(node);
      case RELATED -> operand(node, 1) + "." + relation(node) + "(" + other(node) + ")";
      case LIKES, DISLIKES -> operand(node, 0) + "." + applied(Caseless.fold(op.name()), node, 1);
      case DEFINITION -> code.definitions().get(code.operand(node, 0)).name();
      case NEGATE -> "-" + operand(node, 0);
      case NOT -> "not " + operand(node, 0);
      case AND, OR -> join(node, 0, " " + Caseless.fold(op.name()) + " ");
      case EQUAL -> join(node, 0, " == ");
      case LESS -> join(node, 0, " < ");
      case AT_MOST -> join(node, 0, " <= ");
      case GREATER -> join(node, 0, " > ");
      case AT_LEAST -> join(node, 0, " >= ");
      case ARITHMETIC -> arithmetic(node);
      case MIN, MAX, ABS, ROUND, DISTANCE, HAS -> applied(Caseless.fold(op.name()), node, 0);
      case PLURAL_OPERAND -> applied("plural-" + (char) code.operand(node, 0), node, 1);
      case PLURAL -> applied(form(code.operand(node, 0)), node, 1);
      case QUERY -> applied(names.queries().get(code.operand(node, 0)).name(), node, 1);
      case TIMES, SINCE -> Caseless.fold(op.name()) + "(" + event(node) + rest(node, 1, ", ") + ")";
      case SEEN -> "seen." + event(node);
      case TICKS_SINCE ->
          "since("
              + eventName(code.operand(node, 1))
              + rest(node, 2, ", ")
              + ", "
              + names.story().clocks().get(code.operand(node, 0)).name()
              + ")";
      case DISPLAY_NAME -> node(code.operand(node, 1));
      case ANY -> "any(" + names.story().kinds().get(code.operand(node, 0)).name() + ")";
      case WORDS -> words(string(node, 0));
      case SHOW -> "{" + node(code.operand(node, 0)) + "}";
      case CALL -> "{#" + event(node) + rest(node, 1, " to ") + "}";
      case SEQUENCE -> join(node, 0, "");
      case ALTERNATIVES -> "{~" + join(node, 0, "|") + "}";
      case SELECT -> selection(node);
      case SET ->
          "set " + variable(node) + " = " + node(code.operand(node, 2)) + forClause(node, 3);
      case UNSET -> "unset " + operand(node, 0);
      case TAG -> "tag " + operand(node, 0) + " " + string(node, 1) + forClause(node, 2);
      case UNTAG -> "untag " + operand(node, 0) + " " + string(node, 1);
      case SET_NETWORK ->
          "set " + network(node) + " = " + node(code.operand(node, 3)) + forClause(node, 4);
      case RELATE, UNRELATE ->
          (op == Op.RELATE ? "tag " : "untag ")
              + operand(node, 1)
              + " "
              + relation(node)
              + " "
              + other(node)
              + forClause(node, 3);
      case SIGNAL -> signal(node, operand(node, 1));
      case SIGNAL_ANYONE -> signal(node, "anyone");
      case SIGNAL_EVERYONE -> signal(node, "everyone");
      case CANCEL -> "cancel " + event(node) + rest(node, 1, " for ");
      case PERFORM -> applied(names.actions().get(code.operand(node, 0)).name(), node, 1);
      case ACTIONS -> join(node, 0, "; ");
    };
  }

  /** Prints a weight as it was written, and where, unless the tables are stripped. */
  public String weight(SocialTable.Weight weight) {
    List<String> tests = new ArrayList<>();
    weight.tests().forEach(test -> tests.add(bracketed(test, false)));
    return !weight.source().isEmpty()
        ? weight.source()
        : "+ "
            + node(weight.amount())
            + (tests.isEmpty() ? "" : " if " + String.join(" and ", tests));
  }

  private String network(int node) {
    int strand = code.operand(node, 0);
    return operand(node, 1)
        + "."
        + names.ties().networkOf(strand).name()
        + "("
        + other(node)
        + ")"
        + SocialTies.facetOf(strand).suffix();
  }

  private String relation(int node) {
    return names.ties().relations().get(code.operand(node, 0)).name();
  }

  private String other(int node) {
    return code.operandCount(node) > 2 ? operand(node, 2) : "anyone";
  }

  private String signal(int node, String on) {
    StringBuilder text = new StringBuilder("signal " + on + " " + event(node));
    if (code.op(code.operand(node, 2)) != Op.NOBODY) {
      text.append(" to ").append(operand(node, 2));
    }
    List<Declarations.Parameter> parameters =
        names.events().get(code.operand(node, 0)).parameters();
    for (int i = 0; i < parameters.size(); i++) {
      text.append(' ').append(parameters.get(i).name()).append('=').append(operand(node, 3 + i));
    }
    return text.toString();
  }

  private String variable(int node) {
    Declarations.Variable variable = names.variables().get(code.operand(node, 0));
    return variable.personal() ? operand(node, 1) + "." + variable.member() : variable.name();
  }

  private String arithmetic(int node) {
    StringBuilder text = new StringBuilder(operand(node, 0));
    for (int i = 1; i < code.operandCount(node); i += 2) {
      text.append(' ')
          .append((char) code.operand(node, i))
          .append(' ')
          .append(operand(node, i + 1));
    }
    return text.toString();
  }

  private String selection(int node) {
    StringBuilder text = new StringBuilder("{?");
    for (int i = 1; i < code.operandCount(node); i += 2) {
      text.append(node(code.operand(node, i))).append(": ");
      text.append(operand(node, i + 1)).append(" | ");
    }
    return text.append("other: ").append(operand(node, 0)).append('}').toString();
  }

  private String applied(String function, int node, int first) {
    return function + "(" + join(node, first, ", ") + ")";
  }

  private String rest(int node, int first, String separator) {
    return first < code.operandCount(node) ? separator + join(node, first, separator) : "";
  }

  private String forClause(int node, int position) {
    return position < code.operandCount(node)
        ? " for " + lasting((long) code.number(code.operand(node, position)))
        : "";
  }

  private String join(int node, int first, String separator) {
    List<String> parts = new ArrayList<>();
    for (int i = first; i < code.operandCount(node); i++) {
      parts.add(operand(node, i));
    }
    return String.join(separator, parts);
  }

  private String operand(int node, int position) {
    int child = code.operand(node, position);
    // An operation on conditions binds more loosely than any comparison or sum inside it.
    Op op = code.op(node);
    boolean loose = op == Op.AND || op == Op.OR || op == Op.NOT;
    return bracketed(
        child, !loose && (code.type(child) == Type.BOOL || code.type(node) != Type.BOOL));
  }

  private String bracketed(int node, boolean tight) {
    boolean needed =
        switch (code.op(node)) {
          case AND, OR -> true;
          case NOT, EQUAL, LESS, AT_MOST, GREATER, AT_LEAST, ARITHMETIC -> tight;
          default -> false;
        };
    return needed ? "(" + node(node) + ")" : node(node);
  }

  private String event(int node) {
    return eventName(code.operand(node, 0));
  }

  private String eventName(int event) {
    String name = names.events().get(event).name();
    return name.startsWith(StoryNames.ID_EVENT)
        ? name.substring(StoryNames.ID_EVENT.length())
        : name;
  }

  /** Returns a script's {@code go}, whose node is a signal. */
  public String go(int node) {
    return "go" + signal(node, "").substring("signal ".length());
  }

  private String string(int node, int position) {
    return code.strings().get(code.operand(node, position));
  }
}
