// What a project may hold. Links and folders both come through here.
import { Refusal } from "#dialogs.js";

export const MOST_BYTES = 16 << 20;
export const MOST_FILES = 5000;
export const TOO_LARGE = `the playground takes up to ${MOST_BYTES >> 20} MB of text, in up to ${MOST_FILES} files`;

/** @param {string} name */
export function isSource(name) {
  return /\.txt$/i.test(name);
}

/** @param {string} name */
export function isTranscript(name) {
  return /\.play$/i.test(name);
}

/**
 * Whether narc would read a file at this path in a folder. It skips hidden files, and Word's locks.
 * @param {string} name
 */
export function isRead(name) {
  return (isSource(name) || isTranscript(name)) && !/(^|\/)(\.|~\$)/.test(name);
}

/**
 * Whether a project can hold a file of this name, which cannot lead out of its folder.
 * @param {string} name
 */
export function isFileName(name) {
  return isRead(name) && !/^\/|\/\/|^\w:|[\\\p{Cc}]/u.test(name);
}

/**
 * Returns the names, with the source before the transcripts, and folders after the files beside them.
 * @param {Files} files
 */
export function namesOf(files) {
  const rank = (/** @type {string} */ name) =>
    (isTranscript(name) ? 2 : 0) + (name.includes("/") ? 1 : 0);
  return Object.keys(files).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

/**
 * Returns the project in some data from outside, or throws a Refusal that says what is wrong.
 * @param {any} data
 * @returns {Project}
 */
export function projectFrom(data) {
  const entries = Object.entries(data?.files ?? {});
  if (typeof data?.name !== "string" || entries.length === 0) {
    throw new Refusal("it holds no project");
  }
  if (entries.length > MOST_FILES) {
    throw new Refusal(TOO_LARGE);
  }
  for (const [name, text] of entries) {
    if (!isFileName(name) || typeof text !== "string") {
      throw new Refusal(`a project cannot hold the file “${name.slice(0, 100)}”`);
    }
  }
  return { name: data.name.slice(0, 60), files: Object.fromEntries(entries) };
}
