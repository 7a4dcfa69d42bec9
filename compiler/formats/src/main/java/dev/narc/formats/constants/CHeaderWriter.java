package dev.narc.formats.constants;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.constants.ConstantGroup.Constant;
import java.util.List;
import java.util.Locale;

/** Writes a header for C and C++. It has only macros, so it needs no guard and no object file. */
final class CHeaderWriter {
  private CHeaderWriter() {}

  static byte[] write(List<ConstantGroup> groups, QualifiedClassName className) {
    String whole =
        className.scope().isEmpty() ? className.name() : className.scope() + "." + className.name();
    String prefix = whole.replace('.', '_').toUpperCase(Locale.ROOT);
    CodeBuffer out = new CodeBuffer("").line(TargetLanguage.BANNER);
    for (ConstantGroup group : groups) {
      out.blank();
      for (Constant each : group.constants()) {
        String macro = String.join("_", prefix, group.kind().name(), each.identifier());
        out.comment("/** ", each.note(), " */")
            .line("#define " + macro + " " + literal(each.value()));
      }
    }
    return out.bytes();
  }

  /**
   * Returns a C string whose bytes are UTF-8 under any compiler. It uses octal escapes, since a
   * hexadecimal one would swallow any digits after it.
   */
  private static String literal(String value) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : value.getBytes(UTF_8)) {
      if (each >= 0) {
        literal.append((char) each);
      } else {
        literal.append('\\').append(Integer.toOctalString(Byte.toUnsignedInt(each)));
      }
    }
    return literal.append('"').toString();
  }
}
