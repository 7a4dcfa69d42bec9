import { Holder } from "./holder.js";
import { Locations } from "./java.js";
import { javaOf, unwrapOptional } from "./wrapper.js";

export class Place extends Holder {
  get name() {
    return this.toString();
  }

  putIn(outer) {
    Locations.putPlaceIn(javaOf(this), unwrapOptional(outer, "the outer place", Place));
  }

  remove() {
    Locations.removePlace(javaOf(this));
  }
}
