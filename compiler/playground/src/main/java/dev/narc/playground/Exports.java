package dev.narc.playground;

import org.teavm.jso.JSExportClasses;

/** What the compiled script exports. */
@JSExportClasses(Playground.class)
public final class Exports {
  private Exports() {}
}
