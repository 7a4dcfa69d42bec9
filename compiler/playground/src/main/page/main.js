// Joins the two sides to the open project, and opens the first one.
import { Refusal, ask, closeNotice, tellFailure } from "#dialogs.js";
import { byId, dialogById, embedded, inputById } from "#dom.js";
import { download, downloadFolder, projectIn } from "#folders.js";
import { forgetLink, hasLink, projectInLink, share } from "#link.js";
import { OpenProject } from "#open-project.js";
import { bytesOf } from "#packing.js";
import { PlayingSide } from "#playing-side.js";
import { showProjects } from "#project-list.js";
import { edition, samples } from "#samples.js";
import { Bookmark, Slot } from "#storage.js";
import { WritingSide } from "#writing-side.js";

const FIRST_FILES = {
  "hello.txt": "// Each line is one way to say hello.\nGood morning.\nYou again.\n",
  "cast.txt": '@actor finn "Finn"\n',
};

addEventListener("unhandledrejection", (event) => {
  tellFailure(event.reason);
  if (event.reason instanceof Refusal) {
    event.preventDefault();
  }
});

const bookmark = new Bookmark(edition);
/** The key of the sample that is open, if one is. */
let sample = "";

const current = new OpenProject((files) => {
  writing.update(files);
  playing.edit(files);
});
const writing = new WritingSide((files) => {
  playing.edit(files);
  keep({ files });
}, markPlace);
const playing = new PlayingSide(
  {
    has: (file) => writing.has(file),
    goTo(file, line) {
      showSide("write");
      writing.goTo(file, line);
    },
  },
  (problems) => writing.showProblems(problems),
);

function markPlace() {
  bookmark.write({ id: current.slot.id, sample, file: writing.file });
}

/** @param {Partial<Project>} change */
function keep(change) {
  const { id } = current.slot;
  current.keep(change);
  if (current.slot.id !== id) {
    markPlace();
  }
}

/**
 * Returns whether it was opened.
 * @param {Project} project
 * @param {{ slot?: Slot, key?: string, file?: string }} origin
 */
async function open(project, { slot = new Slot(), key = "", file = "" } = {}) {
  if (!(await current.mayLeave())) {
    return false;
  }
  closeNotice();
  sample = key;
  current.replace({ name: project.name, files: project.files }, slot);
  writing.load(project.files, file);
  playing.restart(project.files);
  return true;
}

/** @param {import("#storage.js").Place} place */
async function openPlace({ id, sample: key, file }) {
  const slot = new Slot(id);
  const kept = id ? slot.read() : null;
  const given = samples.find((each) => each.key === key) ?? samples[0];
  const opening = kept
    ? open(kept, { slot, file })
    : open(given, { key: given.key, file: file ?? given.file });
  if (await opening) {
    forgetLink();
  }
}

async function openLink() {
  const { project, file } = await projectInLink();
  await open(project, { file });
}

/** @param {Project} project */
async function openAsNew(project) {
  if (await open(project)) {
    keep({});
  }
}

/** @param {string} side */
function showSide(side) {
  document.body.dataset.side = side;
  for (const each of ["write", "play"]) {
    byId(`show-${each}`).setAttribute("aria-pressed", String(each === side));
  }
}

/**
 * @param {string} buttonId
 * @param {string} inputId
 */
function opensFiles(buttonId, inputId) {
  const input = inputById(inputId);
  byId(buttonId).onclick = () => input.click();
  input.onchange = async () => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    dialogById("projects").close();
    if (chosen.length > 0) {
      await openAsNew(await projectIn(chosen));
    }
  };
}

opensFiles("open-folder", "folder-input");
opensFiles("open-files", "files-input");
byId("show-write").onclick = () => showSide("write");
byId("show-play").onclick = () => showSide("play");
byId("close-notice").onclick = closeNotice;
byId("download").onclick = () => downloadFolder(current.project);
byId("share").onclick = () => share(current.project, writing.file);
byId("project-name").oninput = () => keep({ name: inputById("project-name").value });
byId("show-projects").onclick = () =>
  showProjects(openPlace, (id) => id === current.slot.id && current.noteDeletion());
byId("show-help").onclick = () => {
  byId("notice-list").textContent = embedded("notices").join(`\n\n${"─".repeat(40)}\n\n`);
  dialogById("help").showModal();
};
byId("play-file").onclick = () => {
  showSide("play");
  return playing.play(writing.file);
};
byId("new-project").onclick = async () => {
  const name = await ask({ title: "New project", agree: "Create", answer: "my story" });
  if (name) {
    dialogById("projects").close();
    await openAsNew({ name, files: FIRST_FILES });
    writing.goTo("hello.txt", 2);
  }
};
byId("download-tables").onclick = async () => {
  dialogById("help").close();
  const tables = await playing.tables();
  if (!tables) {
    throw new Refusal("There are no tables until the errors are mended.");
  }
  download(current.project, "narc", new Blob([bytesOf(tables)]));
};
addEventListener("hashchange", () => hasLink() && openLink());

try {
  await (hasLink() ? openLink() : openPlace(bookmark.read()));
} catch (error) {
  await openPlace(bookmark.read());
  tellFailure(error);
}
