package dev.narc.compiler.lower;

import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Instruction;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Texts;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.words.Directive;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Lowers expressions, lines and actions to nodes of code, and stores equal nodes once. */
public final class CodeBuilder {
  private final Declarations names;
  private final NameNumbers variables;
  private final NameNumbers queries;
  private final NameNumbers actions;
  private final NameNumbers events;
  private final NameNumbers networks;
  private final NameNumbers relations;
  private final NameNumbers definitionNumbers;
  private final List<Code.Definition> definitions = new ArrayList<>();
  private final List<PluralRule> pluralRules = new ArrayList<>();
  private final Interner<Code.Node> nodes = new Interner<>();
  private final Interner<Double> numbers = new Interner<>();
  private final Interner<String> strings = new Interner<>();

  /** The subjects of selections, which each of their arms repeats, so as to lower them once. */
  private final IdentityHashMap<Expr, Integer> subjects = new IdentityHashMap<>();

  private boolean hasDirectives;

  /** Makes a builder of code that may use definitions which are in the tables already. */
  public CodeBuilder(Declarations names, List<Code.Definition> existing) {
    this.names = names;
    this.variables = new NameNumbers(names.variables(), Declarations.Variable::name);
    this.queries = new NameNumbers(names.queries(), Declarations.Query::name);
    this.actions = new NameNumbers(names.actions(), Declarations.Action::name);
    this.events = NameNumbers.ofEvents(names);
    this.networks = new NameNumbers(names.ties().networks(), SocialTies.Network::name);
    this.relations = new NameNumbers(names.ties().relations(), SocialTies.Relation::name);
    this.definitionNumbers = new NameNumbers(existing, Code.Definition::name);
  }

  public Code build() {
    return new Code(
        nodes.items(), numbers.items(), Texts.of(strings.items()), definitions, pluralRules, names);
  }

  void define(Project.Definition definition) {
    definitions.add(new Code.Definition(definition.name(), expression(definition.condition())));
    definitionNumbers.add(definition.name());
  }

  public int expression(Expr expr) {
    Integer known = subjects.get(expr);
    if (known != null) {
      return known;
    }
    List<Expr> operands = expr.operands();
    return switch (expr.kind()) {
      case CONSTANT -> constant(((Expr.Constant) expr).value());
      case ROLE -> node(op((Expr.Role) expr));
      case NAMED ->
          node(
              expr.type() == Type.ACTOR ? Op.ACTOR : Op.PLACE,
              strings.number(((Expr.Named) expr).name()));
      case AROUND -> node(Op.AROUND, strings.number(((Expr.Around) expr).tag()));
      case CARRIES -> {
        Expr.Carries carries = (Expr.Carries) expr;
        yield node(Op.CARRIES, expression(carries.holder()), strings.number(carries.tag()));
      }
      case READ -> node(Op.VARIABLE, operands, variables.of(((Expr.Read) expr).variable().name()));
      case NETWORK -> {
        Expr.Network network = (Expr.Network) expr;
        yield node(Op.NETWORK, operands, strand(network.name(), network.facet()));
      }
      case RELATED -> node(Op.RELATED, operands, relations.of(((Expr.Related) expr).name()));
      case PARAMETER ->
          node(
              Op.PARAMETER,
              Encoder.code(expr.type()),
              strings.number(((Expr.Parameter) expr).name()));
      case ASK -> node(Op.QUERY, operands, queries.of(((Expr.Ask) expr).query().name()));
      case DEFINED -> node(Op.DEFINITION, definitionNumbers.of(((Expr.Defined) expr).name()));
      case PAST -> {
        Expr.Past past = (Expr.Past) expr;
        yield node(past.since() ? Op.SINCE : Op.TIMES, operands, events.of(past.event()));
      }
      case SEEN -> node(Op.SEEN, events.of(StoryNames.ID_EVENT + ((Expr.Seen) expr).id()));
      case TICKS_SINCE -> {
        Expr.TicksSince since = (Expr.TicksSince) expr;
        yield node(Op.TICKS_SINCE, operands, since.clock(), events.of(since.event()));
      }
      case DISPLAY_NAME -> node(Op.DISPLAY_NAME, operands, ((Expr.DisplayName) expr).textKind());
      case ANY -> node(Op.ANY, ((Expr.Any) expr).textKind());
      case PLURAL -> plural((Expr.Plural) expr);
      case ARITHMETIC -> arithmetic((Expr.Arithmetic) expr);
      case APPLY -> node(op(((Expr.Apply) expr).operator()), operands);
    };
  }

  private static Op op(Expr.Role role) {
    return switch (role) {
      case ME -> Op.ME;
      case YOU -> Op.YOU;
      case THEM -> Op.THEM;
      case NOBODY -> Op.NOBODY;
      case HERE -> Op.HERE;
      case WORLD -> Op.WORLD;
    };
  }

