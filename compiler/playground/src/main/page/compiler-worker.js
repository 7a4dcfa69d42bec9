import { embedded } from "#dom.js";
import { unpack } from "#packing.js";

/** A worker that has been at one request for longer is replaced, not waited for. */
const PATIENCE_MS = 2000;

const script = URL.createObjectURL(
  new Blob([(await unpack(embedded("worker"))) ?? ""], { type: "text/javascript" }),
);

/** The page's end of a worker that runs the compiler. */
export class CompilerWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (answer: any) => void, reject: (error: Error) => void, at: number }[]} */
  #waiting = [];
  /** What the worker has been given. @type {Files} */
  #files = {};

  get isBusy() {
    return this.#waiting.length > 0;
  }

  /** Forgets the project and its world. What was asked before is never answered. */
  reset() {
    if (!this.#worker || (this.isBusy && performance.now() - this.#waiting[0].at > PATIENCE_MS)) {
      this.#start();
    }
    this.#waiting = this.#waiting.map(({ at }) => ({ resolve() {}, reject() {}, at }));
    this.#files = {};
    this.#send(["reset"]);
  }

  #start() {
    this.#worker?.terminate();
    this.#waiting = [];
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data }) => {
      const request = this.#waiting.shift();
      if ("failure" in data) {
        request?.reject(new Error(data.failure));
      } else {
        request?.resolve(JSON.parse(data.json));
      }
    };
  }

  /**
   * Sends the files that differ from those that it has.
   * @param {Files} files
   */
  give(files) {
    for (const name of Object.keys(this.#files).filter((each) => !(each in files))) {
      this.ask("remove", name);
    }
    for (const name of Object.keys(files).filter((each) => files[each] !== this.#files[each])) {
      this.ask("put", name, files[name]);
    }
    this.#files = files;
  }

  /**
   * @template {keyof Requests} Method
   * @param {Method} method
   * @param {Parameters<Requests[Method]>} values
   * @returns {Promise<ReturnType<Requests[Method]>>}
   */
  ask(method, ...values) {
    return this.#send([method, ...values]);
  }

  /** @param {unknown[]} request */
  #send(request) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, at: performance.now() });
      this.#worker?.postMessage(request);
    });
  }
}
