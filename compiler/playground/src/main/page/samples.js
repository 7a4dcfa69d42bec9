// The projects that come with the page: the one that `narc playground` put in it, and the samples.
import { embedded } from "#dom.js";

/** @type {(Project & { edition: string }) | null} */
const own = embedded("project");
/** @type {Record<string, Files>} */
const texts = embedded("samples");

/** Each sample's name, its first file, and what it shows. */
const SAMPLES = [
  ["welcome", "hello.txt", "A ferry, two people and a goose. Start here."],
  ["town", "town.txt", "Greetings and gossip, in a port that the sea has left."],
  ["squad", "squad.txt", "Three companions who banter, interrupt and call out."],
  ["hub", "office.txt", "Menus, a shop, and a story that is told across many runs."],
  ["inquest", "inquest.txt", "A talk in which you build each sentence from parts."],
  ["tavern", "tavern.txt", "People with wants of their own. Play helping.play to begin."],
  ["market", "market.txt", "Scenes at stalls. Play tour.play to lay the market out."],
];

/** @type {(Project & { key: string, file: string, about: string })[]} */
export const samples = [
  ...(own
    ? [{ ...own, key: "own", file: "", about: "The project that this page came with." }]
    : []),
  ...SAMPLES.map(([name, file, about]) => ({ key: name, name, file, about, files: texts[name] })),
];

/** It differs between pages that came with different texts. */
export const edition = own?.edition ?? "";
