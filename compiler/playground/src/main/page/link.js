// A link holds a whole project after its `#`, which a browser sends to no server.
import { Refusal, ask, tell } from "#dialogs.js";
import { pack, unpack } from "#packing.js";
import { MOST_BYTES, TOO_LARGE, projectFrom } from "#project.js";

const VERSION = "1";
const FORM = /^#narc(\d+)=(.*)$/s;
/** Firefox opens no address longer than a mebibyte. */
const LONGEST = 1_000_000;
/** Chat and mail programs often cut a link that is longer. */
const LONGEST_SURE = 2000;

export function hasLink() {
  return FORM.test(location.hash);
}

/** Takes the project out of the address, where a reload would put it in place of later work. */
export function forgetLink() {
  if (hasLink()) {
    history.replaceState(null, "", pageAddress());
  }
}

function pageAddress() {
  return location.href.split("#")[0];
}

export async function projectInLink() {
  const [, version, packed] = FORM.exec(location.hash) ?? [];
  try {
    if (version !== VERSION) {
      throw new Refusal("a later playground made it");
    }
    const json = await unpack(packed, MOST_BYTES);
    if (json === null) {
      throw new Refusal(TOO_LARGE);
    }
    const data = JSON.parse(json);
    return { project: projectFrom(data), file: typeof data.file === "string" ? data.file : "" };
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : "it was cut short or changed on its way";
    throw new Refusal(`The link cannot be opened: ${cause}.`);
  }
}

/**
 * @param {Project} project
 * @param {string} file the one that the link opens on
 */
export async function share({ name, files }, file) {
  const json = JSON.stringify({ name, files, file });
  const link = `${pageAddress()}#narc${VERSION}=${await pack(json)}`;
  if (link.length > LONGEST || new Blob([json]).size > MOST_BYTES) {
    throw new Refusal("This project is too large for a link. Download it, and send the zip.");
  }
  const remarks = [
    "The link holds a copy of all your files as they are now. Later edits do not change it.",
    link.length > LONGEST_SURE
      ? `It is ${link.length.toLocaleString("en")} characters long, so if a chat program cuts it, download the project and send that.`
      : "",
    location.protocol === "file:"
      ? "This page is a file on your computer, so whoever gets the link must put the part from # onwards after the address of their own playground."
      : "",
  ];
  const question = { title: "Share by a link", text: remarks.join(" "), agree: "Copy" };
  if ((await ask({ ...question, answer: link })) !== null) {
    await copy(link);
  }
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    tell("The link is copied.");
  } catch {
    const text = "This browser does not let the page copy it. Press Ctrl-C.";
    await ask({ title: "Share by a link", text, agree: "Done", answer: link });
  }
}
