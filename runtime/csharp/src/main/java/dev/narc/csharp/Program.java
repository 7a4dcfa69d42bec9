package dev.narc.csharp;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** All the Java that is being translated, as javac has attributed it. */
final class Program {
  final Types types;
  final Elements elements;
  final List<CompilationUnitTree> units = new ArrayList<>();
  private final Trees trees;

  /** The file that is being translated, and the last statement or member of it that was reached. */
  private @Nullable CompilationUnitTree unit;

  private @Nullable Tree reached;

  Program(List<Path> files, String classPath) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StandardJavaFileManager manager =
        javac.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8);
    JavacTask task =
        (JavacTask)
            javac.getTask(
                null,
                manager,
                diagnostics,
                List.of("-proc:none", "--release", "17", "-cp", classPath),
                null,
                manager.getJavaFileObjectsFromPaths(files));
    task.parse().forEach(units::add);
    task.analyze();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        throw new Refusal(diagnostic.toString());
      }
    }
    this.trees = Trees.instance(task);
    this.types = task.getTypes();
    this.elements = task.getElements();
  }

  void enter(CompilationUnitTree next) {
    unit = next;
    reached = next;
  }

  /** Notes what a refusal is to point at. What javac has made up has no place of its own. */
  void reach(Tree tree) {
    if (position(tree) != Diagnostic.NOPOS) {
      reached = tree;
    }
  }

  Refusal refuse(String what) {
    CompilationUnitTree file = Objects.requireNonNull(unit);
    long line = file.getLineMap().getLineNumber(position(Objects.requireNonNull(reached)));
    return new Refusal(
        file.getSourceFile().getName() + ":" + line + ": " + what + " cannot be translated to C#");
  }

  private long position(Tree tree) {
    return trees.getSourcePositions().getStartPosition(unit, tree);
  }

  /** Returns the type of a tree of the present file, with its type arguments. */
  TypeMirror genericTypeOf(Tree tree) {
    return trees.getTypeMirror(pathTo(tree));
  }

  TypeMirror typeOf(Tree tree) {
    return erase(genericTypeOf(tree));
  }

  Element elementOf(Tree tree) {
    return trees.getElement(pathTo(tree));
  }

  private TreePath pathTo(Tree tree) {
    return new TreePath(new TreePath(Objects.requireNonNull(unit)), tree);
  }

  TypeMirror erase(TypeMirror type) {
    if (type.getKind() == TypeKind.INTERSECTION && isOfJdk(types.asElement(types.erasure(type)))) {
      // The JDK's types have interfaces in common, such as Serializable, that they lack in C#.
      return object();
    }
    // A primitive's mirror may carry a constant's value, which would make it unlike its fellows.
    return type.getKind().isPrimitive() ? primitive(type.getKind()) : types.erasure(type);
  }

  TypeMirror object() {
    return elements.getTypeElement("java.lang.Object").asType();
  }

  TypeMirror primitive(TypeKind kind) {
    return types.getPrimitiveType(kind);
  }

  boolean isSubtype(TypeMirror type, TypeMirror wider) {
    return types.isSubtype(erase(type), erase(wider));
  }

  boolean is(TypeMirror type, Class<?> jdkClass) {
    return type instanceof DeclaredType declared
        && ((TypeElement) declared.asElement())
            .getQualifiedName()
            .contentEquals(jdkClass.getName());
  }

  boolean isOfJdk(Element element) {
    return elements.getPackageOf(element).getQualifiedName().toString().startsWith("java.");
  }

  static TypeElement ownerOf(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  /** Whether a class has an instance of the class around it. */
  static boolean isInner(TypeElement type) {
    return type.getNestingKind() == NestingKind.MEMBER && !isStatic(type);
  }
}
