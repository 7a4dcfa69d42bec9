package dev.narc.formats.constants;

/**
 * A name in a project that a game can use, and for which a constant is written.
 *
 * @param path unique within its kind: {@code hurt.amount} for a parameter of {@code hurt}
 * @param value what the runtime takes or gives, such as {@code amount}
 * @param note the type or the parameters of what is named, or empty
 */
record ExportedName(String path, String value, String note) {
  static ExportedName of(String name) {
    return of(name, "");
  }

  static ExportedName of(String name, String note) {
    return new ExportedName(name, name, note);
  }

  static ExportedName within(String owner, String name, String note) {
    return new ExportedName(owner + "." + name, name, note);
  }
}
