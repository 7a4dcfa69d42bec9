// Plays a scenario in Node. ScenarioPlayer.java describes the last five arguments and the output,
// and Scenario.java the calls.
//
//     node play.mjs PACKAGE CLOCK TABLES WARM-UP SCENARIO MILLIS PLAYS
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [entry, clock, tablesFile, warmUpFile, gameFile, millis, plays] = process.argv.slice(2);
const { Tables, World } = await import(entry);
const now = createRequire(import.meta.url)(clock);

function read(file) {
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  return lines.map((line) => {
    const [verb, name, a, b, c] = line.split(" ");
    return { perform: verbs[verb], name, a: Number(a), b: Number(b), c: Number(c) };
  });
}

let world, things, frames, lines, checksum;

/** The package takes signals, variables and tags by name, so a name is its own handle. */
const lookUp = ({ name }) => things.push(name);

const verbs = {
  actor: ({ name }) => things.push(world.createActor(name)),
  place: ({ name }) => things.push(world.createPlace(name)),
  point: ({ name }) => things.push(world.createPoint(name, name, 0, 0)),
  signal: lookUp,
  variable: lookUp,
  tag: lookUp,
  put: ({ a, b }) => things[a].putIn(things[b]),
  move: ({ a, b, c }) => things[a].moveTo(b, c),
  busy: ({ a }) => things[a].setBusy(true),
  add: ({ a, b }) => things[a].tag(things[b]),
  set: ({ a, b, c }) => things[a].set(things[b], c),
  raise: ({ a, b }) => world.raise(things[a], things[b]),
  advance: ({ a }) => world.advance(a),
  skip: ({ a }) => world.skip(a),
  poll() {
    for (let event = world.poll(); event !== null; event = world.poll()) {
      if (event.kind === "line-started") {
        addToChecksum(event.time, event.line.text);
      }
    }
  },
  start() {
    nanos[frames] = now();
  },
  stop() {
    nanos[frames] = now() - nanos[frames];
    frames++;
  },
};

function addToChecksum(time, text) {
  lines++;
  checksum = (31 * checksum + time) | 0;
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) < 128) {
      checksum = (31 * checksum + text.charCodeAt(i)) | 0;
    }
  }
}

function play(tables, calls) {
  world = World.create(tables, 1);
  things = [world, world.player];
  frames = lines = checksum = 0;
  for (let i = 0; i < calls.length; i++) {
    calls[i].perform(calls[i]);
  }
}

const tables = Tables.load(readFileSync(tablesFile));
const warmUp = read(warmUpFile);
const game = read(gameFile);
const nanos = new Float64Array(Math.max(warmUp.length, game.length));

for (const end = now() + millis * 1e6; now() < end;) {
  play(tables, warmUp);
}
for (let left = Number(plays), end = now() + millis * 1e6; now() < end && left > 0; left--) {
  play(tables, game);
  console.log(`play ${lines} ${checksum} ${nanos.subarray(0, frames).join(" ")}`);
}
