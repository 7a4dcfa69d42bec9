package dev.narc.runtime.core.format;

/** Thrown when bytes are not a whole file of the expected kind that this version can read. */
public final class BadFile extends RuntimeException {
  /** What is wrong with the file. */
  public enum Fault {
    FOREIGN,
    TRUNCATED,
    DAMAGED,
    NEWER,
    NEEDS_ADD_ON
  }

  private final Fault fault;

  BadFile(Fault fault, String message) {
    super(message);
    this.fault = fault;
  }

  /** Returns the refusal of a file by a build that leaves out an add-on which it needs. */
  public static BadFile needsAddOn(String name) {
    return new BadFile(
        Fault.NEEDS_ADD_ON,
        "the file needs the add-on `"
            + name
            + "`, which narc's core leaves out; use the whole runtime");
  }

  public static BadFile damaged(String detail) {
    return new BadFile(Fault.DAMAGED, "the file is damaged (" + detail + ")");
  }

  public static BadFile truncated(int size) {
    return new BadFile(Fault.TRUNCATED, "the file is truncated (it ends after " + size + " bytes)");
  }

  public Fault fault() {
    return fault;
  }

  /** Refuses the file as damaged unless {@code sound}; {@code part} names what was checked. */
  public static void require(boolean sound, String part) {
    if (!sound) {
      throw damaged("bad " + part);
    }
  }
}
