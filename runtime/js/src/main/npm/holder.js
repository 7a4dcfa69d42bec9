import * as check from "./checks.js";
import { Holders } from "./java.js";
import { javaOf, Wrapper } from "./wrapper.js";

/** Returns the {@link Cast} of a holder's world. */
export let castOf;

/** What actors, places and the world share. */
export class Holder extends Wrapper {
  #cast;

  constructor(key, java, cast) {
    super(key, java);
    this.#cast = cast;
  }

  static {
    castOf = (holder) => holder.#cast;
  }

  tag(name, millis) {
    const tag = this.#cast.handles.tag(name);
    if (millis === undefined) {
      Holders.tag(javaOf(this), tag);
    } else {
      Holders.tagFor(javaOf(this), tag, check.long(millis, "the duration"));
    }
  }

  untag(name) {
    Holders.untag(javaOf(this), this.#cast.handles.tag(name));
  }

  hasTag(name) {
    return Holders.hasTag(javaOf(this), this.#cast.handles.tag(name));
  }

  set(name, value) {
    const variable = this.#variable(name);
    const { type, java } = this.#cast.typed(value, "the value");
    SETTERS[type](javaOf(this), variable, java);
  }

  unset(name) {
    Holders.unset(javaOf(this), this.#variable(name));
  }

  isSet(name) {
    return Holders.isSet(javaOf(this), this.#variable(name));
  }

  getNumber(name) {
    return Holders.getNumber(javaOf(this), this.#variable(name));
  }

  getBool(name) {
    return Holders.getBool(javaOf(this), this.#variable(name));
  }

  getText(name) {
    return Holders.getText(javaOf(this), this.#variable(name));
  }

  getActor(name) {
    return this.#cast.actor(Holders.getActor(javaOf(this), this.#variable(name)));
  }

  toString() {
    return Holders.nameOf(javaOf(this));
  }

  #variable(name) {
    return this.#cast.handles.variable(name);
  }
}

const SETTERS = {
  number: Holders.setNumber,
  boolean: Holders.setBool,
  string: Holders.setText,
  actor: Holders.setActor,
};
