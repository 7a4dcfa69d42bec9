import { Controls } from "#controls.js";
import { button, byId, inputById, refill } from "#dom.js";
import { Log } from "#log.js";
import { isTranscript, namesOf } from "#project.js";
import { Prompts } from "#prompts.js";
import { row } from "#row.js";
import { Session } from "#session.js";

/** The world: what happens in it, and all the ways to make something happen. */
export class PlayingSide {
  /** @type {Files} */
  #files = {};
  #session;
  #log;
  #prompts = new Prompts((command) => this.#session.run(command));
  #controls = new Controls((command) => this.#session.run(command));

  /**
   * @param {ConstructorParameters<typeof Log>[0]} source
   * @param {(problems: Problem[]) => void} onProblems
   */
  constructor(source, onProblems) {
    this.#log = new Log(source);
    this.#session = new Session(onProblems, (report) => this.#show(report));
    byId("restart").onclick = () => this.restart(this.#files);
    byId("pause").onclick = () => {
      this.#session.isPaused = !this.#session.isPaused;
      byId("pause").textContent = this.#session.isPaused ? "Go on" : "Pause";
    };
    for (const each of document.querySelectorAll("[data-command]")) {
      const command = each.getAttribute("data-command") ?? "";
      each.addEventListener("click", () => this.#session.run(command));
    }
    this.#listenForCommands();
  }

  /** The arrow keys recall earlier commands, as in the REPL. */
  #listenForCommands() {
    const field = inputById("command");
    /** @type {string[]} */
    const earlier = [];
    let at = 0;
    byId("command-form").onsubmit = (event) => {
      event.preventDefault();
      if (field.value.trim()) {
        at = earlier.push(field.value);
        this.#session.run(field.value);
        field.value = "";
      }
    };
    field.onkeydown = (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (step) {
        event.preventDefault();
        at = Math.max(0, Math.min(at + step, earlier.length));
        field.value = earlier[at] ?? "";
      }
    };
  }

  /**
   * @param {Files} files
   * @param {number} [seed]
   */
  restart(files, seed) {
    this.#log.clear();
    this.#prompts.show([]);
    this.#controls.clear();
    this.#listTranscripts(files);
    return this.#session.restart(files, seed);
  }

  /** @param {Files} files */
  edit(files) {
    this.#listTranscripts(files);
    this.#session.edit(files);
  }

  /**
   * Runs a transcript's commands in a new world, with the dice where `narc test` has them.
   * @param {string} name
   */
  async play(name) {
    await this.restart(this.#files, 0);
    await this.#session.play(this.#files[name]);
  }

  tables() {
    return this.#session.tables();
  }

  /** @param {Files} files */
  #listTranscripts(files) {
    const [before, now] = [this.#files, files].map((each) => namesOf(each).filter(isTranscript));
    this.#files = files;
    if (String(before) !== String(now)) {
      const title = "Restart, and run this transcript's commands";
      const buttons = now.map((name) => button(name, () => this.play(name), { title }));
      refill(byId("transcripts"), [row("Transcript", buttons)]);
    }
  }

  /** @param {WorldReport} report */
  #show(report) {
    const { now, prompts, output } = report;
    byId("playing").dataset.world = now === undefined ? "none" : "running";
    if (prompts) {
      this.#prompts.show(prompts);
    }
    this.#prompts.showTime(now ?? 0);
    this.#controls.show(report);
    this.#log.add(output);
    const time = clockTime(now ?? 0);
    if (byId("clock").textContent !== time) {
      byId("clock").textContent = time;
    }
  }
}

/** @param {number} millis */
function clockTime(millis) {
  const seconds = Math.floor(millis / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] === 0 ? 1 : 0)
    .map((part, at) => String(part).padStart(at === 0 ? 1 : 2, "0"))
    .join(":");
}
