import { Peeks } from "./java.js";
import { TWIN } from "./wrapper.js";

/** Returns a peek as frozen data. Java has one for each branch, and so its twin is made once. */
export function peekOf(java) {
  return (java[TWIN] ??= Object.freeze({
    id: Peeks.id(java),
    isNew: Peeks.isNew(java),
    isMenu: Peeks.isMenu(java),
  }));
}
