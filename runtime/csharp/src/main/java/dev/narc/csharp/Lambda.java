package dev.narc.csharp;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;

/**
 * Translates a lambda or a method reference to a class, whose fields hold what it captures. One of
 * C#'s own lambdas would allocate as soon as the method around it was entered.
 */
final class Lambda {
  private final Scope outer;
  private final Scope scope;
  private final FileContext file;
  private final Program program;
  private final TypeElement implemented;
  private final ExecutableElement function;

  /** The function's types, with the type arguments of this use put in. */
  private final ExecutableType instantiated;

  /** The name of each field, and what it is given. */
  private final Map<String, Code> fields = new LinkedHashMap<>();

  private final Output method = new Output();

  Lambda(Scope outer, ExpressionTree tree) {
    this.outer = outer;
    this.file = outer.file;
    this.program = file.program;
    this.scope = new Scope(file, outer.owner, "this.Self");
    DeclaredType type = (DeclaredType) program.genericTypeOf(tree);
    this.implemented = (TypeElement) type.asElement();
    this.function = file.hierarchy.functionOf(implemented);
    this.instantiated = (ExecutableType) program.types.asMemberOf(type, function);
  }

  Code of(LambdaExpressionTree tree) {
    List<Element> parameters = tree.getParameters().stream().map(program::elementOf).toList();
    new MethodWriter(scope, method)
        .write(
            "public ",
            function,
            parameters,
            () -> {
              Statements statements = new Statements(scope, method, instantiated.getReturnType());
              if (tree.getBody() instanceof BlockTree block) {
                statements.writeAll(block.getStatements());
              } else {
                statements.writeResult((ExpressionTree) tree.getBody());
              }
            });
    return instance();
  }

  Code of(MemberReferenceTree tree) {
    ExecutableElement target = (ExecutableElement) program.elementOf(tree);
    ExpressionTree qualifier = tree.getQualifierExpression();
    if (program.genericTypeOf(qualifier).getKind() == TypeKind.ARRAY) {
      throw program.refuse("a reference to an array's constructor or method");
    }
    List<Code> arguments = new ArrayList<>();
    if (!(program.elementOf(qualifier) instanceof TypeElement)) {
      Code receiver = new Expressions(outer).of(qualifier);
      fields.put("Target", receiver);
      arguments.add(Code.primary("this.Target", receiver.type()));
    }
    new MethodWriter(scope, method)
        .forward(
            "public ",
            function,
            passed -> {
              for (int i = 0; i < passed.size(); i++) {
                arguments.add(
                    file.conversions.to(instantiated.getParameterTypes().get(i), passed.get(i)));
              }
              Code result = invoke(target, arguments);
              return function.getReturnType().getKind() == TypeKind.VOID
                  ? result
                  : file.conversions.to(instantiated.getReturnType(), result);
            });
    return instance();
  }

  private Code invoke(ExecutableElement target, List<Code> arguments) {
    Calls calls = new Calls(scope, new Expressions(scope));
    if (target.getKind() == ElementKind.CONSTRUCTOR) {
      return calls.create(target, arguments);
    }
    return Program.isStatic(target)
        ? calls.call(target, null, arguments)
        : calls.call(target, arguments.get(0), arguments.subList(1, arguments.size()));
  }

  /**
   * Writes the class, and returns an instance of it. One that captures nothing is made only once.
   */
  private Code instance() {
    if (scope.usesSelf()) {
      fields.put("Self", outer.self());
    }
    scope.captured.forEach((variable, field) -> fields.put(field, outer.variable(variable)));
    String name = file.nextLambdaName(outer.owner);
    Output out = file.madeClasses;
    out.block(
        "sealed class " + name + " : " + file.names.of(implemented),
        () -> {
          writeState(name, out);
          out.append(method);
          MethodWriter.inheritDefaults(file, implemented, out);
        });
    return Code.primary(
        fields.isEmpty()
            ? name + ".Only"
            : "new " + name + "(" + Code.list(List.copyOf(fields.values())) + ")",
        program.erase(implemented.asType()));
  }

  private void writeState(String name, Output out) {
    if (fields.isEmpty()) {
      out.line("public static readonly " + name + " Only = new " + name + "();");
      return;
    }
    List<String> declared =
        fields.entrySet().stream()
            .map(field -> file.names.of(field.getValue().type()) + " " + field.getKey())
            .toList();
    declared.forEach(field -> out.line("readonly " + field + ";"));
    out.block(
        "public " + name + "(" + String.join(", ", declared) + ")",
        () -> fields.keySet().forEach(field -> out.line("this." + field + " = " + field + ";")));
  }
}
