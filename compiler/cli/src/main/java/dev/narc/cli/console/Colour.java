package dev.narc.cli.console;

/** The few colours that narc uses. */
public enum Colour {
  ERROR("1;31"),
  WARNING("1;33"),
  GOOD("32"),
  HINT("36"),
  STRONG("1"),
  FAINT("2");

  private final String code;

  Colour(String code) {
    this.code = code;
  }

  public String paint(String text, boolean coloured) {
    return coloured ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
