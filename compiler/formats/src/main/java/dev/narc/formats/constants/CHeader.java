package dev.narc.formats.constants;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.constants.Group.Constant;
import java.util.List;
import java.util.Locale;

/** Writes a header for C and C++. It has only macros, so it needs no guard and no object file. */
final class CHeader {
  private CHeader() {}

  static byte[] write(List<Group> groups, Title title) {
    String whole = title.scope().isEmpty() ? title.name() : title.scope() + "." + title.name();
    String prefix = whole.replace('.', '_').toUpperCase(Locale.ROOT);
    Listing out = new Listing("").line(Target.BANNER);
    for (Group group : groups) {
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
   * Bytes stay UTF-8 under any compiler. Octal escapes end after three digits, as hex ones don't.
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
