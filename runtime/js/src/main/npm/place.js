import { Holder } from "./holder.js";
import { Scenery } from "./java.js";
import { javaOf, unwrapOptional } from "./wrapper.js";

export class Place extends Holder {
  get name() {
    return this.toString();
  }

  putIn(outer) {
    Scenery.putPlaceIn(javaOf(this), unwrapOptional(outer, "the outer place", Place));
  }

  remove() {
    Scenery.removePlace(javaOf(this));
  }
}
