// What both pages do to get going.
import { Tables } from "narc-runtime";

/** After the tab has been hidden, the game goes on from where it was. */
const LONGEST_FRAME = 100;

export async function fetchTables(name) {
  const file = await (await fetch(name)).arrayBuffer();
  return Tables.load(new Uint8Array(file));
}

/** Calls a function in each frame, with the milliseconds since the last. */
export function eachFrame(step) {
  let before;
  requestAnimationFrame(function frame(time) {
    // narc counts whole milliseconds. Rounding the clock, and not each step, loses none.
    const now = Math.floor(time);
    step(Math.min(now - (before ?? now), LONGEST_FRAME));
    before = now;
    requestAnimationFrame(frame);
  });
}
