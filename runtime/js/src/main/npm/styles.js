import * as check from "./checks.js";
import { Styles } from "./java.js";

/** In the order of Java's `Markup`. */
const MARKUPS = ["html", "bbcode", "text-mesh-pro"];

export function spanOf(java) {
  return Object.freeze({
    name: Styles.nameOf(java),
    arguments: Object.freeze(Styles.argumentsOf(java)),
    start: Styles.start(java),
    end: Styles.end(java),
    depth: Styles.depth(java),
  });
}

export function render(line, markup, tags = {}) {
  if (!MARKUPS.includes(check.string(markup, "the markup"))) {
    throw new RangeError(`the markup must be one of ${MARKUPS.join(", ")}, but is ${markup}`);
  }
  const patterns = Object.entries(check.record(tags, "the tags")).flat();
  const spans = check.array(check.record(line, "the line").spans, "the spans", check.record);
  const words = spans.map((span) => [
    check.string(span.name, "a span's name"),
    ...check.array(span.arguments, "a span's arguments", check.string),
  ]);
  const numbers = spans.flatMap(({ start, end, depth }, i) => [words[i].length, start, end, depth]);
  return Styles.render(
    check.string(line.text, "the line's text"),
    MARKUPS.indexOf(markup),
    check.array(patterns, "the tags", check.string),
    words.flat(),
    Int32Array.from(check.array(numbers, "a span's positions", check.int)),
  );
}
