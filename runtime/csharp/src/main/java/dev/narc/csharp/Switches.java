package dev.narc.csharp;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Translates switches, whose cases must have arrows. An enum is switched on by its ordinal. */
record Switches(Scope scope, Expressions expressions) {

  /** Whether a switch has a block that yields, which only a statement can have in C#. */
  static boolean needsStatement(ExpressionTree tree) {
    return tree instanceof SwitchExpressionTree choice
        && choice.getCases().stream()
            .anyMatch(
                each ->
                    each.getBody() instanceof ExpressionTree value
                        ? needsStatement(value)
                        : !(each.getBody() instanceof ThrowTree));
  }

  Code expression(SwitchExpressionTree tree) {
    if (needsStatement(tree)) {
      throw scope.file.program.refuse(
          "a switch with a block, other than one that is returned or assigned,");
    }
    TypeMirror type = scope.file.program.typeOf(tree);
    String selector = selector(tree.getExpression()).operand();
    List<String> arms = new ArrayList<>();
    for (CaseTree each : defaultLast(tree.getCases())) {
      String value =
          each.getBody() instanceof ThrowTree thrown
              ? "throw " + expressions.of(thrown.getExpression()).text()
              : scope
                  .file
                  .conversions
                  .exactly(type, expressions.of((ExpressionTree) each.getBody()))
                  .text();
      arms.add((isDefault(each) ? "_" : String.join(" or ", labels(each))) + " => " + value);
    }
    if (tree.getCases().stream().noneMatch(Switches::isDefault)) {
      arms.add("_ => throw Java.NoCase()");
    }
    return Code.compound(selector + " switch { " + String.join(", ", arms) + " }", type);
  }

  /**
   * Writes a switch as a statement.
   *
   * @param isExhaustive whether some case is sure to match, which C# must be told
   * @param writeBody writes a case's body, which must not run on into the next
   */
  void statement(
      ExpressionTree selector,
      List<? extends CaseTree> cases,
      boolean isExhaustive,
      Output out,
      Consumer<Tree> writeBody) {
    out.block(
        "switch (" + selector(selector).text() + ")",
        () -> {
          for (CaseTree each : defaultLast(cases)) {
            labels(each).forEach(label -> out.line("case " + label + ":"));
            out.block(isDefault(each) ? "default:" : "", () -> writeBody.accept(each.getBody()));
          }
          if (isExhaustive && cases.stream().noneMatch(Switches::isDefault)) {
            out.line("default: throw Java.NoCase();");
          }
        });
  }

  private Code selector(ExpressionTree tree) {
    Program program = scope.file.program;
    Code value = expressions.of(tree);
    Element type = program.types.asElement(value.type());
    if (type != null && type.getKind() == ElementKind.ENUM) {
      return Code.primary(value.operand() + ".ordinal()", program.primitive(TypeKind.INT));
    }
    return program.is(value.type(), String.class) ? value : scope.file.conversions.unboxed(value);
  }

  private List<CaseTree> defaultLast(List<? extends CaseTree> cases) {
    if (cases.stream().anyMatch(each -> each.getCaseKind() != CaseTree.CaseKind.RULE)) {
      throw scope.file.program.refuse("a case with a colon");
    }
    List<CaseTree> sorted = new ArrayList<>(cases);
    sorted.sort(Comparator.comparing(Switches::isDefault));
    return sorted;
  }

  private static boolean isDefault(CaseTree tree) {
    return tree.getExpressions().isEmpty();
  }

  private List<String> labels(CaseTree tree) {
    return tree.getExpressions().stream().map(this::label).toList();
  }

  private String label(ExpressionTree tree) {
    Element constant = scope.file.program.elementOf(tree);
    if (constant == null || constant.getKind() != ElementKind.ENUM_CONSTANT) {
      return expressions.of(tree).text();
    }
    return EnumMembers.constantsOf(Program.ownerOf(constant)).indexOf(constant)
        + " /* "
        + constant
        + " */";
  }
}
