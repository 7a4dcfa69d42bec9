package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.recording.EntryKind;

/** A line that idle actors wander along, from {@link World#createRoute}. */
public final class Route {
  private final World world;
  private final String name;

  Route(World world, String name) {
    this.world = world;
    this.name = name;
  }

  /** Removes the route of this name, if there still is one. Those on it find another. */
  public void remove() {
    world.checkNotAnswering();

    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.REMOVE_ROUTE).name(name).end();
    }
    world.parts.addOns().openScenes().removeRoute(name);
  }

  /** Returns its name, in lower case. */
  @Override
  public String toString() {
    return name;
  }
}
