package dev.narc.csharp;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Says what Java's types and members are called in C#. All types stand side by side in one
 * namespace, and fields start with an underscore, since C# lets no two members share a name.
 */
final class Names {

  /** Ends the name of the class that holds what an interface or a type of .NET's cannot. */
  static final String STATICS = "_Statics";

  /** The JDK's types that are .NET's own, or that share one class of the support library. */
  private static final Map<String, String> SUBSTITUTES =
      Map.ofEntries(
          Map.entry("Object", "object"),
          Map.entry("Record", "object"),
          Map.entry("CharSequence", "object"),
          Map.entry("String", "string"),
          Map.entry("Throwable", "System.Exception"),
          Map.entry("RuntimeException", "System.Exception"),
          Map.entry("Error", "System.OutOfMemoryException"),
          Map.entry("IllegalArgumentException", "System.ArgumentException"),
          Map.entry("IllegalStateException", "System.InvalidOperationException"),
          Map.entry("AbstractStringBuilder", "StringBuilder"),
          Map.entry("ArrayList", "List"),
          Map.entry("Queue", "Deque"),
          Map.entry("ArrayDeque", "Deque"),
          Map.entry("AbstractMap", "Map"),
          Map.entry("LinkedHashMap", "HashMap"),
          Map.entry("SortedMap", "TreeMap"),
          Map.entry("LinkedHashSet", "HashSet"));

  private static final Set<String> KEYWORDS =
      Set.of(
          """
      as base bool checked decimal delegate event explicit extern fixed foreach implicit in internal is lock \
      namespace object operator out override params readonly ref sbyte sealed sizeof stackalloc string struct \
      typeof uint ulong unchecked unsafe ushort using virtual"""
              .split(" ", -1));

  private final Program program;
  private final SupportLibrary support;

  Names(Program program, SupportLibrary support) {
    this.program = program;
    this.support = support;
  }

  String of(TypeMirror type) {
    TypeMirror erased = program.erase(type);
    return switch (erased.getKind()) {
      case VOID -> "void";
      case BOOLEAN -> "bool";
      case BYTE -> "sbyte";
      case CHAR, SHORT, INT, LONG, DOUBLE -> erased.getKind().name().toLowerCase(Locale.ROOT);
      case ARRAY -> ofElement(((ArrayType) erased).getComponentType()) + "[]";
      case DECLARED -> of((TypeElement) program.types.asElement(erased));
      default -> throw program.refuse("the type " + type);
    };
  }

  /** An array of bytes is .NET's unsigned one, so that files cross the API with no copy. */
  String ofElement(TypeMirror type) {
    return type.getKind() == TypeKind.BYTE ? "byte" : of(type);
  }

  /** Returns a type as a field or a signature has it, with a question mark where it may be null. */
  String annotated(TypeMirror type) {
    boolean nullable =
        type.getKind() == TypeKind.TYPEVAR
            || type.getAnnotationMirrors().stream()
                .anyMatch(each -> each.toString().endsWith(".Nullable"));
    return of(type) + (nullable ? "?" : "");
  }

  String of(TypeElement type) {
    String name = flat(type);
    if (program.isOfJdk(type) && !SUBSTITUTES.containsKey(name) && !support.has(name)) {
      throw program.refuse("the JDK's " + type);
    }
    return substituted(type);
  }

  private String substituted(TypeElement type) {
    return program.isOfJdk(type) ? SUBSTITUTES.getOrDefault(flat(type), flat(type)) : flat(type);
  }

  private String flat(TypeElement type) {
    String binary = program.elements.getBinaryName(type).toString();
    return binary.substring(binary.lastIndexOf('.') + 1).replace('$', '_');
  }

  /**
   * Returns the class that has a member as a static one, with any receiver as its first parameter.
   */
  @Nullable String staticHome(Element member) {
    TypeElement owner = Program.ownerOf(member);
    if (!program.isOfJdk(owner)) {
      return Program.isStatic(member)
          ? flat(owner) + (owner.getKind().isInterface() ? STATICS : "")
          : null;
    }
    boolean constructs = member.getKind() == ElementKind.CONSTRUCTOR;
    if (support.has(flat(owner) + STATICS, constructs ? "create" : ofMember(member))) {
      return flat(owner) + STATICS;
    }
    boolean everywhere =
        member instanceof ExecutableElement method && ofObjectMethod(method) != null;
    if (!constructs && !everywhere && !support.has(substituted(owner), ofMember(member))) {
      throw program.refuse("the JDK's " + owner.getSimpleName() + "." + member.getSimpleName());
    }
    return Program.isStatic(member) ? substituted(owner) : null;
  }

  static String ofMember(Element member) {
    if (member instanceof ExecutableElement method) {
      String special = ofObjectMethod(method);
      return special != null ? special : escaped(method.getSimpleName().toString());
    }
    return "_" + member.getSimpleName();
  }

  /** Returns .NET's name for a method that every object has, or else null. */
  static @Nullable String ofObjectMethod(ExecutableElement method) {
    return switch (method.getSimpleName() + "/" + method.getParameters().size()) {
      case "equals/1" -> "Equals";
      case "hashCode/0" -> "GetHashCode";
      case "toString/0" -> "ToString";
      default -> null;
    };
  }

  static String escaped(String name) {
    return KEYWORDS.contains(name) ? "@" + name : name;
  }
}
