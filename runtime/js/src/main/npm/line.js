import { Lines } from "./java.js";
import { spanOf } from "./styles.js";
import { TWIN } from "./wrapper.js";

const { freeze, fromEntries } = Object;

/** Returns a line as frozen data. Java reuses a plain line, and so its twin is reused too. */
export function lineOf(java) {
  return (java[TWIN] ??= freeze({
    id: Lines.id(java),
    text: Lines.text(java),
    spans: freeze(Lines.spans(java).map(spanOf)),
    millis: Lines.millis(java),
    metadata: freeze(fromEntries(Lines.metadata(java))),
    parts: freeze(Lines.parts(java).map(partOf)),
  }));
}

function partOf(java) {
  return freeze({ id: Lines.partId(java), alternatives: freeze(Lines.alternatives(java)) });
}
