package dev.narc.formats.constants;

import dev.narc.formats.constants.Group.Constant;
import java.util.List;

/** Writes a TypeScript module, which exports an object for each kind. */
final class TypeScriptModule {
  private TypeScriptModule() {}

  static byte[] write(List<Group> groups) {
    Listing out = new Listing("  ").line(Target.BANNER);
    for (Group group : groups) {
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
