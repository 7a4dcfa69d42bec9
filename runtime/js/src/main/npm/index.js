// The package's whole surface. index.d.ts describes it.
export { Actor } from "./actor.js";
export { LoadError, StateError } from "./errors.js";
export { LanguagePack, Tables } from "./files.js";
export { Place } from "./place.js";
export { Point, Route } from "./points.js";
export { render } from "./styles.js";
export { World } from "./world.js";
