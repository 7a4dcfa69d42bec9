// What the wrappers hold on to, which the JVM's tests cannot see.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Tables, World } from "../target/package/index.js";
import { compile } from "./projects.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const tables = Tables.load(readFileSync(compile("runtime/js/test/quay.txt", "memory")));

/** Has an actor speak, and reads every event and line until it has finished. */
function speak(world, actor) {
  world.raise("docked", actor, { args: { boat: "Gull", late: true, crew: 2, master: actor } });
  world.advance(5000);
  return [...world.events()].filter((event) => event.line?.text === "Welcome in.").length;
}

function liveBytes() {
  collect();
  return process.memoryUsage().heapUsed;
}

function oldBytes() {
  return getHeapSpaceStatistics().find((space) => space.space_name === "old_space").space_used_size;
}

test("a removed actor and a removed place are freed while their world lives", async () => {
  const world = World.create(tables, 1);
  function visit(name) {
    const actor = world.createActor(name);
    const place = world.createPlace(`${name}-boat`);
    actor.putIn(place);
    assert.equal(speak(world, actor), 2);
    actor.remove();
    place.remove();
    return [new WeakRef(actor), new WeakRef(place)];
  }
  const first = visit("finn");
  // The world's scratch space may still name whoever spoke last.
  visit("mara");
  // A WeakRef holds its target until the turn ends.
  await setImmediate();
  collect();
  assert.deepEqual(
    first.map((weak) => weak.deref()),
    [undefined, undefined],
  );
  assert.equal(world.now, 10_000);
});

test("a world does not grow with actors who come and go, each with a tag of its own", () => {
  const world = World.create(tables, 1);
  function comeAndGo(from, to) {
    for (let i = from; i < to; i++) {
      const actor = world.createActor(`sailor${i}`);
      actor.tag(`owes${i}`);
      actor.remove();
      while (world.poll() !== null);
    }
  }
  comeAndGo(0, 10_000);
  const before = liveBytes();
  comeAndGo(10_000, 40_000);
  const growth = liveBytes() - before;
  assert.ok(growth < 2e6, `it grew by ${growth} bytes`);
  assert.equal(world.now, 0);
});

test("events that have been read do not wait for a full collection", () => {
  const world = World.create(tables, 1);
  const finn = world.createActor("finn");
  const chat = () => Array.from({ length: 3000 }, () => speak(world, finn));
  chat();
  collect();
  const before = oldBytes();
  chat();
  collect({ type: "minor" });
  collect({ type: "minor" });
  const growth = oldBytes() - before;
  assert.ok(growth < 1e6, `${growth} bytes outlived two quick collections`);
});
