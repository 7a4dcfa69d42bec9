import element from "crelt";
import { ask } from "#dialogs.js";
import { button, byId, refill } from "#dom.js";
import { Editor } from "#editor.js";
import { listProblems } from "#problems.js";
import { isFileName, isSource, isTranscript, namesOf } from "#project.js";

/** The list of files, the editor and the problems. */
export class WritingSide {
  /** The name of the file that is open. */
  file = "";

  /** @type {Files} */
  #files = {};
  /** @type {Problem[]} */
  #problems = [];
  /** What the list of files shows, which few keystrokes change. */
  #listed = "";
  #editor = new Editor((text) => this.#change({ ...this.#files, [this.file]: text }));
  #onChange;
  #onOpen;

  /**
   * @param {(files: Files) => void} onChange
   * @param {() => void} onOpen called when another file is shown
   */
  constructor(onChange, onOpen) {
    this.#onChange = onChange;
    this.#onOpen = onOpen;
    byId("new-file").onclick = () => this.#create();
    byId("rename-file").onclick = () => this.#rename();
    byId("delete-file").onclick = () => this.#delete();
  }

  /**
   * Shows another project.
   * @param {Files} files
   * @param {string} file
   */
  load(files, file) {
    this.#editor.forgetFiles();
    this.#problems = [];
    this.file = file;
    this.update(files);
  }

  /**
   * Shows the project as it has been changed elsewhere.
   * @param {Files} files
   */
  update(files) {
    this.#files = files;
    this.#open(this.has(this.file) ? this.file : namesOf(files)[0]);
  }

  /** @param {string} file */
  has(file) {
    return Object.hasOwn(this.#files, file);
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.#problems = problems;
    this.#editor.mark(problems);
    listProblems(problems, (file, line, column) => this.goTo(file, line, column));
    this.#list();
  }

  /**
   * @param {string} file
   * @param {number} line
   */
  goTo(file, line, column = 1) {
    if (this.has(file)) {
      this.#open(file);
      this.#editor.goTo(line, column);
    }
  }

  /** @param {string} file */
  #open(file) {
    this.file = file;
    byId("file-name").textContent = file;
    byId("play-file").hidden = !isTranscript(file);
    this.#editor.show(file, this.#files[file]);
    this.#editor.mark(this.#problems);
    this.#list();
    this.#onOpen();
  }

  #list() {
    const faulty = new Set(this.#problems.map(({ file, severity }) => `${severity} ${file}`));
    const rows = namesOf(this.#files).map((name) => ({
      name,
      worst: ["error", "warning"].find((severity) => faulty.has(`${severity} ${name}`)) ?? null,
    }));
    const listed = JSON.stringify([this.file, rows]);
    if (listed === this.#listed) {
      return;
    }
    this.#listed = listed;
    byId("delete-file").hidden = rows.length === 1;
    const items = rows.map(({ name, worst }) =>
      button(name, () => this.#open(name), {
        class: isSource(name) ? worst : "transcript",
        "aria-current": String(name === this.file),
        "aria-description": worst && `has a${worst === "error" ? "n" : ""} ${worst}`,
        "data-key": name,
      }),
    );
    refill(
      byId("file-list"),
      items.map((item) => element("li", item)),
    );
  }

  /** @param {Files} files */
  #change(files) {
    this.#files = files;
    this.#onChange(files);
  }

  async #create() {
    const text = "Name it for something that people say, such as bye. That is its concept.";
    const name = await this.#askName({ title: "New file", text, agree: "Create" }, "");
    if (name) {
      this.#change({ ...this.#files, [name]: "" });
      this.goTo(name, 1);
    }
  }

  async #rename() {
    const old = this.file;
    const name = await this.#askName({ title: `Rename ${old}`, agree: "Rename" }, old);
    if (name && this.has(old)) {
      const { [old]: text, ...others } = this.#files;
      this.#change({ ...others, [name]: text });
      this.#open(name);
    }
  }

  async #delete() {
    const name = this.file;
    const question = { title: `Delete ${name}?`, text: "This cannot be undone.", agree: "Delete" };
    if ((await ask(question)) !== null) {
      const others = Object.entries(this.#files).filter(([each]) => each !== name);
      this.#change(Object.fromEntries(others));
      this.update(this.#files);
    }
  }

  /**
   * @param {{ title: string, text?: string, agree: string }} question
   * @param {string} old
   */
  async #askName(question, old) {
    const whole = (/** @type {string} */ typed) =>
      (isSource(typed) || isTranscript(typed) ? typed : `${typed}.txt`).normalize();
    const objection = (/** @type {string} */ typed) => {
      const name = whole(typed);
      if (!isFileName(name) || /[<>:"|?*]/.test(name)) {
        return 'A name cannot be empty, start with a dot, or hold any of \\ < > : " | ? *';
      }
      // On Windows and on a Mac, names that differ only in case are one file.
      const twin = Object.keys(this.#files).find(
        (each) => each !== old && each.toLowerCase() === name.toLowerCase(),
      );
      return twin ? `There is already a file called ${twin}.` : "";
    };
    const typed = await ask({ ...question, answer: old, objection });
    return typed && whole(typed);
  }
}
