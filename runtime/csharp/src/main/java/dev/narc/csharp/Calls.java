package dev.narc.csharp;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Translates calls of methods and of constructors. */
final class Calls {
  private final Scope scope;
  private final Program program;
  private final Names names;
  private final Conversions conversions;
  private final Expressions expressions;

  Calls(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.program = scope.file.program;
    this.names = scope.file.names;
    this.conversions = scope.file.conversions;
    this.expressions = expressions;
  }

  Code invocation(MethodInvocationTree tree) {
    ExecutableElement method = (ExecutableElement) program.elementOf(tree.getMethodSelect());
    Code receiver = Program.isStatic(method) ? null : receiver(tree.getMethodSelect(), method);
    if (receiver != null
        && receiver.kind() == TypeKind.ARRAY
        && method.getSimpleName().contentEquals("clone")) {
      return Code.primary("Java.Clone(" + receiver.text() + ")", receiver.type());
    }
    return call(method, receiver, all(tree.getArguments()));
  }

  private Code receiver(ExpressionTree callee, ExecutableElement method) {
    if (!(callee instanceof MemberSelectTree select)) {
      return scope.instanceOf(Program.ownerOf(method));
    } else if (select.getExpression().toString().endsWith("super")) {
      throw program.refuse("a call through `super`");
    }
    return expressions.of(select.getExpression());
  }

  List<Code> all(List<? extends ExpressionTree> arguments) {
    return arguments.stream().map(expressions::of).toList();
  }

  /** Returns a call, whose receiver is null if the method is static. */
  Code call(ExecutableElement method, @Nullable Code receiver, List<Code> arguments) {
    ExecutableElement root = scope.file.hierarchy.root(method);
    List<Code> passed = arguments(root, arguments);
    String home = names.staticHome(method);
    if (receiver != null) {
      Code target = conversions.to(Program.ownerOf(method).asType(), receiver);
      if (home == null) {
        home = target.operand();
      } else {
        passed.add(0, target);
      }
    }
    return Code.primary(
        home + "." + Names.ofMember(method) + "(" + Code.list(passed) + ")",
        program.erase(root.getReturnType()));
  }

  Code creation(NewClassTree tree) {
    if (tree.getEnclosingExpression() != null) {
      throw program.refuse("a qualified `new`");
    } else if (tree.getClassBody() != null) {
      // Its one member is the constructor that javac gives it.
      if (tree.getClassBody().getMembers().size() > 1 || !tree.getArguments().isEmpty()) {
        throw program.refuse("an anonymous class with members or arguments");
      }
      ClassWriter writer = new ClassWriter(scope.file, tree.getClassBody());
      writer.write(scope.file.madeClasses);
      return Code.primary("new " + names.of(program.typeOf(tree)) + "()", program.typeOf(tree));
    }
    return create((ExecutableElement) program.elementOf(tree), all(tree.getArguments()));
  }

  Code create(ExecutableElement constructor, List<Code> arguments) {
    TypeElement type = Program.ownerOf(constructor);
    List<Code> passed = arguments(constructor, arguments);
    if (Program.isInner(type)) {
      passed.add(0, scope.instanceOf(Program.ownerOf(type)));
    }
    String home = names.staticHome(constructor);
    return Code.primary(
        (home == null ? "new " + names.of(type) : home + ".create") + "(" + Code.list(passed) + ")",
        program.erase(type.asType()));
  }

  /**
   * Converts each argument to its parameter's type, so that C# picks the overload that Java did.
   */
  List<Code> arguments(ExecutableElement method, List<Code> given) {
    List<? extends VariableElement> parameters = method.getParameters();
    List<Code> passed = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      TypeMirror type = program.erase(parameters.get(i).asType());
      boolean gathers =
          method.isVarArgs()
              && i == parameters.size() - 1
              && (given.size() != parameters.size()
                  || !program.isSubtype(given.get(i).type(), type));
      Code argument =
          gathers ? arrayOf((ArrayType) type, given.subList(i, given.size())) : given.get(i);
      passed.add(
          argument.kind() == TypeKind.NULL
              ? conversions.cast(type, argument)
              : conversions.to(type, argument));
    }
    return passed;
  }

  Code arrayOf(ArrayType type, List<Code> elements) {
    String listed =
        elements.stream()
            .map(each -> conversions.toElement(type.getComponentType(), each))
            .collect(Collectors.joining(", "));
    return Code.compound("new " + names.of(type) + " { " + listed + " }", type);
  }
}
