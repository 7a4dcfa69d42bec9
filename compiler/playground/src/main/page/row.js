import element from "crelt";
import { button } from "#dom.js";

/** A longer row is folded, so that it does not push the others out of sight. */
const LONGEST_UNFOLDED = 16;
const SHOWN_WHEN_FOLDED = 8;

/** The headings of the long rows that the writer has unfolded. @type {Set<string>} */
const unfolded = new Set();

/**
 * Returns some controls beside a heading. One that is switched on is never folded away.
 * @param {string} heading
 * @param {HTMLElement[]} controls
 * @param {object} [extras]
 * @param {string | HTMLElement} [extras.title] what to show in place of the heading
 * @param {HTMLElement[]} [extras.after]
 */
export function row(heading, controls, { title = heading, after = [] } = {}) {
  const isLong = controls.length > LONGEST_UNFOLDED;
  const toggle = button("", fold, {
    class: "quiet",
    hidden: !isLong,
    "data-key": `fold ${heading}`,
  });

  function show() {
    const isFolded = isLong && !unfolded.has(heading);
    toggle.textContent = isFolded ? `all ${controls.length}…` : "fewer";
    controls.forEach((control, at) => {
      const isOn = control.getAttribute("aria-pressed") === "true";
      control.hidden = isFolded && at >= SHOWN_WHEN_FOLDED && !isOn;
    });
  }

  function fold() {
    if (!unfolded.delete(heading)) {
      unfolded.add(heading);
    }
    show();
  }

  show();
  return element(
    "div",
    { class: "row", role: "group", "aria-label": heading, hidden: controls.length === 0 },
    element("h3", title),
    element("div", controls, toggle, after),
  );
}
