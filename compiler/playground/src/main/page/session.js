import { CompilerWorker } from "#compiler-worker.js";
import { isSource } from "#project.js";

/** The world takes an edit once typing has paused, and not at each half of a word. */
const REFRESH_AFTER_MS = 300;
const PROVE_AFTER_MS = 1000;
const TICK_MS = 100;

/** Keeps a project checked and its world running. */
export class Session {
  isPaused = false;

  #worker = new CompilerWorker();
  /** Proofs can take long, so they have a worker of their own. */
  #prover = new CompilerWorker();
  /** Each edit makes a new object, so an answer can tell whether it is late. @type {Files} */
  #sources = {};
  #isChecking = false;
  #timers = [0];
  #lastTick = performance.now();
  #onProblems;
  #onReport;

  /**
   * @param {(problems: Problem[]) => void} onProblems
   * @param {(report: WorldReport) => void} onReport
   */
  constructor(onProblems, onReport) {
    this.#onProblems = onProblems;
    this.#onReport = onReport;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Files} files */
  async restart(files, seed = Math.floor(Math.random() * 10_000)) {
    this.#worker.reset();
    this.#isChecking = false;
    this.edit(files);
    this.#onReport(await this.#worker.ask("restart", seed));
  }

  /** @param {Files} files */
  edit(files) {
    this.#sources = Object.fromEntries(Object.entries(files).filter(([name]) => isSource(name)));
    this.#timers.forEach((timer) => clearTimeout(timer));
    if (!this.#isChecking) {
      this.#check();
    }
  }

  /** Edits that come during a check are checked together after it. */
  async #check() {
    const sources = this.#sources;
    this.#isChecking = true;
    const problems = await this.#current()
      .ask("check")
      .finally(() => (this.#isChecking = false));
    if (sources !== this.#sources) {
      this.#check();
      return;
    }
    this.#onProblems(problems);
    if (!problems.some(({ severity }) => severity === "error")) {
      this.#timers = [
        setTimeout(() => this.#refresh(), REFRESH_AFTER_MS),
        setTimeout(() => this.#prove(), PROVE_AFTER_MS),
      ];
    }
  }

  /** Returns the worker, with every edit so far. */
  #current() {
    this.#worker.give(this.#sources);
    return this.#worker;
  }

  async #refresh() {
    this.#onReport(await this.#current().ask("refresh"));
  }

  async #prove() {
    const sources = this.#sources;
    this.#prover.reset();
    this.#prover.give(sources);
    const problems = await this.#prover.ask("prove");
    if (sources === this.#sources) {
      this.#onProblems(problems);
    }
  }

  /** @param {string} command */
  async run(command) {
    this.#onReport(await this.#current().ask("run", command));
  }

  /** @param {string} transcript */
  async play(transcript) {
    this.#onReport(await this.#current().ask("play", transcript));
  }

  /** Returns a `.narc` file in base 64, or "" if the project has errors. */
  tables() {
    return this.#current().ask("tables");
  }

  /** Game time follows the clock, but does not make up for a hidden tab or a busy worker. */
  async #tick() {
    const now = performance.now();
    const millis = Math.min(Math.round(now - this.#lastTick), 3 * TICK_MS);
    this.#lastTick = now;
    if (!this.isPaused && !document.hidden && !this.#worker.isBusy) {
      this.#onReport(await this.#worker.ask("pass", millis));
    }
  }
}
