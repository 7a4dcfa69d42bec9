import element from "crelt";
import { ask } from "#dialogs.js";
import { button, byId, refill } from "#dom.js";
import { row } from "#row.js";
import { forgetHues, hueOf } from "#speech.js";

/** The heading for the events that each command brings about. */
const HEADINGS = { talk: "Talk", do: "Exchange", say: "Say", signal: "Signal" };

/**
 * @param {string} label
 * @param {[text: string, value: string][]} choices
 * @param {string} [chosen]
 */
function list(label, choices, chosen) {
  const options = choices.map(([text, value]) => new Option(text, value, false, value === chosen));
  const attributes = { "aria-label": label, "data-key": label };
  return /** @type {HTMLSelectElement} */ (element("select", attributes, options));
}

/** @param {string} text */
function quoted(text) {
  return `"${text.replace(/["“”„\\]/g, "\\$&")}"`;
}

/** The cast, its tags and the project's events. Each control runs a command of the REPL. */
export class Controls {
  /** @type {Cast | undefined} */
  #cast;
  /** @type {Names} */
  #names = { events: [], tags: [] };
  #speaker = "";
  #listener = "player";
  /** The place whose tags are shown beside the speaker's. */
  #surroundings = "world";
  /** What the writer has put in the fields of events. @type {Map<string, string>} */
  #entered = new Map();
  #run;

  /** @param {(command: string) => Promise<void>} run */
  constructor(run) {
    this.#run = run;
  }

  clear() {
    this.#cast = undefined;
    forgetHues();
    ["cast", "tags", "events"].forEach((id) => byId(id).replaceChildren());
  }

  /** @param {WorldReport} report */
  show({ cast, names }) {
    const before = String(this.#actors());
    this.#names = names ?? this.#names;
    this.#cast = cast ?? this.#cast;
    if (cast || names) {
      this.#showCast();
    }
    if (names || String(this.#actors()) !== before) {
      this.#showEvents();
    }
  }

  /** @returns {[text: string, value: string][]} */
  #actors() {
    return this.#cast?.actors.map(({ displayName, name }) => [displayName, name]) ?? [];
  }

  #showCast() {
    if (!this.#cast) {
      return;
    }
    const { actors, places, world } = this.#cast;
    const speaker =
      actors.find(({ name }) => name === this.#speaker) ??
      actors.find(({ name }) => name !== "player") ??
      actors[0];
    this.#speaker = speaker.name;
    const add = button("+ actor", () => this.#addActor(), { class: "quiet", "data-key": "+" });
    const chips = actors.map((actor) => this.#actor(actor));
    refill(byId("cast"), [row("Cast", chips, { after: [add, this.#listeners()] })]);

    const around = places.find(({ name }) => name === this.#surroundings) ?? world;
    const holders = list(
      "Whose tags",
      [world, ...places].map(({ name }) => [name, name]),
      around.name,
    );
    holders.onchange = () => {
      this.#surroundings = holders.value;
      this.#showCast();
    };
    refill(byId("tags"), [
      row(`Tags of ${speaker.name}`, this.#tags(speaker), { title: `${speaker.displayName} is` }),
      row(`Tags of ${around.name}`, this.#tags(around), {
        title: places.length > 0 ? holders : "World is",
      }),
    ]);
  }

  /** @param {Holder} actor */
  #actor({ name, displayName, place }) {
    const choose = () => {
      this.#speaker = name;
      this.#showCast();
    };
    return button(displayName, choose, {
      class: "actor",
      style: hueOf(name),
      title: place ? `${name}, in ${place}` : name,
      "aria-pressed": String(name === this.#speaker),
      "data-key": name,
    });
  }

  #listeners() {
    const others = this.#actors().filter(([, name]) => name !== this.#speaker);
    const listeners = list("Listener", [["nobody", ""], ...others], this.#listener);
    listeners.onchange = () => (this.#listener = listeners.value);
    return element("label", "speaks to ", listeners);
  }

  async #addActor() {
    const name = await ask({
      title: "New actor",
      text: "This one lasts until you restart. To keep an actor, declare it in a file, with @actor.",
      agree: "Add",
      answer: "",
      objection: (typed) => (/^\S+$/.test(typed) ? "" : "A name is one word, such as finn."),
    });
    if (name) {
      this.#speaker = name.toLowerCase();
      await this.#run(`actor ${name}`);
    }
  }

  /** @param {Holder} holder */
  #tags(holder) {
    const traits = new Map(this.#names.tags.map(({ name, trait }) => [name, trait]));
    return [...new Set([...traits.keys(), ...holder.tags])].map((tag) => {
      const held = holder.tags.includes(tag);
      return button(tag, () => this.#run(`${held ? "untag" : "tag"} ${holder.name} ${tag}`), {
        class: "tag",
        title: traits.get(tag) ? `one ${traits.get(tag)} at a time` : null,
        "aria-pressed": String(held),
        "data-key": `${holder.name} ${tag}`,
      });
    });
  }

  #showEvents() {
    const rows = Object.entries(HEADINGS).map(([command, heading]) => {
      const events = this.#names.events
        .filter((event) => event.command === command)
        .sort((a, b) => a.name.localeCompare(b.name));
      return row(
        heading,
        events.map((event) => this.#event(event)),
      );
    });
    refill(byId("events"), rows);
  }

  /** @param {NamedEvent} event */
  #event(event) {
    const fields = event.parameters.map((parameter) => this.#field(event, parameter));
    const run = () => this.#run(this.#command(event, fields));
    const start = button(event.name, run, { "data-key": event.name });
    return fields.length === 0 ? start : element("span", { class: "joined" }, start, fields);
  }

  /**
   * @param {NamedEvent} event
   * @param {Parameter} parameter
   */
  #field(event, { name, type, values }) {
    const label = `${name} of ${event.name}`;
    const words = type === "bool" ? ["true", "false"] : values;
    const plain = type === "actor" ? this.#actors() : words.map((word) => [word, word]);
    /** @type {[string, string][]} */
    const choices = plain.map(([text, value]) => [`${name} ${text}`, value]);
    const entered = this.#entered.get(label);
    let field;
    if (choices.length > 0) {
      field = list(label, choices, entered);
    } else {
      const attributes = { "aria-label": label, "data-key": label, placeholder: name, step: "any" };
      field = /** @type {HTMLInputElement} */ (element("input", { ...attributes, type }));
      field.value = entered ?? "";
    }
    field.title = name;
    field.oninput = () => this.#entered.set(label, field.value);
    return field;
  }

  /**
   * @param {NamedEvent} event
   * @param {{ value: string }[]} fields
   */
  #command({ command, name, parameters }, fields) {
    const hasListener =
      this.#listener !== this.#speaker && this.#actors().some(([, it]) => it === this.#listener);
    const to = hasListener && command !== "talk" ? [`to ${this.#listener}`] : [];
    const values = parameters.map((parameter, at) => {
      const { value } = fields[at];
      const spelt = parameter.type === "text" ? quoted(value) : value || "0";
      return command === "do" ? `about ${value}` : `${parameter.name}=${spelt}`;
    });
    return [command, this.#speaker, name, ...to, ...values].join(" ");
  }
}
