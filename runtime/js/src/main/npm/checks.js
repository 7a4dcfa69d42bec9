// Compiled Java trusts its types, so each value from a game passes one of these on its way in.

export function wrongType(what, expected, value) {
  const found = value === null ? "null" : typeof value;
  return new TypeError(`${what} must be ${expected}, but is of the type ${found}`);
}

function ofType(type) {
  return (value, what) => {
    if (typeof value !== type) {
      throw wrongType(what, `a ${type}`, value);
    }
    return value;
  };
}

export const string = ofType("string");
export const number = ofType("number");
export const boolean = ofType("boolean");
export const callback = ofType("function");

export function whole(value, what) {
  if (!Number.isInteger(number(value, what))) {
    throw new RangeError(`${what} must be a whole number, but is ${value}`);
  }
  return value;
}

/** Returns Java's int. One that is too large stays out of range, and does not wrap into it. */
export function int(value, what) {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, whole(value, what)));
}

/** Returns Java's long. */
export function long(value, what) {
  if (Math.abs(whole(value, what)) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${what} must be a safe integer, but is ${value}`);
  }
  return BigInt(value);
}

/** Returns x and y, and the height if there is one. */
export function position(x, y, height) {
  const ground = [number(x, "x"), number(y, "y")];
  return height === undefined ? ground : [...ground, number(height, "the height")];
}

/** Returns a copy, with each item checked. */
export function array(value, what, check) {
  if (!Array.isArray(value)) {
    throw wrongType(what, "an array", value);
  }
  return Array.from(value, (item) => check(item, `each of ${what}`));
}

/** Refuses a Map, an array or an actor, whose entries would otherwise be missed in silence. */
export function record(value, what) {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw wrongType(what, "a plain object", value);
  }
  return value;
}

/** Returns Java's signed bytes, over the same memory. */
export function bytes(value, what) {
  // The tag, unlike instanceof, also knows an array from another frame or a test's sandbox.
  if (!ArrayBuffer.isView(value) || value[Symbol.toStringTag] !== "Uint8Array") {
    throw wrongType(what, "a Uint8Array", value);
  }
  return new Int8Array(value.buffer, value.byteOffset, value.length);
}
