import { Actor } from "./actor.js";
import * as check from "./checks.js";
import { Scenery } from "./java.js";
import { Place } from "./place.js";
import { javaOf, unwrap, unwrapOptional, Wrapper } from "./wrapper.js";

export class Point extends Wrapper {
  get name() {
    return Scenery.pointName(javaOf(this));
  }

  putIn(place) {
    Scenery.putPointIn(javaOf(this), unwrapOptional(place, "the place", Place));
  }

  assign(actor, slot) {
    Scenery.assign(javaOf(this), unwrap(actor, "the actor", Actor), check.string(slot, "the slot"));
  }

  remove() {
    Scenery.removePoint(javaOf(this));
  }
}

export class Route extends Wrapper {
  get name() {
    return Scenery.routeName(javaOf(this));
  }

  remove() {
    Scenery.removeRoute(javaOf(this));
  }
}
