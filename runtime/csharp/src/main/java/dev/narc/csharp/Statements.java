package dev.narc.csharp;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Translates the statements of one method or lambda. */
final class Statements {
  private final Scope scope;
  private final Program program;
  private final Expressions expressions;
  private final Switches switches;
  private final Output out;
  private final TypeMirror returned;

  /**
   * For each switch that is being written as a statement, what becomes of a value that it yields.
   */
  private final Deque<Consumer<ExpressionTree>> yields = new ArrayDeque<>();

  Statements(Scope scope, Output out, TypeMirror returned) {
    this.scope = scope;
    this.program = scope.file.program;
    this.expressions = new Expressions(scope);
    this.switches = new Switches(scope, expressions);
    this.out = out;
    this.returned = returned;
  }

  void writeAll(List<? extends StatementTree> statements) {
    statements.forEach(this::write);
  }

  /** Writes what a method or a lambda ends with. */
  void writeResult(ExpressionTree value) {
    if (returned.getKind() == TypeKind.VOID) {
      writeEffect(value);
    } else if (Switches.needsStatement(value)) {
      writeYielding((SwitchExpressionTree) value, this::writeResult);
    } else {
      out.line("return " + expressions.as(returned, value).text() + ";");
    }
  }

  private void write(StatementTree tree) {
    program.reach(tree);
    switch (tree.getKind()) {
      case BLOCK -> block("", tree);
      case EMPTY_STATEMENT -> {}
      case VARIABLE -> writeVariable((VariableTree) tree);
      case EXPRESSION_STATEMENT -> writeEffect(((ExpressionStatementTree) tree).getExpression());
      case IF -> writeIf("if", (IfTree) tree);
      case WHILE_LOOP ->
          block(
              "while (" + expressions.test(((WhileLoopTree) tree).getCondition()) + ")",
              ((WhileLoopTree) tree).getStatement());
      case DO_WHILE_LOOP -> writeDo((DoWhileLoopTree) tree);
      case FOR_LOOP -> writeFor((ForLoopTree) tree);
      case ENHANCED_FOR_LOOP -> writeForEach((EnhancedForLoopTree) tree);
      case SWITCH -> writeSwitch((SwitchTree) tree);
      case BREAK -> out.line("break;");
      case CONTINUE -> out.line("continue;");
      case RETURN -> writeReturn((ReturnTree) tree);
      case YIELD -> yields.element().accept(((YieldTree) tree).getValue());
      case THROW -> writeThrow(((ThrowTree) tree).getExpression());
      case TRY -> writeTry((TryTree) tree);
      default -> throw program.refuse("a statement of the kind " + tree.getKind());
    }
  }

  private void block(String head, StatementTree body) {
    out.block(head, () -> writeInside(body));
  }

  private void writeInside(StatementTree body) {
    writeAll(body instanceof BlockTree block ? block.getStatements() : List.of(body));
  }

  private void writeVariable(VariableTree tree) {
    Element variable = program.elementOf(tree);
    String type = scope.file.names.of(variable.asType());
    ExpressionTree value = tree.getInitializer();
    if (value == null || !Switches.needsStatement(value)) {
      out.line(type + " " + declarator(tree) + ";");
      return;
    }
    String name = scope.declare(variable);
    out.line(type + " " + name + ";");
    writeAssigned(value, each -> name + " = " + expressions.as(variable.asType(), each).text());
  }

  private String declarator(VariableTree tree) {
    Element variable = program.elementOf(tree);
    return scope.declare(variable)
        + (tree.getInitializer() == null
            ? ""
            : " = " + expressions.as(variable.asType(), tree.getInitializer()).text());
  }

  private void writeEffect(ExpressionTree tree) {
    if (tree instanceof AssignmentTree assignment
        && Switches.needsStatement(assignment.getExpression())) {
      writeAssigned(
          assignment.getExpression(),
          each -> expressions.assign(assignment.getVariable(), expressions.of(each)).text());
    } else {
      out.line(expressions.erased(tree).text() + ";");
    }
  }

  /**
   * Writes a switch whose value is assigned. A yield may be inside a loop, so it leaves by a jump.
   */
  private void writeAssigned(ExpressionTree tree, Function<ExpressionTree, String> assignment) {
    String label = scope.freshName("assigned");
    writeAssigned(tree, assignment, label);
    out.line(label + ":;");
  }

  private void writeAssigned(
      ExpressionTree tree, Function<ExpressionTree, String> assignment, String label) {
    if (Switches.needsStatement(tree)) {
      writeYielding((SwitchExpressionTree) tree, each -> writeAssigned(each, assignment, label));
    } else {
      out.line(assignment.apply(tree) + ";");
      out.line("goto " + label + ";");
    }
  }

