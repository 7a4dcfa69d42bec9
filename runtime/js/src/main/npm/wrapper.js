import { wrongType } from "./checks.js";

/** Where a Java object keeps what stands for it, so that one actor is always the same object. */
export const TWIN = Symbol("twin");

/** Only this package has it, and so only this package can make a wrapper. */
export const KEY = Symbol("key");

/** Returns the Java object inside a wrapper. */
export let javaOf;

/** Stands for a Java object, which a game can neither see nor reach. */
export class Wrapper {
  #java;

  constructor(key, java) {
    if (key !== KEY) {
      throw new TypeError(`${new.target.name} cannot be made with new`);
    }
    this.#java = java;
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }

  static {
    javaOf = (wrapper) => wrapper.#java;
  }
}

/** Returns the Java object inside an argument, which must be of that class. */
export function unwrap(value, what, type) {
  if (!(value instanceof type)) {
    throw wrongType(what, `an instance of ${type.name}`, value);
  }
  return javaOf(value);
}

/** Returns the Java object behind a value of a type, or Java's null for null and undefined. */
export function unwrapOptional(value, what, type) {
  return value === null || value === undefined ? null : unwrap(value, what, type);
}
