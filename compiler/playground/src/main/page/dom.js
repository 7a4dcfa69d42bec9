// Helpers for the document. Elements are made by crelt, to which a string is always text.
import element from "crelt";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Returns what the build or `narc playground` put in the page.
 * @param {string} name
 */
export function embedded(name) {
  return JSON.parse(byId(`${name}-data`).textContent ?? "");
}

/**
 * @param {string | Node | (string | Node)[]} content
 * @param {() => unknown} onclick
 * @param {Record<string, string | boolean | null>} [attributes]
 */
export function button(content, onclick, attributes) {
  return element("button", { type: "button", onclick, ...attributes }, content);
}

/**
 * Fills an element anew. If the focus was in it, it goes to what has the same `data-key`.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function refill(parent, children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...children);
  if (key) {
    /** @type {HTMLElement | null} */
    const successor = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
    successor?.focus({ preventScroll: true });
  }
}

/**
 * Returns a message in which what stands between backticks is code.
 * @param {string} message
 */
export function withCode(message) {
  return message.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", part) : part));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
