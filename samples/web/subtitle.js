// Brings a line's words up one by one, and holds at its pauses.
import { wordsOf } from "./log.js";

const MILLIS_A_LETTER = 30;

export class Subtitle {
  /** Each word, and how long after the start of the line it is due. */
  #words = [];
  #length = 0;

  constructor(line) {
    this.element = wordsOf(line);
    this.#time(this.element);
  }

  /** Words that are still to come keep their room, so that the text does not jump. */
  showUpTo(millis) {
    for (const { word, due } of this.#words) {
      word.classList.toggle("unsaid", millis < due);
    }
  }

  #time(node) {
    if (node instanceof Text) {
      node.replaceWith(...node.data.split(/(?= )/).map((text) => this.#add(text)));
    } else {
      this.#length += Number(node.dataset.pause ?? 0);
      [...node.childNodes].forEach((child) => this.#time(child));
    }
  }

  #add(text) {
    const word = Object.assign(document.createElement("span"), { textContent: text });
    this.#words.push({ word, due: this.#length });
    this.#length += MILLIS_A_LETTER * text.length;
    return word;
  }
}
