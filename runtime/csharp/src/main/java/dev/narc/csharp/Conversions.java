package dev.narc.csharp;

import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Spells out the casts, the boxing and the unboxing that Java does unasked. */
record Conversions(Program program, Names names) {

  /** Returns an expression as a value of a type. One of a subtype stays as it is. */
  Code to(TypeMirror wanted, Code code) {
    TypeMirror type = program.erase(wanted);
    if (type.getKind().isPrimitive()) {
      return toPrimitive(type, code.kind().isPrimitive() ? code : unboxed(code, type));
    } else if (code.kind().isPrimitive()) {
      return boxed(code, type);
    }
    return program.isSubtype(code.type(), type) ? code : cast(type, code);
  }

  /** Returns an expression whose type in C# is just this one, as the arms of a choice need. */
  Code exactly(TypeMirror type, Code code) {
    Code converted = to(type, code);
    boolean same =
        converted.kind() == TypeKind.NULL || names.of(converted.type()).equals(names.of(type));
    return same ? converted : cast(program.erase(type), converted);
  }

  Code cast(TypeMirror type, Code code) {
    return Code.compound("(" + names.of(type) + ")" + code.operand(), type);
  }

  /** Returns a number or a bool, whether or not it was boxed. */
  Code unboxed(Code code) {
    return code.kind().isPrimitive()
        ? code
        : Code.primary(code.operand() + ".value", program.types.unboxedType(code.type()));
  }

  private Code unboxed(Code code, TypeMirror wanted) {
    return unboxed(isBox(code.type()) ? code : cast(boxOf(wanted), code));
  }

  private Code boxed(Code code, TypeMirror wanted) {
    TypeMirror box = isBox(wanted) ? wanted : boxOf(code.type());
    return Code.primary(
        names.of(box)
            + ".valueOf("
            + toPrimitive(program.types.unboxedType(box), code).text()
            + ")",
        box);
  }

  private TypeMirror boxOf(TypeMirror primitive) {
    return program.types.boxedClass((PrimitiveType) primitive).asType();
  }

  boolean isBox(TypeMirror type) {
    return Stream.of(Integer.class, Long.class, Double.class, Boolean.class, Character.class)
        .anyMatch(box -> program.is(type, box));
  }

  /**
   * Java gives the nearest whole number to a double that is out of range, and .NET may give any.
   */
  private Code toPrimitive(TypeMirror type, Code code) {
    TypeKind kind = type.getKind();
    if (code.kind() == kind) {
      return code;
    } else if (code.kind() == TypeKind.DOUBLE) {
      boolean isLong = kind == TypeKind.LONG;
      return toPrimitive(
          type,
          Code.primary(
              "Java.To" + (isLong ? "Long(" : "Int(") + code.text() + ")",
              program.primitive(isLong ? kind : TypeKind.INT)));
    }
    boolean widens =
        kind == TypeKind.DOUBLE
            || kind == TypeKind.LONG
            || (kind == TypeKind.INT && code.kind() != TypeKind.LONG);
    return widens
        ? cast(type, code)
        : Code.primary("unchecked(" + cast(type, code).text() + ")", type);
  }

  /** Returns a value as an array of a type holds it. */
  String toElement(TypeMirror type, Code code) {
    Code value = to(type, code);
    return type.getKind() == TypeKind.BYTE
        ? "unchecked((byte)" + value.operand() + ")"
        : value.text();
  }

  /** Returns a value as Java would join it to a string, whatever the culture. */
  String toText(Code code) {
    if (program.is(code.type(), String.class) && code.text().startsWith("\"")) {
      return code.text();
    }
    Element type = program.types.asElement(code.type());
    if (code.kind() == TypeKind.DOUBLE
        || code.kind() == TypeKind.ARRAY
        || program.is(code.type(), Double.class)
        || (type != null && type.getKind() == ElementKind.RECORD)) {
      throw program.refuse("joining a " + code.type() + " to a string");
    }
    return "Java.Text(" + code.text() + ")";
  }
}
