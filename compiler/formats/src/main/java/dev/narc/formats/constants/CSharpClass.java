package dev.narc.formats.constants;

import dev.narc.formats.constants.Group.Constant;
import java.util.List;

/** Writes a C# class, with a nested one for each kind. */
final class CSharpClass {
  private CSharpClass() {}

  static byte[] write(List<Group> groups, Title title) {
    boolean scoped = !title.scope().isEmpty();
    Listing out = new Listing("    ").line(Target.BANNER).blank();
    if (scoped) {
      out.line("namespace " + title.scope()).open("{");
    }
    out.line("public static class " + title.name()).open("{");
    for (Group group : groups) {
      out.line("public static class " + group.kind().title()).open("{");
      for (Constant each : group.constants()) {
        out.comment("/// <summary>", each.note(), "</summary>")
            .line("public const string " + each.identifier() + " = \"" + each.value() + "\";");
      }
      out.close("}");
    }
    out.close("}");
    if (scoped) {
      out.close("}");
    }
    return out.bytes();
  }
}
