package dev.narc.csharp;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The names that one method's or one lambda's code can see, and what a lambda has captured. */
final class Scope {
  final FileContext file;

  /** The class in whose source the code stands. */
  final TypeElement owner;

  /** The variables of the code around a lambda that it uses, with the fields that hold them. */
  final Map<Element, String> captured = new LinkedHashMap<>();

  private final Map<Element, String> locals = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final String self;
  private boolean usesSelf;

  /** Makes a scope in which Java's {@code this} is spelt as given. */
  Scope(FileContext file, TypeElement owner, String self) {
    this.file = file;
    this.owner = owner;
    this.self = self;
    taken.add(self);
  }

  /** No name is used twice in a method, since C# lets fewer of them be than Java does. */
  String freshName(String wanted) {
    String name = wanted;
    for (int count = 2; !taken.add(name); count++) {
      name = wanted + "_" + count;
    }
    return Names.escaped(name);
  }

  String declare(Element variable) {
    String name = freshName(variable.getSimpleName().toString());
    locals.put(variable, name);
    return name;
  }

  Code variable(Element variable) {
    String name = locals.get(variable);
    if (name == null) {
      name =
          "this."
              + captured.computeIfAbsent(
                  variable, unused -> freshName("_" + variable.getSimpleName()));
    }
    return Code.primary(name, file.program.erase(variable.asType()));
  }

  Code self() {
    usesSelf = true;
    return Code.primary(self, file.program.erase(owner.asType()));
  }

  boolean usesSelf() {
    return usesSelf;
  }

  /** Returns {@code this}, or the nearest instance around it that is of a class. */
  Code instanceOf(TypeElement type) {
    Code instance = self();
    for (TypeElement each = owner; !file.program.isSubtype(each.asType(), type.asType()); ) {
      each = Program.ownerOf(each);
      instance = Code.primary(instance.text() + ".Outer", file.program.erase(each.asType()));
    }
    return instance;
  }
}
