package dev.narc.compiler.lower;

import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Op;
import dev.narc.runtime.table.Texts;
import dev.narc.runtime.table.Ties;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;

/** Lowers expressions, lines and actions to nodes of code, and stores equal nodes once. */
public final class CodeBuilder {
  private final Declarations names;
  private final Numbering variables;
  private final Numbering queries;
  private final Numbering actions;
  private final Numbering events;
  private final Numbering networks;
  private final Numbering relations;
  private final Numbering definitionNumbers;
  private final List<Code.Definition> definitions = new ArrayList<>();
  private final Pool<Code.Node> nodes = new Pool<>();
  private final Pool<Double> numbers = new Pool<>();
  private final Pool<String> strings = new Pool<>();

  /** The subjects of selections, which each of their arms repeats, so as to lower them once. */
  private final IdentityHashMap<Expr, Integer> subjects = new IdentityHashMap<>();

  /** Makes a builder of code that may use definitions which are in the tables already. */
  public CodeBuilder(Declarations names, List<Code.Definition> existing) {
    this.names = names;
    this.variables = new Numbering(names.variables(), Declarations.Variable::name);
    this.queries = new Numbering(names.queries(), Declarations.Query::name);
    this.actions = new Numbering(names.actions(), Declarations.Action::name);
    this.events = Numbering.ofEvents(names);
    this.networks = new Numbering(names.ties().networks(), Ties.Network::name);
    this.relations = new Numbering(names.ties().relations(), Ties.Relation::name);
    this.definitionNumbers = new Numbering(existing, Code.Definition::name);
  }

  public Code build() {
    return new Code(nodes.items(), numbers.items(), Texts.of(strings.items()), definitions, names);
  }

  void define(Project.Definition definition) {
    definitions.add(new Code.Definition(definition.name(), expression(definition.condition())));
    definitionNumbers.add(definition.name());
  }

  public int expression(Expr expr) {
    Integer known = subjects.get(expr);
    if (known != null) {
      return known;
    } else if (expr instanceof Expr.Constant constant) {
      return constant(constant.value());
    } else if (expr instanceof Expr.Role role) {
      return node(Op.valueOf(role.name()));
    } else if (expr instanceof Expr.Named named) {
      return node(named.type() == Type.ACTOR ? Op.ACTOR : Op.PLACE, strings.number(named.name()));
    } else if (expr instanceof Expr.Around around) {
      return node(Op.AROUND, strings.number(around.tag()));
    } else if (expr instanceof Expr.Carries carries) {
      return node(Op.CARRIES, expression(carries.holder()), strings.number(carries.tag()));
    } else if (expr instanceof Expr.Read read) {
      return node(Op.VARIABLE, read.operands(), variables.of(read.variable().name()));
    } else if (expr instanceof Expr.Network network) {
      return node(Op.NETWORK, network.operands(), strand(network));
    } else if (expr instanceof Expr.Related related) {
      return node(Op.RELATED, related.operands(), relations.of(related.name()));
    } else if (expr instanceof Expr.Parameter parameter) {
      return node(Op.PARAMETER, Encoder.code(parameter.type()), strings.number(parameter.name()));
    } else if (expr instanceof Expr.Ask ask) {
      return node(Op.QUERY, ask.operands(), queries.of(ask.query().name()));
    } else if (expr instanceof Expr.Defined defined) {
      return node(Op.DEFINITION, definitionNumbers.of(defined.name()));
    } else if (expr instanceof Expr.Past past) {
      return node(past.since() ? Op.SINCE : Op.TIMES, past.operands(), events.of(past.event()));
    } else if (expr instanceof Expr.PluralOperand plural) {
      return node(Op.PLURAL_OPERAND, plural.operands(), plural.letter());
    } else if (expr instanceof Expr.Arithmetic chain) {
      return arithmetic(chain);
    }
    return node(Op.valueOf(((Expr.Apply) expr).operator().name()), expr.operands());
  }

  private int strand(Expr.Network network) {
    return Ties.strand(networks.of(network.name()), network.facet());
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

  int speech(Piece piece) {
    if (piece instanceof Piece.Words words) {
      return node(Op.WORDS, strings.number(words.text()));
    } else if (piece instanceof Piece.Show show) {
      return node(Op.SHOW, expression(show.value()));
    } else if (piece instanceof Piece.Count count) {
      return node(Op.SHOW, expression(count.subject()));
    } else if (piece instanceof Piece.Call call) {
      List<Expr> listener = call.listener() == null ? List.of() : List.of(call.listener());
      return node(Op.CALL, listener, events.of(call.concept()));
    } else if (piece instanceof Piece.Sequence sequence) {
      return add(Op.SEQUENCE, sequence.pieces().stream().map(this::speech).toList());
    } else if (piece instanceof Piece.Alternatives alternatives) {
      return add(Op.ALTERNATIVES, alternatives.arms().stream().map(this::speech).toList());
    }
    Piece.Selection selection = (Piece.Selection) piece;
    subjects.put(selection.subject(), expression(selection.subject()));
    List<Integer> operands = new ArrayList<>(List.of(speech(selection.other())));
    for (Piece.Arm arm : selection.arms()) {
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
    if (effect instanceof Effect.Assign assign) {
      Expr.Read target = assign.target();
      return lasting(
          assign.duration(),
          Op.SET,
          variables.of(target.variable().name()),
          expression(target.holder()),
          expression(assign.value()));
    } else if (effect instanceof Effect.Unset unset) {
      return node(Op.UNSET, expression(unset.target()));
    } else if (effect instanceof Effect.Tag tag) {
      return lasting(tag.duration(), Op.TAG, expression(tag.holder()), strings.number(tag.tag()));
    } else if (effect instanceof Effect.Untag untag) {
      return node(Op.UNTAG, expression(untag.holder()), strings.number(untag.tag()));
    } else if (effect instanceof Effect.SetNetwork set) {
      List<Expr> pair = set.target().operands();
      return lasting(
          set.duration(),
          Op.SET_NETWORK,
          strand(set.target()),
          expression(pair.get(0)),
          expression(pair.get(1)),
          expression(set.value()));
    } else if (effect instanceof Effect.Relate relate) {
      List<Expr> actors = relate.relation().operands();
      int relation = relations.of(relate.relation().name());
      return relate.starts()
          ? lasting(
              relate.duration(),
              Op.RELATE,
              relation,
              expression(actors.get(0)),
              expression(actors.get(1)))
          : node(Op.UNRELATE, actors, relation);
    } else if (effect instanceof Effect.Cancel cancel) {
      return node(Op.CANCEL, cancel.actors(), events.of(cancel.signal()));
    } else if (effect instanceof Effect.Perform perform) {
      return node(Op.PERFORM, perform.arguments(), actions.of(perform.action().name()));
    }
    return signal((Effect.Signal) effect);
  }

  private int signal(Effect.Signal signal) {
    Op op =
        switch (signal.reach()) {
          case ACTOR -> Op.SIGNAL;
          case ANYONE -> Op.SIGNAL_ANYONE;
          case EVERYONE -> Op.SIGNAL_EVERYONE;
        };
    return node(
        op,
        signal.arguments(),
        events.of(signal.signal()),
        expression(signal.actor()),
        expression(signal.target()));
  }

  private int lasting(OptionalLong duration, Op op, int... leading) {
    List<Integer> operands = boxed(leading);
    duration.ifPresent(millis -> operands.add(numbers.number((double) millis)));
    return add(op, operands);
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
