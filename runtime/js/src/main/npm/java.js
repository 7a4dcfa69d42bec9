// The only door to the compiled runtime. What Java throws comes through it as JavaScript's errors.
import * as compiled from "./compiled.js";
import { LoadError, StateError } from "./errors.js";

/** Carries what a game threw through Java, which would mark it, and can hold only objects. */
export class Passenger extends Error {
  constructor(thrown) {
    super();
    this.thrown = thrown;
  }
}

function translated(error) {
  if (error instanceof Passenger) {
    return error.thrown;
  }
  const kind = compiled.Failures.classify(error);
  switch (kind) {
    case "ARGUMENT":
      return new RangeError(error.message);
    case "STATE":
      return new StateError(error.message);
    case "":
      return new Error(`narc failed: ${error.message}`, { cause: error });
    default:
      return new LoadError(error.message, kind.toLowerCase());
  }
}

function guard(call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (error) {
      throw translated(error);
    }
  };
}

function guarded(calls) {
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guard(call)]));
}

export const Actors = guarded(compiled.Actors);
export const Events = guarded(compiled.Events);
export const Files = guarded(compiled.Files);
export const Holders = guarded(compiled.Holders);
export const Lines = guarded(compiled.Lines);
export const Menus = guarded(compiled.Menus);
export const Names = guarded(compiled.Names);
export const Peeks = guarded(compiled.Peeks);
export const PlayerControls = guarded(compiled.PlayerControls);
export const Queries = guarded(compiled.Queries);
export const Locations = guarded(compiled.Locations);
export const Signals = guarded(compiled.Signals);
export const Styles = guarded(compiled.Styles);
export const Worlds = guarded(compiled.Worlds);
