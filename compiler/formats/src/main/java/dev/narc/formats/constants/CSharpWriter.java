package dev.narc.formats.constants;

import dev.narc.formats.constants.ConstantGroup.Constant;
import java.util.List;

/** Writes a project's names as a C# class, with a nested class for each kind of name. */
final class CSharpWriter {
  private CSharpWriter() {}

  static byte[] write(List<ConstantGroup> groups, QualifiedClassName className) {
    boolean scoped = !className.scope().isEmpty();
    CodeBuffer out = new CodeBuffer("    ").line(TargetLanguage.BANNER).blank();
    if (scoped) {
      out.line("namespace " + className.scope()).open("{");
    }
    out.line("public static class " + className.name()).open("{");
    for (ConstantGroup group : groups) {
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
