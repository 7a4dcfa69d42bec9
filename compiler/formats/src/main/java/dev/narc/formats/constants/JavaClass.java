package dev.narc.formats.constants;

import dev.narc.formats.constants.Group.Constant;
import java.util.ArrayList;
import java.util.List;

/** Writes a Java class, with a nested one for each kind. */
final class JavaClass {
  /** A class file has room for 65,535 entries, and a constant takes three. */
  private static final int MOST_IN_A_CLASS = 20_000;

  private final Listing out = new Listing("  ");

  private JavaClass() {}

  static byte[] write(List<Group> groups, Title title) {
    JavaClass file = new JavaClass();
    file.begin(title);
    groups.forEach(file::group);
    return file.out.close("}").bytes();
  }

  private void begin(Title title) {
    out.line(Target.BANNER);
    if (!title.scope().isEmpty()) {
      out.line("package " + title.scope() + ";");
    }
    out.blank()
        .line("/** The names in a narc project. */")
        .open("public final class " + title.name() + " {")
        .line("private " + title.name() + "() {}");
  }

  /** What does not fit in the class is inherited, so a game writes every constant alike. */
  private void group(Group group) {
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
