package dev.narc.runtime;

import dev.narc.runtime.core.format.BadFile;

/** Thrown when a file cannot be loaded. */
public final class LoadException extends RuntimeException {
  /** What is wrong with the file. */
  public enum Reason {
    /** It is some other kind of file. */
    FOREIGN,
    /** Its end is missing. */
    TRUNCATED,
    /** It has changed since it was written. */
    DAMAGED,
    /** It needs a later version of the runtime, or an add-on that the core jar leaves out. */
    NEWER
  }

  private final Reason reason;

  LoadException(BadFile cause) {
    super(cause.getMessage(), cause);
    this.reason =
        switch (cause.fault()) {
          case FOREIGN -> Reason.FOREIGN;
          case TRUNCATED -> Reason.TRUNCATED;
          case DAMAGED -> Reason.DAMAGED;
          case NEWER, NEEDS_ADD_ON -> Reason.NEWER;
        };
  }

  public Reason reason() {
    return reason;
  }
}
