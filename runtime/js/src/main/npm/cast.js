import { Actor } from "./actor.js";
import { wrongType } from "./checks.js";
import { handlesOf } from "./handles.js";
import { Place } from "./place.js";
import { javaOf, KEY, TWIN } from "./wrapper.js";

/** What a world shares with its actors and places: its handles, and the way between both sides. */
export class Cast {
  constructor(world) {
    this.handles = handlesOf(world);
  }

  actor(java) {
    return java === null ? null : (java[TWIN] ??= new Actor(KEY, java, this));
  }

  place(java) {
    return (java[TWIN] ??= new Place(KEY, java, this));
  }

  /** Returns the arguments of an action or a query, of which only actors are still Java's. */
  values(mixed) {
    return mixed.map((value) => (typeof value === "object" ? this.actor(value) : value));
  }

  /** Returns a game's value as Java takes it, and its type, by which to choose an overload. */
  typed(value, what) {
    const type = typeof value;
    if (type === "number" || type === "boolean" || type === "string") {
      return { type, java: value };
    }
    if (value === null || value instanceof Actor) {
      return { type: "actor", java: value && javaOf(value) };
    }
    throw wrongType(what, "a number, a boolean, a string, an Actor or null", value);
  }
}
