// A spoken line as elements.
import element from "crelt";

const BUILT_IN = ["i", "b"];

/** @type {Map<string, number>} */
const hues = new Map();

/** Lets another project's cast have the first colours, which are the furthest apart. */
export function forgetHues() {
  hues.clear();
}

/**
 * Returns the style that gives an actor a colour. Each is a golden angle from the one before.
 * @param {string} actor
 */
export function hueOf(actor) {
  if (!hues.has(actor)) {
    hues.set(actor, (250 + 137.5 * hues.size) % 360);
  }
  return `--hue: ${hues.get(actor)}`;
}

/** @param {Speech} speech */
export function spoken({ actor, speaker, line }) {
  return [element("b", { class: "speaker", style: hueOf(actor) }, speaker), " ", styled(line)];
}

/**
 * Returns a line's words, in pieces that each have one set of styles. Only a game knows how a
 * project's own styles look, so they are underlined and named. Each piece has the length of the
 * pauses before it, by which the style sheet holds it back in a subtitle.
 * @param {StyledLine} line
 */
export function styled({ text, spans }) {
  const edges = spans.flatMap(({ start, end }) => [start, end]);
  const starts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  let paused = 0;
  const pieces = starts.map((from, at) => {
    const cues = spans.filter(({ start, end }) => start === from && end === from);
    const around = spans.filter(({ start, end }) => start <= from && from < end);
    const own = around.filter(({ name }) => !BUILT_IN.includes(name));
    paused += cues.reduce(
      (sum, cue) => sum + (cue.name === "pause" ? Number(cue.arguments[0]) : 0),
      0,
    );
    const attributes = {
      class: around
        .map(({ name }) => (BUILT_IN.includes(name) ? `in-${name}` : "in-own"))
        .join(" "),
      title: own.map(nameOf).join(", ") || null,
      style: `--paused: ${paused}ms`,
    };
    const marks = cues.map((cue) => element("span", { "data-cue": nameOf(cue) }));
    return element("span", attributes, marks, text.slice(from, starts[at + 1]));
  });
  return element("span", { class: "words", dir: "auto" }, pieces);
}

/** @param {StyledLine["spans"][number]} span */
function nameOf(span) {
  return [span.name, ...span.arguments].join(" ") + (span.name === "pause" ? "ms" : "");
}
