// Keeps projects in the browser, each under a key of its own, so that opening one harms no other.

const PREFIX = "narc-playground/1/";
const PROJECT = `${PREFIX}project/`;

/**
 * Runs something that fails where the browser forbids storage, or has no more room.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A project's place in storage. It has none until it is first written. */
export class Slot {
  /** What this tab last read or wrote there. @type {string | null} */
  #known = null;

  constructor(id = "") {
    this.id = id;
  }

  /** @returns {(Project & { changed: number }) | null} */
  read() {
    return attempt(() => {
      const stored = localStorage.getItem(PROJECT + this.id);
      const { name, files, changed } = JSON.parse(stored ?? "");
      this.#known = stored;
      return files ? { name, files, changed } : null;
    });
  }

  /**
   * Never writes over what this tab has not seen: if another tab has, this one moves to a new place.
   * @param {Project} project
   * @returns {"kept" | "copied" | "failed"}
   */
  write({ name, files }) {
    const stored = JSON.stringify({ name, files, changed: Date.now() });
    const outcome = attempt(() => {
      const there = localStorage.getItem(PROJECT + this.id);
      const overtaken = there !== null && there !== this.#known;
      const id =
        this.id && !overtaken ? this.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
      localStorage.setItem(PROJECT + id, stored);
      this.id = id;
      this.#known = stored;
      return overtaken ? "copied" : "kept";
    });
    return outcome ?? "failed";
  }

  delete() {
    attempt(() => localStorage.removeItem(PROJECT + this.id));
  }

  /** @param {StorageEvent} event which tells of what another tab did */
  isTouchedBy({ key }) {
    return this.id !== "" && (key === null || key === PROJECT + this.id);
  }
}

/** Returns the projects that are kept, with the latest first. */
export function keptProjects() {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PROJECT))
    .flatMap((key) => {
      const id = key.slice(PROJECT.length);
      const project = new Slot(id).read();
      return project ? [{ ...project, id }] : [];
    })
    .sort((a, b) => b.changed - a.changed);
}

/** @typedef {{ id?: string, sample?: string, file?: string }} Place */

/**
 * Remembers where the writer was. A tab goes back to its own place, and a new one to the last edit.
 * Pages that hold different projects remember apart, so a new edition opens as itself.
 */
export class Bookmark {
  #key;

  /** @param {string} edition */
  constructor(edition) {
    this.#key = `${PREFIX}place/${edition}`;
  }

  /** @returns {Place} */
  read() {
    const stored = () => sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
    return attempt(() => JSON.parse(stored() ?? "")) ?? {};
  }

  /** @param {Place} place */
  write(place) {
    attempt(() => sessionStorage.setItem(this.#key, JSON.stringify(place)));
    if (place.id) {
      attempt(() => localStorage.setItem(this.#key, JSON.stringify(place)));
    }
  }
}
