package dev.narc.js;

import org.teavm.jso.JSExportClasses;

/** What the compiled module exports. */
@JSExportClasses({
  Actors.class,
  Events.class,
  Failures.class,
  Files.class,
  Holders.class,
  Lines.class,
  Menus.class,
  Names.class,
  Peeks.class,
  PlayerControls.class,
  Queries.class,
  Locations.class,
  Signals.class,
  Styles.class,
  Worlds.class
})
public final class Exports {
  private Exports() {}
}
