package dev.narc.csharp;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Writes a constructor, with the initializers of fields, which in C# could not use {@code this}.
 */
final class ConstructorWriter {
  private final FileContext file;
  private final Program program;
  private final TypeElement type;
  private final Scope scope;
  private final Expressions expressions;

  /**
   * The parameters that Java leaves unwritten: an outer instance, or a constant's name and ordinal.
   */
  private final List<String> hidden = new ArrayList<>();

  private final List<String> parameters = new ArrayList<>();

  ConstructorWriter(FileContext file, TypeElement type) {
    this.file = file;
    this.program = file.program;
    this.type = type;
    this.scope = new Scope(file, type, "this");
    this.expressions = new Expressions(scope);
    if (Program.isInner(type)) {
      addHidden(file.names.of(Program.ownerOf(type)), "outer");
    } else if (type.getKind() == ElementKind.ENUM) {
      addHidden("string", "constantName");
      addHidden("int", "constantOrdinal");
    }
  }

  private void addHidden(String parameterType, String name) {
    hidden.add(scope.freshName(name));
    parameters.add(parameterType + " " + name);
  }

  /** Javac has made the first statement a call of another constructor. */
  void write(MethodTree tree, List<VariableTree> initializedFields, Output out) {
    List<Element> variables = tree.getParameters().stream().map(program::elementOf).toList();
    variables.forEach(
        each -> parameters.add(file.names.annotated(each.asType()) + " " + scope.declare(each)));
    List<? extends StatementTree> statements = tree.getBody().getStatements();
    MethodInvocationTree first =
        (MethodInvocationTree) ((ExpressionStatementTree) statements.get(0)).getExpression();
    boolean delegates = first.getMethodSelect().toString().equals("this");
    String head = "public " + file.names.of(type) + "(" + String.join(", ", parameters) + ")";
    out.block(
        head + chain(first, delegates),
        () -> {
          if (!delegates) {
            initialize(initializedFields, out);
          }
          new Statements(scope, out, program.types.getNoType(TypeKind.VOID))
              .writeAll(statements.subList(1, statements.size()));
          if (!delegates && type.getKind() == ElementKind.RECORD && !assignsFields(statements)) {
            variables.forEach(
                each ->
                    out.line(
                        "this."
                            + Names.ofMember(each)
                            + " = "
                            + scope.variable(each).text()
                            + ";"));
          }
        });
  }

  /** A record's canonical constructor assigns either all of its fields or none. */
  private boolean assignsFields(List<? extends StatementTree> statements) {
    return statements.stream()
        .anyMatch(
            each ->
                each instanceof ExpressionStatementTree statement
                    && statement.getExpression() instanceof AssignmentTree assignment
                    && assignment.getVariable() instanceof MemberSelectTree target
                    && type.equals(program.elementOf(target).getEnclosingElement()));
  }

  private String chain(MethodInvocationTree call, boolean delegates) {
    boolean isEnum = type.getKind() == ElementKind.ENUM;
    List<String> arguments = new ArrayList<>(delegates || isEnum ? hidden : List.of());
    if (delegates || !isEnum) {
      Calls calls = new Calls(scope, expressions);
      calls
          .arguments(
              (ExecutableElement) program.elementOf(call.getMethodSelect()),
              calls.all(call.getArguments()))
          .forEach(each -> arguments.add(each.text()));
    }
    return !delegates && arguments.isEmpty()
        ? ""
        : (delegates ? " : this(" : " : base(") + String.join(", ", arguments) + ")";
  }

  private void initialize(List<VariableTree> fields, Output out) {
    if (Program.isInner(type)) {
      out.line("this.Outer = outer;");
    }
    for (VariableTree tree : fields) {
      program.reach(tree);
      Element field = program.elementOf(tree);
      out.line(
          "this."
              + Names.ofMember(field)
              + " = "
              + expressions.as(field.asType(), tree.getInitializer()).text()
              + ";");
    }
  }
}
