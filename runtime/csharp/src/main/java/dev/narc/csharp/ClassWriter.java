package dev.narc.csharp;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Writes a class, a record, an enum or an interface, and after it those that are nested in it. Each
 * is internal, with public members, since javac has seen to who may use what. A class is partial,
 * so that the API can give it a field for its own counterpart.
 */
final class ClassWriter {
  private final FileContext file;
  private final Program program;
  private final ClassTree tree;
  private final TypeElement type;
  private final String name;
  private final boolean isInterface;

  /** The members that an interface cannot hold itself. */
  private final Output statics = new Output();

  ClassWriter(FileContext file, ClassTree tree) {
    this.file = file;
    this.program = file.program;
    this.tree = tree;
    this.type = (TypeElement) program.elementOf(tree);
    this.name = file.names.of(type);
    this.isInterface = type.getKind().isInterface();
  }

  void write(Output out) {
    program.reach(tree);
    Output members = new Output();
    String head = head();
    writeMembers(members);
    out.block(head, () -> out.append(members));
    if (isInterface && !statics.text().isBlank()) {
      out.block("static class " + name + Names.STATICS, () -> out.append(statics));
    }
    for (Tree member : tree.getMembers()) {
      if (member instanceof ClassTree nested) {
        new ClassWriter(file, nested).write(out);
      }
    }
  }

  private String head() {
    List<String> bases =
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(base -> base.getKind() != TypeKind.NONE)
            .map(file.names::of)
            .filter(base -> !base.equals("object"))
            .toList();
    String kind =
        isInterface
            ? "interface "
            : type.getModifiers().contains(Modifier.ABSTRACT)
                ? "abstract partial class "
                : file.hierarchy.isExtended(type) ? "partial class " : "sealed partial class ";
    return kind + name + (bases.isEmpty() ? "" : " : " + String.join(", ", bases));
  }

  private void writeMembers(Output out) {
    if (Program.isInner(type)) {
      out.line("public readonly " + file.names.of(Program.ownerOf(type)) + " Outer;");
    }
    Set<Element> methods = new HashSet<>();
    for (Tree member : tree.getMembers()) {
      program.reach(member);
      if (member instanceof VariableTree field) {
        writeField(field, isInterface ? statics : out);
      } else if (member instanceof MethodTree method) {
        methods.add(program.elementOf(method));
        writeMethod(method, out);
      } else if (!(member instanceof ClassTree)) {
        throw program.refuse("an initializer block");
      }
    }
    if (type.getKind() == ElementKind.ENUM) {
      new EnumMembers(file, type, out).writeValues();
    } else if (type.getKind() == ElementKind.RECORD) {
      new RecordMembers(file, type, out).write(methods);
    }
    if (!isInterface) {
      MethodWriter.inheritDefaults(file, type, out);
    }
  }

  private void writeField(VariableTree declaration, Output out) {
    VariableElement field = (VariableElement) program.elementOf(declaration);
    if (field.getKind() == ElementKind.ENUM_CONSTANT) {
      new EnumMembers(file, type, out).writeConstant(declaration);
      return;
    } else if (field.getModifiers().contains(Modifier.VOLATILE)) {
      throw program.refuse("a volatile field");
    }
    String declared = file.names.annotated(field.asType()) + " " + Names.ofMember(field);
    String readonly = field.getModifiers().contains(Modifier.FINAL) ? "readonly " : "";
    if (!Program.isStatic(field)) {
      out.line("public " + readonly + declared + ";");
    } else if (field.getConstantValue() != null) {
      out.line("public const " + declared + " = " + Literals.text(field.getConstantValue()) + ";");
    } else if (readonly.isEmpty() || declaration.getInitializer() == null) {
      throw program.refuse(
          "a static field that is not final, which worlds on different threads would share,");
    } else {
      Code value =
          new Expressions(new Scope(file, type, "this"))
              .as(field.asType(), declaration.getInitializer());
      out.line("public static readonly " + declared + " = " + value.text() + ";");
    }
  }

  private void writeMethod(MethodTree declaration, Output out) {
    ExecutableElement method = (ExecutableElement) program.elementOf(declaration);
    if (method.getModifiers().contains(Modifier.SYNCHRONIZED)
        || method.getModifiers().contains(Modifier.NATIVE)) {
      throw program.refuse("a synchronized or native method");
    } else if (method.getKind() == ElementKind.CONSTRUCTOR) {
      if (type.getNestingKind() != NestingKind.ANONYMOUS) {
        new ConstructorWriter(file, type).write(declaration, initializedFields(), out);
      }
    } else if (!isInterface) {
      writeBody(modifiers(method), declaration, "this", out);
    } else {
      if (!Program.isStatic(method) && file.hierarchy.overriddenBy(method).isEmpty()) {
        new MethodWriter(new Scope(file, type, "this"), out).declare("", method);
      }
      if (declaration.getBody() != null) {
        writeBody("public static ", declaration, "self", statics);
      }
    }
  }

  private void writeBody(String modifiers, MethodTree declaration, String self, Output out) {
    ExecutableElement method = (ExecutableElement) program.elementOf(declaration);
    Scope scope = new Scope(file, type, self);
    if (declaration.getBody() == null) {
      new MethodWriter(scope, out).declare(modifiers, method);
    } else {
      new MethodWriter(scope, out)
          .write(
              modifiers,
              method,
              declaration.getParameters().stream().map(program::elementOf).toList(),
              () ->
                  new Statements(scope, out, method.getReturnType())
                      .writeAll(declaration.getBody().getStatements()));
    }
  }

  /** Only what is overridden is virtual, so that the rest can be inlined with no guard. */
  private String modifiers(ExecutableElement method) {
    boolean overrides =
        file.hierarchy.overriddenBy(method).stream()
            .anyMatch(
                above ->
                    Program.ownerOf(above).getKind().isClass()
                        || program.isSubtype(
                            type.getSuperclass(), Program.ownerOf(above).asType()));
    if (Program.isStatic(method)) {
      return "public static ";
    } else if (method.getModifiers().contains(Modifier.ABSTRACT)) {
      return overrides ? "public abstract override " : "public abstract ";
    }
    return overrides
        ? "public override "
        : file.hierarchy.isOverridden(method) ? "public virtual " : "public ";
  }

  private List<VariableTree> initializedFields() {
    return tree.getMembers().stream()
        .filter(VariableTree.class::isInstance)
        .map(VariableTree.class::cast)
        .filter(
            field -> field.getInitializer() != null && !Program.isStatic(program.elementOf(field)))
        .toList();
  }
}
