import element from "crelt";
import { button, byId } from "#dom.js";
import { styled } from "#speech.js";

/** What the player has been asked: a menu, the reply to an exchange, or a talk's picks. */
export class Prompts {
  #parent = byId("prompts");
  #countdown = element("span", { class: "countdown" });
  #deadline = -1;
  #run;

  /** @param {(command: string) => void} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {Prompt[]} prompts */
  show(prompts) {
    // The next Tab then leads to the next menu's first reply.
    if (this.#parent.contains(document.activeElement)) {
      this.#parent.focus();
    }
    this.#deadline = -1;
    this.#parent.replaceChildren(...prompts.flatMap((prompt) => this.#controls(prompt)));
  }

  /** @param {number} now */
  showTime(now) {
    const left = Math.ceil((this.#deadline - now) / 1000);
    this.#countdown.textContent = this.#deadline < 0 ? "" : `${left}s to answer`;
  }

  /** @param {Prompt} prompt */
  #controls(prompt) {
    switch (prompt.command) {
      case "choose":
        return this.#menu(prompt);
      case "pick":
        return this.#picks(prompt.picks);
      case "reply":
        return [
          element("span", `How do you take it from ${prompt.speaker}?`),
          ...prompt.outcomes.map((outcome) => this.#answer(outcome, `reply ${outcome}`)),
        ];
    }
  }

  /** @param {Menu} menu */
  #menu({ replies, deadline }) {
    this.#deadline = deadline;
    const answers = replies.map(({ label, available, chosen }, at) =>
      this.#answer(styled(label), `choose ${at + 1}`, {
        disabled: !available,
        class: chosen ? "chosen" : null,
      }),
    );
    const leave = this.#answer("Close the menu", "dismiss", { class: "quiet" });
    return [...answers, element("span", { class: "aside" }, this.#countdown, leave)];
  }

  /** @param {string[][]} picks */
  #picks(picks) {
    const lists = picks.map((fragments, at) => {
      const options = fragments.map((words) => new Option(words || "(no words)"));
      const list = element("select", { "aria-label": `Part ${at + 1} of the sentence` }, options);
      return /** @type {HTMLSelectElement} */ (list);
    });
    const say = () => this.#run(`pick ${lists.map((list) => list.selectedIndex + 1).join(" ")}`);
    return [...lists, button("Say it", say, { class: "primary" })];
  }

  /**
   * @param {string | Node} label
   * @param {string} command
   * @param {Record<string, string | boolean | null>} [attributes]
   */
  #answer(label, command, attributes) {
    return button(label, () => this.#run(command), { dir: "auto", ...attributes });
  }
}
