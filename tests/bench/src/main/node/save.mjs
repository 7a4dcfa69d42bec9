// Says lines in Node, and then times saving and restoring. SavePlayer.java describes the last three
// arguments and the output.
//
//     node save.mjs PACKAGE CLOCK TABLES EDITED REQUESTS
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const PHASE_NANOS = 1e9;
const LEAST_CALLS = 3;
const FRAME_MILLIS = 16;

const [entry, clock, tablesFile, editedFile, requestsFile] = process.argv.slice(2);
const { Tables, World } = await import(entry);
const now = createRequire(import.meta.url)(clock);

function measure(name, call) {
  for (const end = now() + PHASE_NANOS; now() < end;) {
    call();
  }
  const nanos = [];
  for (const end = now() + PHASE_NANOS; nanos.length < LEAST_CALLS || now() < end;) {
    const start = now();
    call();
    nanos.push(now() - start);
  }
  console.log(`${name} ${nanos.join(" ")}`);
}

const tables = Tables.load(readFileSync(tablesFile));
const edited = Tables.load(readFileSync(editedFile));
const world = World.create(tables, 1);
for (const request of readFileSync(requestsFile, "utf8").trimEnd().split("\n")) {
  const [concept, name, ...tags] = request.split(" ");
  const speaker = world.createActor(name);
  tags.forEach((tag) => speaker.tag(tag));
  world.advance(FRAME_MILLIS);
  world.say(speaker, concept);
}
const save = world.save();
const hash = Int8Array.from(save).reduce((sum, byte) => (31 * sum + byte) | 0, 1);
console.log(`bytes ${save.length} ${hash}`);
measure("save", () => world.save());
measure("restore", () => World.restore(tables, save));
measure("edited", () => World.restore(edited, save));
