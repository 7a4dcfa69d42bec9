package dev.narc.csharp;

import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Writes the methods that a record has without saying so. */
record RecordMembers(FileContext file, TypeElement type, Output out) {

  /** Writes those that are not among the methods of its source. */
  void write(Set<Element> written) {
    for (ExecutableElement method : Hierarchy.methodsOf(type)) {
      String name = Names.ofMember(method);
      if (written.contains(method) || name.equals("ToString")) {
        continue;
      }
      switch (name) {
        case "Equals" ->
            out.line(
                "public override bool Equals(object? other) => other is "
                    + file.names.of(type)
                    + " that"
                    + each(" && Java.Same(this.%1$s, that.%1$s)")
                    + ";");
        case "GetHashCode" ->
            out.line(
                "public override int GetHashCode() => "
                    + "(".repeat(type.getRecordComponents().size())
                    + "0"
                    + each(" * 31 + Java.Hash(this.%s))")
                    + ";");
        default ->
            new MethodWriter(new Scope(file, type, "this"), out)
                .forward(
                    "public ",
                    method,
                    unused ->
                        Code.primary("this._" + method.getSimpleName(), method.getReturnType()));
      }
    }
  }

  private String each(String format) {
    return type.getRecordComponents().stream()
        .map(component -> String.format(format, Names.ofMember(component)))
        .collect(Collectors.joining());
  }
}
