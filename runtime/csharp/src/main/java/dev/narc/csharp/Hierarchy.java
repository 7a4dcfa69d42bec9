package dev.narc.csharp;

import com.sun.source.tree.CompilationUnitTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Who extends whom, and which methods override which. */
final class Hierarchy {
  private final Program program;
  private final Set<Element> extended = new HashSet<>();
  private final Set<ExecutableElement> overridden = new HashSet<>();
  private final Map<ExecutableElement, List<ExecutableElement>> overrides = new HashMap<>();

  Hierarchy(Program program) {
    this.program = program;
    for (CompilationUnitTree unit : program.units) {
      program.enter(unit);
      unit.getTypeDecls().forEach(tree -> survey((TypeElement) program.elementOf(tree)));
    }
  }

  private void survey(TypeElement type) {
    extended.addAll(ancestors(type));
    methodsOf(type).forEach(method -> overridden.addAll(overriddenBy(method)));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::survey);
  }

  boolean isExtended(TypeElement type) {
    return extended.contains(type);
  }

  boolean isOverridden(ExecutableElement method) {
    return overridden.contains(method);
  }

  /** Returns a type's superclasses and interfaces, nearest first. */
  Set<TypeElement> ancestors(TypeElement type) {
    Set<TypeElement> found = new LinkedHashSet<>();
    Deque<TypeMirror> waiting = new ArrayDeque<>(program.types.directSupertypes(type.asType()));
    while (!waiting.isEmpty()) {
      TypeMirror next = waiting.remove();
      found.add((TypeElement) program.types.asElement(next));
      waiting.addAll(program.types.directSupertypes(next));
    }
    return found;
  }

  /** Returns the methods that one overrides, nearest first. */
  List<ExecutableElement> overriddenBy(ExecutableElement method) {
    TypeElement owner = Program.ownerOf(method);
    return overrides.computeIfAbsent(
        method,
        unused ->
            ancestors(owner).stream()
                .flatMap(ancestor -> methodsOf(ancestor).stream())
                .filter(other -> program.elements.overrides(method, other, owner))
                .toList());
  }

  /**
   * Returns the method whose erased types a method has in C#, where an override may not narrow
   * them.
   */
  ExecutableElement root(ExecutableElement method) {
    List<ExecutableElement> above = program.isOfJdk(method) ? List.of() : overriddenBy(method);
    return above.isEmpty() ? method : above.get(above.size() - 1);
  }

  /** Returns the one method that a lambda of an interface implements. */
  ExecutableElement functionOf(TypeElement type) {
    return ElementFilter.methodsIn(program.elements.getAllMembers(type)).stream()
        .filter(
            method ->
                method.getModifiers().contains(Modifier.ABSTRACT)
                    && Names.ofObjectMethod(method) == null)
        .findFirst()
        .orElseThrow();
  }

  /**
   * Returns the default methods that a class, or a lambda of an interface, is the first to inherit.
   */
  List<ExecutableElement> defaultsInheritedBy(TypeElement type) {
    List<TypeElement> all = new ArrayList<>(ancestors(type));
    all.add(type);
    List<ExecutableElement> methods =
        all.stream().flatMap(each -> methodsOf(each).stream()).toList();
    return methods.stream()
        .filter(method -> method.isDefault() && !program.isOfJdk(method))
        .filter(
            method ->
                methods.stream()
                    .noneMatch(other -> program.elements.overrides(other, method, type)))
        .filter(
            method ->
                type.getSuperclass().getKind() == TypeKind.NONE
                    || !program.isSubtype(type.getSuperclass(), Program.ownerOf(method).asType()))
        .toList();
  }

  static List<ExecutableElement> methodsOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }
}
