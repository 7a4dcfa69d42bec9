import * as check from "./checks.js";
import { Files } from "./java.js";
import { javaOf, KEY, Wrapper } from "./wrapper.js";

export class Tables extends Wrapper {
  static load(bytes) {
    return new Tables(KEY, Files.loadTables(check.bytes(bytes, "the tables")));
  }

  sourceOf(lineId) {
    return Files.sourceOf(javaOf(this), check.string(lineId, "the line's id"));
  }
}

export class LanguagePack extends Wrapper {
  static load(bytes) {
    return new LanguagePack(KEY, Files.loadPack(check.bytes(bytes, "the pack")));
  }

  get language() {
    return Files.language(javaOf(this));
  }
}
