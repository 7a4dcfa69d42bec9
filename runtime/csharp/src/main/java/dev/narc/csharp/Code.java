package dev.narc.csharp;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * An expression in C#.
 *
 * @param type the erased Java type that stands for its type in C#
 * @param isPrimary whether a dot or a cast can be put to it without parentheses
 */
record Code(String text, TypeMirror type, boolean isPrimary) {

  static Code primary(String text, TypeMirror type) {
    return new Code(text, type, true);
  }

  static Code compound(String text, TypeMirror type) {
    return new Code(text, type, false);
  }

  String operand() {
    return isPrimary ? text : "(" + text + ")";
  }

  TypeKind kind() {
    return type.getKind();
  }

  static String list(List<Code> codes) {
    return codes.stream().map(Code::text).collect(Collectors.joining(", "));
  }
}
