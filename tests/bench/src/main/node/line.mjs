// One fork of LineBenchmark in Node. It prints the mean nanoseconds of a line.
//
//     node line.mjs narc|ink WORKLOAD.json
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Tables, World } from "../../../../../runtime/js/target/package/index.js";

const ITERATIONS = 5;
const ITERATION_MILLIS = 1000;
const FRAME_MILLIS = 16;

/** Ink's tags are global variables. It changes speaker only this often, which favours it. */
const INK_TURN = 1024;

const [side, file] = process.argv.slice(2);
const workload = JSON.parse(readFileSync(file, "utf8"));
const { concepts, tagsOfSpeakers } = workload;

function narc() {
  const world = World.create(Tables.load(readFileSync(workload.tables)), 1);
  const speakers = workload.speakers.map((number) => {
    const actor = world.createActor(`speaker${number}`);
    tagsOfSpeakers[number].forEach((tag) => actor.tag(tag));
    return actor;
  });
  return (request) => {
    world.advance(FRAME_MILLIS);
    return world.say(speakers[request], concepts[request]);
  };
}

function ink() {
  const { Story } = createRequire(file)("inkjs");
  const story = new Story(readFileSync(workload.story, "utf8").replace("\uFEFF", ""));
  return (request) => {
    if (request % INK_TURN === 0) {
      const carried = tagsOfSpeakers[request / INK_TURN];
      workload.tags.forEach((tag) => story.variablesState.$(tag, carried.includes(tag)));
    }
    story.ChoosePathString(concepts[request]);
    return story.Continue();
  };
}

const say = { narc, ink }[side]();
let requests = 0;
let said = 0;

/** Reads the clock once for a batch of lines, so that it costs little beside them. */
function nanosOfLine(millis) {
  const first = requests;
  const start = performance.now();
  while (performance.now() - start < millis) {
    for (let i = 0; i < 256; i++) {
      said += say(requests++ % concepts.length) ? 1 : 0;
    }
  }
  return ((performance.now() - start) * 1e6) / (requests - first);
}

const times = Array.from({ length: 2 * ITERATIONS }, () => nanosOfLine(ITERATION_MILLIS));
if (said < requests / 2) {
  throw new Error(`${side} said next to nothing`);
}
console.log(times.slice(ITERATIONS).reduce((sum, time) => sum + time) / ITERATIONS);
