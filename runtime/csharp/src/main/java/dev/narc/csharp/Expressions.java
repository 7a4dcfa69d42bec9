package dev.narc.csharp;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.regex.Matcher;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Translates expressions. */
final class Expressions {
  private final Scope scope;
  private final Program program;
  private final Names names;
  private final Conversions conversions;
  private final Operators operators;
  private final Calls calls;

  Expressions(Scope scope) {
    this.scope = scope;
    this.program = scope.file.program;
    this.names = scope.file.names;
    this.conversions = scope.file.conversions;
    this.operators = new Operators(scope.file, this);
    this.calls = new Calls(scope, this);
  }

  /** Translates an expression as a value of a type. */
  Code as(TypeMirror type, ExpressionTree tree) {
    return conversions.to(type, of(tree));
  }

  String test(ExpressionTree tree) {
    return conversions
        .unboxed(of(tree instanceof ParenthesizedTree inner ? inner.getExpression() : tree))
        .text();
  }

  /** Translates an expression, and gives what erasure has made an object its type back. */
  Code of(ExpressionTree tree) {
    Code code = erased(tree);
    boolean isObject = code.kind() == TypeKind.DECLARED || code.kind() == TypeKind.ARRAY;
    return isObject ? conversions.to(program.typeOf(tree), code) : code;
  }

  /** Translates an expression whose value is not used, or which is assigned to. */
  Code erased(ExpressionTree tree) {
    if (tree instanceof BinaryTree binary) {
      return operators.binary(binary);
    } else if (tree instanceof UnaryTree unary) {
      return operators.unary(unary);
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      return operators.assignment(assignment);
    } else if (tree instanceof LiteralTree literal) {
      return Literals.of(literal.getValue(), program.typeOf(tree));
    }
    return switch (tree.getKind()) {
      case PARENTHESIZED -> parenthesized((ParenthesizedTree) tree);
      case IDENTIFIER -> identifier((IdentifierTree) tree);
      case MEMBER_SELECT -> select((MemberSelectTree) tree);
      case ARRAY_ACCESS -> element((ArrayAccessTree) tree);
      case ASSIGNMENT ->
          assign(
              ((AssignmentTree) tree).getVariable(), of(((AssignmentTree) tree).getExpression()));
      case TYPE_CAST ->
          conversions.exactly(program.typeOf(tree), of(((TypeCastTree) tree).getExpression()));
      case INSTANCE_OF -> instanceOf((InstanceOfTree) tree);
      case CONDITIONAL_EXPRESSION -> conditional((ConditionalExpressionTree) tree);
      case SWITCH_EXPRESSION -> new Switches(scope, this).expression((SwitchExpressionTree) tree);
      case METHOD_INVOCATION -> calls.invocation((MethodInvocationTree) tree);
      case NEW_CLASS -> calls.creation((NewClassTree) tree);
      case NEW_ARRAY -> array((NewArrayTree) tree);
      case LAMBDA_EXPRESSION -> new Lambda(scope, tree).of((LambdaExpressionTree) tree);
      case MEMBER_REFERENCE -> new Lambda(scope, tree).of((MemberReferenceTree) tree);
      default -> throw program.refuse("`" + tree + "`");
    };
  }

  private Code parenthesized(ParenthesizedTree tree) {
    Code inner = of(tree.getExpression());
    return Code.primary(inner.operand(), inner.type());
  }

  private Code identifier(IdentifierTree tree) {
    if (tree.getName().contentEquals("this")) {
      return scope.self();
    }
    Element element = program.elementOf(tree);
    if (!element.getKind().isField()) {
      return scope.variable(element);
    }
    return field(
        (VariableElement) element,
        Program.isStatic(element) ? null : scope.instanceOf(Program.ownerOf(element)));
  }

  private Code select(MemberSelectTree tree) {
    if (tree.getIdentifier().contentEquals("this")) {
      return scope.instanceOf((TypeElement) program.elementOf(tree.getExpression()));
    } else if (tree.getIdentifier().contentEquals("class")) {
      throw program.refuse("reflection");
    } else if (program.genericTypeOf(tree.getExpression()).getKind() == TypeKind.ARRAY) {
      return Code.primary(of(tree.getExpression()).operand() + ".Length", program.typeOf(tree));
    }
    VariableElement field = (VariableElement) program.elementOf(tree);
    return field(
        field,
        Program.isStatic(field) ? null : as(Program.ownerOf(field).asType(), tree.getExpression()));
  }

  private Code field(VariableElement field, @Nullable Code holder) {
    TypeMirror type = program.erase(field.asType());
    if (field.getConstantValue() != null && program.isOfJdk(field)) {
      return Literals.of(field.getConstantValue(), type);
    }
    return Code.primary(
        (holder == null ? names.staticHome(field) : holder.operand()) + "." + Names.ofMember(field),
        type);
  }

  private Code element(ArrayAccessTree tree) {
    Code element = storedElement(tree);
    return element.kind() == TypeKind.BYTE
        ? Code.primary("unchecked((sbyte)" + element.text() + ")", element.type())
        : element;
  }

  private Code storedElement(ArrayAccessTree tree) {
    Code array = of(tree.getExpression());
    return Code.primary(
        array.operand() + "[" + index(tree.getIndex()) + "]",
        ((ArrayType) array.type()).getComponentType());
  }

  private String index(ExpressionTree tree) {
    return as(program.primitive(TypeKind.INT), tree).text();
  }

  Code assign(ExpressionTree target, Code value) {
    if (target instanceof ArrayAccessTree access) {
      Code element = storedElement(access);
      return Code.compound(
          element.text() + " = " + conversions.toElement(element.type(), value), element.type());
    }
    Code variable = erased(target);
    return Code.compound(
        variable.text() + " = " + conversions.to(variable.type(), value).text(), variable.type());
  }

  private Code instanceOf(InstanceOfTree tree) {
    String test =
        of(tree.getExpression()).operand() + " is " + names.of(program.typeOf(tree.getType()));
    String binding =
        tree.getPattern() instanceof BindingPatternTree pattern
            ? " " + scope.declare(program.elementOf(pattern.getVariable()))
            : "";
    return Code.primary("(" + test + binding + ")", program.typeOf(tree));
  }

  private Code conditional(ConditionalExpressionTree tree) {
    TypeMirror type = program.typeOf(tree);
    return Code.compound(
        test(tree.getCondition())
            + (" ? " + conversions.exactly(type, of(tree.getTrueExpression())).text())
            + (" : " + conversions.exactly(type, of(tree.getFalseExpression())).text()),
        type);
  }

  private Code array(NewArrayTree tree) {
    ArrayType type = (ArrayType) program.typeOf(tree);
    if (tree.getInitializers() != null) {
      return calls.arrayOf(type, tree.getInitializers().stream().map(this::of).toList());
    }
    List<String> lengths = tree.getDimensions().stream().map(this::index).toList();
    String name = names.of(type);
    if (lengths.size() == 1) {
      return Code.compound(
          "new " + name.replaceFirst("\\[]", Matcher.quoteReplacement("[" + lengths.get(0) + "]")),
          type);
    } else if (lengths.size() > 2) {
      throw program.refuse("an array that is made with three lengths");
    }
    return Code.primary(
        "Java.NewRows<"
            + name.substring(0, name.length() - "[][]".length())
            + ">("
            + String.join(", ", lengths)
            + ")",
        type);
  }
}
