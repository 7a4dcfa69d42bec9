import element from "crelt";
import { button, byId, withCode } from "#dom.js";
import { spoken } from "#speech.js";

const MOST_ROWS = 1000;

/** All that has happened, with the last line as a subtitle. */
export class Log {
  #rows = byId("log");
  #followsEnd = true;
  #source;

  /** @param {{ has(file: string): boolean, goTo(file: string, line: number): void }} source */
  constructor(source) {
    this.#source = source;
    const rows = this.#rows;
    const stopsFollowing = () => rows.scrollHeight - rows.scrollTop - rows.clientHeight > 40;
    // Only the writer's own scrolling counts, and not that which a change of size brings about.
    let size = "";
    rows.onscroll = () => {
      if (size === `${rows.clientHeight}`) {
        this.#followsEnd = !stopsFollowing();
      }
    };
    new ResizeObserver(() => {
      size = `${rows.clientHeight}`;
      this.#follow();
    }).observe(rows);
  }

  clear() {
    this.#rows.replaceChildren();
    byId("subtitle").replaceChildren();
  }

  /** @param {Output[]} output */
  add(output) {
    if (output.length === 0) {
      return;
    }
    this.#rows.append(...output.slice(-MOST_ROWS).map((each) => this.#row(each)));
    while (this.#rows.childElementCount > MOST_ROWS) {
      this.#rows.firstChild?.remove();
    }
    this.#followsEnd ||= output.some(({ kind }) => kind === "command");
    this.#follow();
    const last = output.findLast((each) => each.kind === "speech");
    if (last) {
      byId("subtitle").replaceChildren(...spoken(last));
    }
  }

  #follow() {
    if (this.#followsEnd) {
      this.#rows.scrollTop = this.#rows.scrollHeight;
    }
  }

  /** @param {Output} output */
  #row(output) {
    if (output.kind === "speech") {
      return element(
        "p",
        { class: "speech" },
        spoken(output),
        " ",
        element("small", this.#withLinks(output.source)),
      );
    }
    const { kind, text } = output;
    if (kind === "error" || kind === "hint") {
      return element("p", { class: kind }, withCode(kind === "error" ? text.slice(1, -1) : text));
    }
    if (kind === "note") {
      const note = text.slice(1, -1);
      const verdict = note.startsWith("+ ") ? " fits" : "";
      return element("p", { class: kind + verdict }, this.#withLinks(note));
    }
    return element("p", { class: kind }, text);
  }

  /**
   * Makes a link of the file and line that a note names.
   * @param {string} note
   */
  #withLinks(note) {
    const found = /\.txt:(\d+)/i.exec(note);
    const head = found ? note.slice(0, found.index + ".txt".length) : "";
    // A file's name can have spaces, so each word is tried as its first.
    const starts = [...head.slice(0, 500).matchAll(/(?<=^| )\S/g)].map(({ index }) => index);
    const start = starts.find((each) => this.#source.has(head.slice(each)));
    if (!found || start === undefined) {
      return [note];
    }
    const end = found.index + found[0].length;
    const goTo = () => this.#source.goTo(head.slice(start), Number(found[1]));
    const link = button(note.slice(start, end), goTo, { class: "link" });
    return [note.slice(0, start), link, note.slice(end)];
  }
}
