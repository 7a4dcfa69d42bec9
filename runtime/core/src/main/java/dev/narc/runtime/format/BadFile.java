package dev.narc.runtime.format;

/** Thrown when bytes are not a whole file of the expected kind that this version can read. */
public final class BadFile extends RuntimeException {
  /** What is wrong with the file. */
  public enum Fault {
    FOREIGN,
    TRUNCATED,
    DAMAGED,
    NEWER
  }

  private final Fault fault;

  BadFile(Fault fault, String message) {
    super(message);
    this.fault = fault;
  }

  public Fault fault() {
    return fault;
  }

  /** Refuses the file as damaged unless {@code sound}; {@code part} names what was checked. */
  public static void require(boolean sound, String part) {
    if (!sound) {
      throw new BadFile(Fault.DAMAGED, "the file is damaged (bad " + part + ")");
    }
  }
}
