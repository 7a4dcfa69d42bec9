import * as check from "./checks.js";
import { castOf, Holder } from "./holder.js";
import { Actors } from "./java.js";
import { Place } from "./place.js";
import { javaOf, unwrap, unwrapOptional } from "./wrapper.js";

export class Actor extends Holder {
  get name() {
    return this.toString();
  }

  get displayName() {
    return Actors.displayName(javaOf(this));
  }

  set displayName(name) {
    Actors.setDisplayName(javaOf(this), check.string(name, "the display name"));
  }

  putIn(place) {
    Actors.putIn(javaOf(this), unwrapOptional(place, "the place", Place));
  }

  moveTo(x, y, height) {
    if (height === undefined) {
      Actors.moveTo(javaOf(this), check.number(x, "x"), check.number(y, "y"));
    } else {
      Actors.moveToWithHeight(
        javaOf(this),
        check.number(x, "x"),
        check.number(y, "y"),
        check.number(height, "the height"),
      );
    }
  }

  setListener(listener) {
    Actors.setListener(javaOf(this), check.boolean(listener, "listener"));
  }

  setBusy(busy) {
    Actors.setBusy(javaOf(this), check.boolean(busy, "busy"));
  }

  setMuted(muted) {
    Actors.setMuted(javaOf(this), check.boolean(muted, "muted"));
  }

  audioFiles(line) {
    const parts = check.array(check.record(line, "the line").parts, "the parts", check.record);
    const arms = parts.map((part) => check.array(part.alternatives, "the alternatives", check.int));
    return Actors.audioFiles(
      javaOf(this),
      parts.map((part) => check.string(part.id, "a part's id")),
      Int32Array.from(arms.flatMap((taken) => [taken.length, ...taken])),
    );
  }

  setFeeling(network, other, value) {
    const tie = this.#tie("network", network, other);
    Actors.setFeeling(...tie, check.number(value, "the value"));
  }

  getFeeling(network, other) {
    return Actors.getFeeling(...this.#tie("network", network, other));
  }

  relate(relation, other) {
    Actors.relate(...this.#tie("relation", relation, other));
  }

  unrelate(relation, other) {
    Actors.unrelate(...this.#tie("relation", relation, other));
  }

  isRelated(relation, other) {
    return Actors.isRelated(...this.#tie("relation", relation, other));
  }

  setOpinion(tag, opinion) {
    const handle = castOf(this).handles.tag(tag);
    Actors.setOpinion(javaOf(this), handle, check.int(opinion, "the opinion"));
  }

  remove() {
    Actors.remove(javaOf(this));
  }

  #tie(kind, name, other) {
    return [javaOf(this), castOf(this).handles[kind](name), unwrap(other, "the other", Actor)];
  }
}
