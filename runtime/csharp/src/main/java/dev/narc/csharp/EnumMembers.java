package dev.narc.csharp;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Writes what makes a class an enum: its constants, and {@code values}. */
record EnumMembers(FileContext file, TypeElement type, Output out) {

  static List<? extends Element> constantsOf(TypeElement type) {
    return type.getEnclosedElements().stream()
        .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
        .toList();
  }

  void writeConstant(VariableTree tree) {
    NewClassTree creation = (NewClassTree) tree.getInitializer();
    if (creation.getClassBody() != null) {
      throw file.program.refuse("an enum's constant with a body");
    }
    Element constant = file.program.elementOf(tree);
    Scope scope = new Scope(file, type, "this");
    Calls calls = new Calls(scope, new Expressions(scope));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Literals.text(constant.toString()),
                String.valueOf(constantsOf(type).indexOf(constant))));
    calls
        .arguments(
            (ExecutableElement) file.program.elementOf(creation),
            calls.all(creation.getArguments()))
        .forEach(each -> arguments.add(each.text()));
    String name = file.names.of(type);
    out.line(
        "public static readonly "
            + name
            + " "
            + Names.ofMember(constant)
            + " = new "
            + name
            + "("
            + String.join(", ", arguments)
            + ");");
  }

  void writeValues() {
    String constants =
        constantsOf(type).stream().map(Names::ofMember).collect(Collectors.joining(", "));
    out.line(
        "public static " + file.names.of(type) + "[] values() => new[] { " + constants + " };");
  }
}
