// The core entry, which leaves the add-ons out.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as core from "../target/package/core/index.js";
import * as whole from "../target/package/index.js";
import { compile, inCheckout } from "./projects.js";

const squad = readFileSync(compile("samples/squad", "squad", "--lang", "pseudo"));

/** Returns what is said in a fight that is saved and restored in each round, and the last save. */
function fight({ Tables, World }) {
  const tables = Tables.load(squad);
  const said = [];
  let world = World.create(tables, 1);
  for (let round = 0; round < 30; round++) {
    const squaddies = ["brann", "ysolde", "pip"].map((name) => world.createActor(name));
    squaddies[round % 3].set("actor.health", 100 - 3 * round);
    world.raise("hurt", squaddies[round % 3]);
    world.advance(7000);
    said.push(...[...world.events()].map((event) => event.line?.text ?? event.kind));
    world = World.restore(tables, world.save());
  }
  return { said, save: world.save() };
}

test("it says and saves what the whole runtime does", () => {
  const expected = fight(whole);
  assert.ok(new Set(expected.said).size > 3);
  assert.deepEqual(fight(core), expected);
});

/** Takes the last reply of each menu in the hub, and returns all that is seen on the way. */
function visit({ Tables, World }, file) {
  const world = World.create(Tables.load(file), 1);
  const seen = [];
  for (let turn = 0; turn < 30; turn++) {
    const actor = world.createActor(["marrow", "ione"][turn % 2]);
    const signal = ["talk_to", "radio_call", "run_began"][turn % 3];
    seen.push(world.peekSignal(signal, actor, { target: world.player }));
    world.raise(signal, actor, { target: world.player });
    for (let second = 0; second < 60; second++) {
      world.advance(1000);
      for (const event of world.events()) {
        seen.push(event.kind, event.message);
        if (event.kind === "menu-offered") {
          world.choose(
            event.ticket,
            event.replies.findLastIndex((reply) => reply.isAvailable),
          );
        }
      }
    }
  }
  return { seen, save: world.save() };
}

test("it has menus, peeking and clocks", () => {
  const source = readdirSync(inCheckout("samples/hub"))
    .filter((name) => name.endsWith(".txt"))
    .map((name) => readFileSync(inCheckout(`samples/hub/${name}`), "utf8"))
    .join("\n@for\n");
  const unstyled = "runtime/js/target/unstyled.txt";
  writeFileSync(inCheckout(unstyled), source.replace(/\{\*[^:}]*(?:: ([^}]*))?\}/g, "$1"));
  const hub = readFileSync(compile(unstyled, "unstyled"));
  const expected = visit(whole, hub);
  assert.ok(expected.seen.includes("menu-closed") && expected.seen.some((each) => each?.isNew));
  assert.deepEqual(visit(core, hub), expected);
});

test("it refuses a file that needs an add-on, by the name of that", () => {
  for (const [sample, name] of [
    ["market", "scenes"],
    ["tavern", "social"],
    ["inquest", "talks"],
    ["hub", "words"],
  ]) {
    const file = readFileSync(compile(`samples/${sample}`, sample));
    assert.throws(() => core.Tables.load(file), { name: "LoadError", message: new RegExp(name) });
  }
  const pack = readFileSync(inCheckout("runtime/js/target/squad.pseudo.narc"));
  assert.throws(() => core.LanguagePack.load(pack), { name: "LoadError", message: /languages/ });
});

test("it refuses a call that needs an add-on, by the name of that", () => {
  const world = core.World.create(core.Tables.load(squad), 1);
  const refusal = (name) => ({ name: "StateError", message: new RegExp(`add-on.*${name}`) });
  assert.throws(() => world.createRoute("lane", [0, 0]), refusal("scenes"));
  assert.throws(() => world.controls.endTalk(), refusal("talks"));
  assert.throws(() => world.setLanguage("fr"), refusal("languages"));
  assert.throws(() => world.upcomingAudioFiles(), refusal("voices"));
  assert.throws(() => world.startRecording(), refusal("recording"));
  assert.throws(() => world.setExplaining(true), refusal("explain"));
  assert.equal(world.takeRecording().length, 0);
});

test("it has none of the add-ons' code", () => {
  const code = (entry) => readFileSync(inCheckout(`runtime/js/target/package/${entry}`), "utf8");
  for (const message of [
    "there is no point called",
    "so a turn at it was dropped",
    "its talk was ended",
    "-cyrl",
    "noparse",
    "a narc recording",
    "is for once, and was used",
    "honour",
  ]) {
    assert.ok(code("index.js").includes(message), message);
    assert.ok(!code("core/index.js").includes(message), message);
  }
});
