import * as check from "./checks.js";
import { Names } from "./java.js";

/** A game may make up a tag or a signal for each actor, whose handles must not outlast them all. */
const MOST_REMEMBERED = 4096;

/** Returns a function for each kind of name, which looks it up in a world only the first time. */
export function handlesOf(world) {
  function remembering(lookUp, what) {
    const known = new Map();
    return (name) => {
      let handle = known.get(name);
      if (handle === undefined) {
        handle = lookUp(world, check.string(name, what));
        if (known.size === MOST_REMEMBERED) {
          known.clear();
        }
        known.set(name, handle);
      }
      return handle;
    };
  }

  return {
    concept: remembering(Names.concept, "the concept"),
    signal: remembering(Names.signal, "the signal"),
    variable: remembering(Names.variable, "the variable"),
    network: remembering(Names.network, "the network"),
    relation: remembering(Names.relation, "the relation"),
    exchange: remembering(Names.exchange, "the exchange"),
    tag: remembering(Names.tag, "the tag"),
  };
}