  private void writeYielding(SwitchExpressionTree tree, Consumer<ExpressionTree> deliver) {
    yields.push(deliver);
    switches.statement(
        tree.getExpression(),
        tree.getCases(),
        true,
        out,
        body -> {
          if (body instanceof ExpressionTree value) {
            deliver.accept(value);
          } else {
            writeInside((StatementTree) body);
          }
        });
    yields.pop();
  }

  private void writeSwitch(SwitchTree tree) {
    switches.statement(
        tree.getExpression(),
        tree.getCases(),
        false,
        out,
        body -> {
          writeInside((StatementTree) body);
          if (canComplete((StatementTree) body)) {
            out.line("break;");
          }
        });
  }

  private static boolean canComplete(StatementTree tree) {
    if (tree instanceof BlockTree block) {
      return block.getStatements().stream().allMatch(Statements::canComplete);
    } else if (tree instanceof IfTree choice && choice.getElseStatement() != null) {
      return canComplete(choice.getThenStatement()) || canComplete(choice.getElseStatement());
    }
    return !Set.of(
            Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.BREAK, Tree.Kind.CONTINUE, Tree.Kind.YIELD)
        .contains(tree.getKind());
  }

  private void writeIf(String word, IfTree tree) {
    block(word + " (" + expressions.test(tree.getCondition()) + ")", tree.getThenStatement());
    if (tree.getElseStatement() instanceof IfTree next) {
      writeIf("else if", next);
    } else if (tree.getElseStatement() != null) {
      block("else", tree.getElseStatement());
    }
  }

  private void writeDo(DoWhileLoopTree tree) {
    block("do", tree.getStatement());
    out.line("while (" + expressions.test(tree.getCondition()) + ");");
  }

  private void writeFor(ForLoopTree tree) {
    List<? extends StatementTree> first = tree.getInitializer();
    String type =
        !first.isEmpty() && first.get(0) instanceof VariableTree variable
            ? scope.file.names.of(program.elementOf(variable).asType()) + " "
            : "";
    String start = type + clauses(first);
    String test = tree.getCondition() == null ? "" : expressions.test(tree.getCondition());
    block(
        "for (" + start + "; " + test + "; " + clauses(tree.getUpdate()) + ")",
        tree.getStatement());
  }

  private String clauses(List<? extends StatementTree> trees) {
    return trees.stream()
        .map(
            tree ->
                tree instanceof VariableTree variable
                    ? declarator(variable)
                    : expressions.erased(((ExpressionStatementTree) tree).getExpression()).text())
        .collect(Collectors.joining(", "));
  }

  private void writeForEach(EnhancedForLoopTree tree) {
    Code items = expressions.of(tree.getExpression());
    TypeMirror stored =
        items.type() instanceof ArrayType array ? array.getComponentType() : program.object();
    String item = scope.freshName("item");
    Element variable = program.elementOf(tree.getVariable());
    out.block(
        "foreach (" + scope.file.names.of(stored) + " " + item + " in " + items.text() + ")",
        () -> {
          Code value = scope.file.conversions.to(variable.asType(), Code.primary(item, stored));
          out.line(
              scope.file.names.of(variable.asType())
                  + " "
                  + scope.declare(variable)
                  + " = "
                  + value.text()
                  + ";");
          writeInside(tree.getStatement());
        });
  }

  private void writeReturn(ReturnTree tree) {
    if (tree.getExpression() == null) {
      out.line("return;");
    } else {
      writeResult(tree.getExpression());
    }
  }

  /** An exception that is thrown again would lose its stack trace in C#. */
  private void writeThrow(ExpressionTree tree) {
    String thrown = expressions.of(tree).text();
    out.line(
        "throw "
            + (tree instanceof IdentifierTree ? "Java.Rethrow(" + thrown + ")" : thrown)
            + ";");
  }

  private void writeTry(TryTree tree) {
    if (!tree.getResources().isEmpty()) {
      throw program.refuse("a `try` with resources");
    }
    block("try", tree.getBlock());
    for (CatchTree handler : tree.getCatches()) {
      Element caught = program.elementOf(handler.getParameter());
      if (program.isOfJdk(program.types.asElement(caught.asType()))
          && !program.is(caught.asType(), Throwable.class)) {
        throw program.refuse("catching one of the JDK's exceptions");
      }
      block(
          "catch (" + scope.file.names.of(caught.asType()) + " " + scope.declare(caught) + ")",
          handler.getBlock());
    }
    if (tree.getFinallyBlock() != null) {
      block("finally", tree.getFinallyBlock());
    }
  }
}
