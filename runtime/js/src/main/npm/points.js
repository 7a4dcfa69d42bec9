import { Actor } from "./actor.js";
import * as check from "./checks.js";
import { Locations } from "./java.js";
import { Place } from "./place.js";
import { javaOf, unwrap, unwrapOptional, Wrapper } from "./wrapper.js";

export class Point extends Wrapper {
  get name() {
    return Locations.pointName(javaOf(this));
  }

  putIn(place) {
    Locations.putPointIn(javaOf(this), unwrapOptional(place, "the place", Place));
  }

  assign(actor, slot) {
    Locations.assign(
      javaOf(this),
      unwrap(actor, "the actor", Actor),
      check.string(slot, "the slot"),
    );
  }

  placeSlot(slot, seat, x, y, height) {
    const place = height === undefined ? Locations.placeSlot : Locations.placeSlotWithHeight;
    place(
      javaOf(this),
      check.string(slot, "the slot"),
      check.int(seat, "the seat"),
      ...check.position(x, y, height),
    );
  }

  remove() {
    Locations.removePoint(javaOf(this));
  }
}

export class Route extends Wrapper {
  get name() {
    return Locations.routeName(javaOf(this));
  }

  remove() {
    Locations.removeRoute(javaOf(this));
  }
}
