package dev.narc.formats.constants;

import dev.narc.formats.constants.ConstantGroup.Constant;
import java.util.List;

/**
 * Writes a project's names as a TypeScript module, which exports an object for each kind of name.
 */
final class TypeScriptWriter {
  private TypeScriptWriter() {}

  static byte[] write(List<ConstantGroup> groups) {
    CodeBuffer out = new CodeBuffer("  ").line(TargetLanguage.BANNER);
    for (ConstantGroup group : groups) {
      out.blank().open("export const " + group.kind().title() + " = {");
      for (Constant each : group.constants()) {
        out.comment("/** ", each.note(), " */")
            .line(each.identifier() + ": \"" + each.value() + "\",");
      }
      out.close("} as const;");
    }
    return out.bytes();
  }
}
