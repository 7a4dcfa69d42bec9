package dev.narc.formats.valve;

/** A line of a rule file. The file is named as the user would find it. */
public record Position(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
