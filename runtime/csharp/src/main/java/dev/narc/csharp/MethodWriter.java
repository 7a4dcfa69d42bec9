package dev.narc.csharp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Writes a method's head, with the erased types of the method that it overrides, and its braces.
 */
record MethodWriter(Scope scope, Output out) {

  /** Writes a method whose code knows its parameters as these variables, with their own types. */
  void write(
      String modifiers,
      ExecutableElement method,
      List<? extends Element> variables,
      Runnable body) {
    FileContext file = scope.file;
    List<TypeMirror> declared = parameterTypes(method);
    List<String> parameters = new ArrayList<>();
    List<String> casts = new ArrayList<>();
    for (int i = 0; i < variables.size(); i++) {
      Element variable = variables.get(i);
      String type = file.names.of(variable.asType());
      if (type.equals(file.names.of(declared.get(i)))) {
        parameters.add(scope.declare(variable));
      } else {
        parameters.add(scope.freshName("erased"));
        casts.add(
            type + " " + scope.declare(variable) + " = (" + type + ")" + parameters.get(i) + ";");
      }
    }
    out.block(
        head(modifiers, method, parameters),
        () -> {
          casts.forEach(out::line);
          body.run();
        });
  }

  /** Writes a method whose code is one expression of its parameters. */
  void forward(String modifiers, ExecutableElement method, Function<List<Code>, Code> body) {
    List<Code> parameters =
        parameterTypes(method).stream()
            .map(type -> Code.primary(scope.freshName("argument"), scope.file.program.erase(type)))
            .toList();
    out.line(
        head(modifiers, method, parameters.stream().map(Code::text).toList())
            + " => "
            + body.apply(parameters).text()
            + ";");
  }

  void declare(String modifiers, ExecutableElement method) {
    out.line(
        head(modifiers, method, method.getParameters().stream().map(scope::declare).toList())
            + ";");
  }

  /**
   * Gives a class the default methods of its interfaces. Their code is in static methods, since not
   * all of Unity's runtimes have code in interfaces.
   */
  static void inheritDefaults(FileContext file, TypeElement type, Output out) {
    for (ExecutableElement method : file.hierarchy.defaultsInheritedBy(type)) {
      String callee =
          file.names.of(Program.ownerOf(method)) + Names.STATICS + "." + Names.ofMember(method);
      String modifiers =
          file.hierarchy.isExtended(type) && type.getKind().isClass()
              ? "public virtual "
              : "public ";
      new MethodWriter(new Scope(file, type, "this"), out)
          .forward(
              modifiers,
              method,
              passed ->
                  Code.primary(
                      callee + (passed.isEmpty() ? "(this" : "(this, ") + Code.list(passed) + ")",
                      method.getReturnType()));
    }
  }

  private List<TypeMirror> parameterTypes(ExecutableElement method) {
    return scope.file.hierarchy.root(method).getParameters().stream().map(Element::asType).toList();
  }

  private String head(String modifiers, ExecutableElement method, List<String> parameters) {
    Names names = scope.file.names;
    List<TypeMirror> types = parameterTypes(method);
    List<String> declared = new ArrayList<>();
    if (method.isDefault() && modifiers.contains("static")) {
      declared.add(names.of(scope.owner) + " " + scope.self().text());
    }
    for (int i = 0; i < types.size(); i++) {
      declared.add(names.annotated(types.get(i)) + " " + parameters.get(i));
    }
    return modifiers
        + names.annotated(scope.file.hierarchy.root(method).getReturnType())
        + " "
        + Names.ofMember(method)
        + "("
        + String.join(", ", declared)
        + ")";
  }
}
