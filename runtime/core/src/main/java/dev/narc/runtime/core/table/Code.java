package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.List;

/**
 * Conditions, values, line templates and actions, as one list of typed nodes. A node is an {@link
 * Op} and its operands, and refers only to earlier nodes, so equal ones can be stored once.
 */
public final class Code {
  /** One operation, as the compiler hands it over. */
  public record Node(Op op, List<Integer> operands) {}

  /** A condition that has a name, from {@code @define}. */
  public record Definition(String name, int node) {}

  private final Op[] ops;
  private final Type[] types;
  private final int[] starts;
  private final int[] operands;
  private final double[] numbers;
  private final Texts strings;
  private final List<Definition> definitions;
  private final List<PluralRule> pluralRules;

  public Code(
      List<Node> nodes,
      List<Double> numbers,
      Texts strings,
      List<Definition> definitions,
      List<PluralRule> pluralRules,
      Declarations names) {
    this.ops = new Op[nodes.size()];
    this.types = new Type[nodes.size()];
    this.starts = new int[nodes.size() + 1];
    for (int node = 0; node < ops.length; node++) {
      starts[node + 1] = starts[node] + nodes.get(node).operands().size();
    }
    this.operands = new int[starts[ops.length]];
    for (int node = 0; node < ops.length; node++) {
      ops[node] = nodes.get(node).op();
      types[node] = typeOf(nodes.get(node), names);
      int at = starts[node];
      for (int operand : nodes.get(node).operands()) {
        operands[at++] = operand;
      }
    }
    this.numbers = new double[numbers.size()];
    for (int i = 0; i < this.numbers.length; i++) {
      this.numbers[i] = numbers.get(i);
    }
    this.strings = strings;
    this.definitions = definitions;
    this.pluralRules = pluralRules;
  }

  public int size() {
    return ops.length;
  }

  public boolean uses(Op op) {
    return List.of(ops).contains(op);
  }

  public Op op(int node) {
    return ops[node];
  }

  public Type type(int node) {
    return types[node];
  }

  public int operandCount(int node) {
    return starts[node + 1] - starts[node];
  }

  public int operand(int node, int position) {
    return operands[starts[node] + position];
  }

  /** Whether an operand is a node, and not a position in some other list. */
  public boolean isNode(int node, int position) {
    return ops[node].kind(position) >= 'a';
  }

  public double number(int index) {
    return numbers[index];
  }

  int numberCount() {
    return numbers.length;
  }

  public Texts strings() {
    return strings;
  }

  public List<Definition> definitions() {
    return definitions;
  }

  /**
   * Returns rules in the order that {@link PluralRule} gives, as far as the last that a line uses.
   */
  public List<PluralRule> pluralRules() {
    return pluralRules;
  }

  /** Refuses the file unless {@code node} is a node of that type. */
  void expect(int node, Type type) {
    require(node >= 0 && node < size() && types[node] == type, "reference to code");
  }

  /** Reads a reference to a node of that type. */
  public int read(Decoder in, Type type) {
    int node = in.index(size());
    expect(node, type);
    return node;
  }

  private static Type typeOf(Node node, Declarations names) {
    require(node.op().accepts(node.operands().size()), "operand count");
    Type fixed = node.op().type();
    if (fixed != null) {
      return fixed;
    }
    int index = node.operands().get(0);
    if (node.op() == Op.PARAMETER) {
      return Type.ofValues(index);
    }
    if (node.op() == Op.VARIABLE) {
      require(index < names.variables().size(), "variable");
      return names.variables().get(index).type();
    }
    require(index < names.queries().size(), "query");
    return names.queries().get(index).result();
  }

  void write(Encoder out) {
    out.natural(size());
    for (int node = 0; node < size(); node++) {
      out.choice(ops[node]).natural(operandCount(node));
      for (int i = 0; i < operandCount(node); i++) {
        out.natural(operand(node, i));
      }
    }
    out.natural(numbers.length);
    for (double number : numbers) {
      out.number(number);
    }
    strings.write(out);
    out.list(definitions, (each, o) -> o.string(each.name()).natural(each.node()));
  }

  static Code read(Decoder in, List<PluralRule> pluralRules, Declarations names) {
    Op[] all = Op.values();
    List<Node> nodes = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      nodes.add(new Node(in.choice(all), in.indices(Integer.MAX_VALUE)));
    }
    List<Double> numbers = in.list(Decoder::number);
    Texts strings = Texts.read(in);
    List<Definition> definitions = in.list(i -> new Definition(i.string(), i.index(nodes.size())));
    Code code = new Code(nodes, numbers, strings, definitions, pluralRules, names);
    new CodeVerifier(code, names).verify();
    return code;
  }
}
