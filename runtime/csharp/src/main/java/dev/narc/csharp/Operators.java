package dev.narc.csharp;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Translates operators. Their precedence is the same in both languages. */
final class Operators {
  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("PLUS", "+"),
          Map.entry("MINUS", "-"),
          Map.entry("MULTIPLY", "*"),
          Map.entry("DIVIDE", "/"),
          Map.entry("REMAINDER", "%"),
          Map.entry("LEFT_SHIFT", "<<"),
          Map.entry("RIGHT_SHIFT", ">>"),
          Map.entry("UNSIGNED_RIGHT_SHIFT", ">>>"),
          Map.entry("AND", "&"),
          Map.entry("OR", "|"),
          Map.entry("XOR", "^"),
          Map.entry("CONDITIONAL_AND", "&&"),
          Map.entry("CONDITIONAL_OR", "||"),
          Map.entry("LESS_THAN", "<"),
          Map.entry("LESS_THAN_EQUAL", "<="),
          Map.entry("GREATER_THAN", ">"),
          Map.entry("GREATER_THAN_EQUAL", ">="),
          Map.entry("EQUAL_TO", "=="),
          Map.entry("NOT_EQUAL_TO", "!="),
          Map.entry("UNARY_MINUS", "-"),
          Map.entry("UNARY_PLUS", "+"),
          Map.entry("BITWISE_COMPLEMENT", "~"),
          Map.entry("LOGICAL_COMPLEMENT", "!"),
          Map.entry("INCREMENT", "++"),
          Map.entry("DECREMENT", "--"));

  private static final Set<TypeKind> WIDE =
      Set.of(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE, TypeKind.BOOLEAN);

  private final Program program;
  private final Conversions conversions;
  private final Expressions expressions;

  Operators(FileContext file, Expressions expressions) {
    this.program = file.program;
    this.conversions = file.conversions;
    this.expressions = expressions;
  }

  private static String signOf(Tree tree) {
    return Objects.requireNonNull(
        SIGNS.get(tree.getKind().name().replaceAll("^(PRE|POST)FIX_|_ASSIGNMENT$", "")));
  }

  Code unary(UnaryTree tree) {
    Code operand = expressions.of(tree.getExpression());
    String sign = signOf(tree);
    if (sign.length() == 2 && !WIDE.contains(operand.kind()) && operand.kind() != TypeKind.CHAR) {
      throw program.refuse("`" + sign + "` on a " + operand.type());
    }
    String text = conversions.unboxed(operand).operand();
    return Code.compound(
        tree.getKind().name().startsWith("POSTFIX") ? text + sign : sign + text,
        program.typeOf(tree));
  }

  Code binary(BinaryTree tree) {
    return apply(
        expressions.of(tree.getLeftOperand()),
        signOf(tree),
        expressions.of(tree.getRightOperand()),
        program.typeOf(tree));
  }

  private Code apply(Code left, String sign, Code right, TypeMirror type) {
    if (program.is(type, String.class)) {
      // A sum of strings is never null, so only its first part needs to be made into text.
      boolean isSum = program.is(left.type(), String.class) && left.text().startsWith("Java.Text(");
      return Code.compound(
          (isSum ? left.text() : conversions.toText(left)) + " + " + conversions.toText(right),
          type);
    } else if (sign.matches("[=!]=") && !left.kind().isPrimitive() && !right.kind().isPrimitive()) {
      // C# would compare two strings by their contents.
      boolean areStrings =
          program.is(left.type(), String.class) && program.is(right.type(), String.class);
      return Code.compound(
          (areStrings ? "(object)" + left.operand() : left.text())
              + " "
              + sign
              + " "
              + (areStrings ? "(object)" + right.operand() : right.text()),
          type);
    } else if (sign.equals(">>>")) {
      return Code.primary(
          "Java.ShiftUnsigned("
              + conversions.to(type, left).text()
              + ", "
              + rightOperand(sign, right).text()
              + ")",
          type);
    }
    return Code.compound(
        widened(left, sign, type).text()
            + " "
            + sign
            + " "
            + rightOperand(sign, widened(right, sign, type)).text(),
        type);
  }

  /** C# warns of an int whose sign is extended for an {@code |}, even by a cast. */
  private Code widened(Code operand, String sign, TypeMirror result) {
    Code value = conversions.unboxed(operand);
    boolean extendsSign =
        sign.equals("|") && result.getKind() == TypeKind.LONG && value.kind() != TypeKind.LONG;
    return extendsSign ? Code.primary("Java.Widen(" + value.text() + ")", result) : value;
  }

  private Code rightOperand(String sign, Code right) {
    return isShift(sign)
        ? conversions.to(program.primitive(TypeKind.INT), right)
        : conversions.unboxed(right);
  }

  private static boolean isShift(String sign) {
    return sign.startsWith("<<") || sign.startsWith(">>");
  }

  /**
   * C# has no {@code >>>=}, and does not narrow or box a result unasked, so those are spelt out.
   */
  Code assignment(CompoundAssignmentTree tree) {
    Code target = expressions.of(tree.getVariable());
    Code value = expressions.of(tree.getExpression());
    String sign = signOf(tree);
    TypeMirror type =
        program.is(target.type(), String.class)
            ? target.type()
            : promoted(conversions.unboxed(target), isShift(sign) ? target : value);
    if (WIDE.contains(target.kind()) && type.getKind() == target.kind() && !sign.equals(">>>")) {
      return Code.compound(
          target.text() + " " + sign + "= " + rightOperand(sign, widened(value, sign, type)).text(),
          target.type());
    } else if (Pattern.compile("[(=]|\\+\\+|--").matcher(tree.getVariable().toString()).find()) {
      throw program.refuse("`" + sign + "=` on a target that may have side effects");
    }
    return expressions.assign(
        tree.getVariable(), apply(target, sign, Code.primary(value.operand(), value.type()), type));
  }

  private TypeMirror promoted(Code left, Code right) {
    List<TypeKind> kinds = List.of(left.kind(), conversions.unboxed(right).kind());
    return program.primitive(
        Stream.of(TypeKind.BOOLEAN, TypeKind.DOUBLE, TypeKind.LONG)
            .filter(kinds::contains)
            .findFirst()
            .orElse(TypeKind.INT));
  }
}