  private static Op op(Expr.Operator operator) {
    return switch (operator) {
      case NEGATE -> Op.NEGATE;
      case MIN -> Op.MIN;
      case MAX -> Op.MAX;
      case ABS -> Op.ABS;
      case ROUND -> Op.ROUND;
      case NOW -> Op.NOW;
      case DISTANCE -> Op.DISTANCE;
      case LIKES -> Op.LIKES;
      case DISLIKES -> Op.DISLIKES;
      case TOTAL -> Op.TOTAL;
      case ROLL -> Op.ROLL;
      case NOT -> Op.NOT;
      case HAS -> Op.HAS;
      case AND -> Op.AND;
      case OR -> Op.OR;
      case EQUAL -> Op.EQUAL;
      case LESS -> Op.LESS;
      case AT_MOST -> Op.AT_MOST;
      case GREATER -> Op.GREATER;
      case AT_LEAST -> Op.AT_LEAST;
    };
  }

  private int plural(Expr.Plural test) {
    while (pluralRules.size() <= test.form()) {
      pluralRules.add(new PluralRule(List.of()));
    }
    pluralRules.set(test.form(), test.rule());
    return node(Op.PLURAL, test.operands(), test.form());
  }

  private int strand(String network, SocialTies.Facet facet) {
    return SocialTies.strand(networks.of(network), facet);
  }

  private int constant(Object value) {
    if (value instanceof Double number) {
      return node(Op.NUMBER, numbers.number(number));
    }
    if (value instanceof String text) {
      return node(Op.TEXT, strings.number(text));
    }
    return node((Boolean) value ? Op.TRUE : Op.FALSE);
  }

  private int arithmetic(Expr.Arithmetic chain) {
    List<Integer> operands = new ArrayList<>();
    for (int i = 0; i < chain.operands().size(); i++) {
      if (i > 0) {
        operands.add((int) chain.operators().charAt(i - 1));
      }
      operands.add(expression(chain.operands().get(i)));
    }
    return add(Op.ARITHMETIC, operands);
  }

  int speech(TextPiece piece) {
    return switch (piece.kind()) {
      case WORDS -> words(((TextPiece.Words) piece).text());
      case SHOW -> node(Op.SHOW, expression(((TextPiece.Show) piece).value()));
      case COUNT -> node(Op.SHOW, expression(((TextPiece.Count) piece).subject()));
      case CALL -> {
        TextPiece.Call call = (TextPiece.Call) piece;
        List<Expr> listener = call.listener() == null ? List.of() : List.of(call.listener());
        yield node(Op.CALL, listener, events.of(call.concept()));
      }
      case SEQUENCE -> add(Op.SEQUENCE, piece.parts().stream().map(this::speech).toList());
      case ALTERNATIVES -> add(Op.ALTERNATIVES, piece.parts().stream().map(this::speech).toList());
      case SELECTION -> selection((TextPiece.Selection) piece);
      case DIRECTED -> directed((TextPiece.Directed) piece);
    };
  }

  private int words(String text) {
    return node(Op.WORDS, strings.number(text));
  }

  private int directed(TextPiece.Directed piece) {
    hasDirectives = true;
    return piece.text() == null
        ? words(piece.opening() + Directive.CLOSING)
        : node(Op.SEQUENCE, words(piece.opening()), speech(piece.text()), words(Directive.CLOSING));
  }

  /** Whether any line so far has a style or a change. */
  boolean hasDirectives() {
    return hasDirectives;
  }

  private int selection(TextPiece.Selection selection) {
    subjects.put(selection.subject(), expression(selection.subject()));
    List<Integer> operands = new ArrayList<>(List.of(speech(selection.other())));
    for (TextPiece.Arm arm : selection.arms()) {
      operands.add(expression(arm.test()));
      operands.add(speech(arm.piece()));
    }
    return add(Op.SELECT, operands);
  }

  public int actions(List<Effect> effects) {
    List<Integer> each = effects.stream().map(this::action).toList();
    return each.size() == 1 ? each.get(0) : add(Op.ACTIONS, each);
  }

  private int action(Effect effect) {
    Instruction instruction = effect.instruction();
    return add(instruction.op(), instruction.operands().stream().map(this::operand).toList());
  }

  private int operand(Instruction.Operand operand) {
    return switch (operand.kind()) {
      case VALUE -> expression(((Instruction.Value) operand).expr());
      case DURATION -> numbers.number((double) ((Instruction.Duration) operand).millis());
      case NETWORK -> {
        Instruction.Network network = (Instruction.Network) operand;
        yield strand(network.name(), network.facet());
      }
      case VARIABLE -> variables.of(((Instruction.Named) operand).name());
      case TAG -> strings.number(((Instruction.Named) operand).name());
      case RELATION -> relations.of(((Instruction.Named) operand).name());
      case EVENT -> events.of(((Instruction.Named) operand).name());
      case ACTION -> actions.of(((Instruction.Named) operand).name());
    };
  }

  private int node(Op op, int... operands) {
    return add(op, boxed(operands));
  }

  private int node(Op op, List<Expr> rest, int... leading) {
    List<Integer> operands = boxed(leading);
    rest.forEach(each -> operands.add(expression(each)));
    return add(op, operands);
  }

  private int add(Op op, List<Integer> operands) {
    return nodes.number(new Code.Node(op, operands));
  }

  private static List<Integer> boxed(int[] values) {
    List<Integer> list = new ArrayList<>();
    for (int value : values) {
      list.add(value);
    }
    return list;
  }
}
