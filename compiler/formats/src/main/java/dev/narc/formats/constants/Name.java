package dev.narc.formats.constants;

/**
 * Something that a game can name.
 *
 * @param path unique within its kind: {@code hurt.amount} for a parameter of {@code hurt}
 * @param value what the runtime takes or gives, such as {@code amount}
 * @param note its type or its parameters, or empty
 */
record Name(String path, String value, String note) {
  static Name of(String name) {
    return of(name, "");
  }

  static Name of(String name, String note) {
    return new Name(name, name, note);
  }

  static Name within(String owner, String name, String note) {
    return new Name(owner + "." + name, name, note);
  }
}
