package dev.narc.formats.constants;

import dev.narc.formats.constants.ConstantGroup.Constant;
import java.util.ArrayList;
import java.util.List;

/** Writes a project's names as a Java class, with a nested class for each kind of name. */
final class JavaWriter {
  /** A class file has room for 65,535 entries, and a constant takes three. */
  private static final int MOST_IN_A_CLASS = 20_000;

  private final CodeBuffer out = new CodeBuffer("  ");

  private JavaWriter() {}

  static byte[] write(List<ConstantGroup> groups, QualifiedClassName className) {
    JavaWriter file = new JavaWriter();
    file.begin(className);
    groups.forEach(file::group);
    return file.out.close("}").bytes();
  }

  private void begin(QualifiedClassName className) {
    out.line(TargetLanguage.BANNER);
    if (!className.scope().isEmpty()) {
      out.line("package " + className.scope() + ";");
    }
    out.blank()
        .line("/** The names in a narc project. */")
        .open("public final class " + className.name() + " {")
        .line("private " + className.name() + "() {}");
  }

  /**
   * Writes the class of one kind of name. Constants that do not fit in one class file go in
   * interfaces that the class implements, so a game refers to every constant in the same way.
   */
  private void group(ConstantGroup group) {
    String name = group.kind().title();
    List<Constant> rest = group.constants();
    List<String> parts = new ArrayList<>();
    while (rest.size() > MOST_IN_A_CLASS) {
      String part = name + "$" + parts.size();
      parts.add(part);
      out.blank().open("private interface " + part + " {");
      constants(rest.subList(0, MOST_IN_A_CLASS));
      out.close("}");
      rest = rest.subList(MOST_IN_A_CLASS, rest.size());
    }
    String inherited = parts.isEmpty() ? "" : " implements " + String.join(", ", parts);
    out.blank().open("public static final class " + name + inherited + " {");
    constants(rest);
    out.blank().line("private " + name + "() {}").close("}");
  }

  private void constants(List<Constant> constants) {
    for (Constant each : constants) {
      out.comment("/** ", each.note(), " */")
          .line("public static final String " + each.identifier() + " = \"" + each.value() + "\";");
    }
  }
}
