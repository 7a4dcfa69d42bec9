package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import java.util.List;

/** The section of the tables that an add-on owns, as far as the core must know it. */
public interface AddOnSection {
  /** Reads whichever sections of add-ons a file has. They may refer to the core's. */
  interface Reader {
    List<AddOnSection> read(
        Sections file, Declarations names, Code code, Branches branches, Scripts scripts);
  }

  /** Returns its number among the file's sections. */
  int number();

  /** Whether it says only what tables without it mean, and so is not written. */
  boolean isDefault();

  /** Whether a runtime that does not know it must refuse the tables. */
  default boolean isRequired() {
    return true;
  }

  /** Whether an event is one of the add-on's blocks, and so cannot be raised as a signal. */
  boolean ownsEvent(int event);

  /** Whether what is for once in an event's scripts is spent as soon as it starts. */
  default boolean isFleeting(int event) {
    return false;
  }

  /** Whether an event's branches are triggers, each of which remembers that it has fired. */
  default boolean holdsTriggers(int event) {
    return false;
  }

  void write(Encoder out);
}
