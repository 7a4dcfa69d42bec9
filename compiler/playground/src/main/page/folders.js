// Projects as files on the writer's computer: a folder, some files or a zip in, and a zip out.
import "jszip";
import { Refusal } from "#dialogs.js";
import { MOST_BYTES, MOST_FILES, TOO_LARGE, isRead, isSource, projectFrom } from "#project.js";

/** @typedef {{ path: string, read: (mostBytes: number) => Promise<Blob> }} Entry */

/**
 * Returns the project in what the writer chose, or throws a Refusal.
 * @param {File[]} chosen
 */
export async function projectIn(chosen) {
  const [first] = chosen;
  const isZip = chosen.length === 1 && !first.webkitRelativePath && /\.zip$/i.test(first.name);
  const title = first.webkitRelativePath.split("/")[0] || first.name;
  try {
    const entries = isZip ? await entriesOfZip(first) : chosen.map(entryOf);
    const files = await read(withoutTopFolder(entries).filter(({ path }) => isRead(path)));
    if (!Object.keys(files).some(isSource)) {
      throw new Refusal("it holds no .txt files");
    }
    return projectFrom({ name: title.replace(/\.(zip|txt|play)$/i, ""), files });
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "it is damaged, or cannot be read";
    throw new Refusal(`“${title}” cannot be opened: ${cause}.`);
  }
}

/**
 * @param {File} file
 * @returns {Entry}
 */
function entryOf(file) {
  return { path: file.webkitRelativePath || file.name, read: async () => file };
}

/**
 * @param {File} file
 * @returns {Promise<Entry[]>}
 */
async function entriesOfZip(file) {
  return Object.values((await JSZip.loadAsync(file)).files)
    .filter(({ name }) => !name.startsWith("__MACOSX/"))
    .map((entry) => ({
      // Windows PowerShell writes zips with its own slashes.
      path: entry.name.replaceAll("\\", "/"),
      read: (mostBytes) => inflate(entry, mostBytes),
    }));
}

/**
 * Stops once it has more than the most bytes, since a small zip can hold a vast file.
 * @param {ZipEntry} entry
 * @param {number} mostBytes
 * @returns {Promise<Blob>}
 */
function inflate(entry, mostBytes) {
  return new Promise((resolve, reject) => {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    let size = 0;
    const stream = entry.internalStream("uint8array");
    stream.on("data", (chunk) => {
      size += chunk.length;
      if (size > mostBytes) {
        stream.pause();
        reject(new Refusal(TOO_LARGE));
      } else {
        chunks.push(chunk);
      }
    });
    stream.on("error", reject).on("end", () => resolve(new Blob(chunks)));
    stream.resume();
  });
}

/** @param {Entry[]} entries */
function withoutTopFolder(entries) {
  const top = `${entries[0]?.path.split("/")[0]}/`;
  return entries.every(({ path }) => path.startsWith(top))
    ? entries.map((entry) => ({ ...entry, path: entry.path.slice(top.length) }))
    : entries;
}

/** @param {Entry[]} entries */
async function read(entries) {
  /** @type {Files} */
  const files = {};
  let room = MOST_BYTES;
  for (const entry of entries) {
    const contents = await entry.read(room);
    room -= contents.size;
    if (room < 0 || entries.length > MOST_FILES) {
      throw new Refusal(TOO_LARGE);
    }
    files[entry.path.normalize()] = decode(entry.path, await contents.arrayBuffer());
  }
  return files;
}

/**
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
function decode(path, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // A zero is a sign of UTF-16.
    if (!text.includes("\0")) {
      return text;
    }
  } catch {
    // The refusal below is for both.
  }
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  const line = lines.findIndex((each) => each.includes("\0") || each.includes("\uFFFD")) + 1;
  throw new Refusal(
    `${path}:${line} is not UTF-8 text. Open it in your editor, choose Save As, and pick the encoding UTF-8`,
  );
}

/** @param {Project} project */
export async function downloadFolder(project) {
  const zip = new JSZip();
  for (const [name, text] of Object.entries(project.files)) {
    zip.file(`${folderName(project)}/${name}`, text);
  }
  download(project, "zip", await zip.generateAsync({ type: "blob", compression: "DEFLATE" }));
}

/**
 * @param {Project} project
 * @param {string} ending
 * @param {Blob} contents
 */
export function download(project, ending, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = `${folderName(project)}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Project} project */
function folderName({ name }) {
  return name.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, " ").trim() || "project";
}
