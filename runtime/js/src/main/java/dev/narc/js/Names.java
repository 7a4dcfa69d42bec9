package dev.narc.js;

import dev.narc.runtime.Concept;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Network;
import dev.narc.runtime.Relation;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import org.teavm.jso.JSExport;

/** Looks names up. The package keeps the handles, so that a game deals only in strings. */
public final class Names {
  private Names() {}

  @JSExport
  public static Concept concept(World world, String name) {
    return world.concept(name);
  }

  @JSExport
  public static Signal signal(World world, String name) {
    return world.signal(name);
  }

  @JSExport
  public static Variable variable(World world, String name) {
    return world.variable(name);
  }

  @JSExport
  public static Network network(World world, String name) {
    return world.network(name);
  }

  @JSExport
  public static Relation relation(World world, String name) {
    return world.relation(name);
  }

  @JSExport
  public static Exchange exchange(World world, String name) {
    return world.exchange(name);
  }

  @JSExport
  public static Tag tag(World world, String name) {
    return world.tagNamed(name);
  }
}
