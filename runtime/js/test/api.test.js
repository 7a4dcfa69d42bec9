// What only this package does. That it says what the JVM says is for caller.js to show.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as narc from "../target/package/index.js";
import { compile, inCheckout } from "./projects.js";

const { Actor, LanguagePack, LoadError, StateError, Tables, World } = narc;
const path = compile("runtime/js/test/quay.txt", "quay", "--lang", "pseudo");
const tables = Tables.load(readFileSync(path));

function quay() {
  const world = World.create(tables, 1);
  return { world, finn: world.createActor("Finn") };
}

test("the types declare just the classes and the members that there are", () => {
  const types = readFileSync(inCheckout("runtime/js/target/package/index.d.ts"), "utf8");
  const declared = [...types.matchAll(/^export class (\w+).*?^}/gms)];
  const functions = [...types.matchAll(/^export function (\w+)/gm)];
  assert.deepEqual([...declared, ...functions].map(([, name]) => name).sort(), Object.keys(narc));
  for (const [body, name] of declared.filter(([, each]) => !each.endsWith("Error"))) {
    const members = [...body.matchAll(/^ {2}(?:readonly )?(\w+)[(<:]/gm)].map(([, each]) => each);
    const found = Object.getOwnPropertyNames(narc[name].prototype);
    assert.deepEqual(found.sort(), ["constructor", ...members].sort());
  }
});

test("the JavaScript is one file", () => {
  const code = readFileSync(inCheckout("runtime/js/target/package/index.js"));
  assert.doesNotMatch(String(code), /\bfrom ?"\.\//, "it has not been tightened into one file");
});

test("a line is frozen data", () => {
  const { world, finn } = quay();
  const line = world.say(finn, "bye");
  assert.deepEqual(line, {
    id: line.id,
    text: "Mind the step.",
    spans: [],
    millis: 1700,
    metadata: { face: "stern" },
    parts: [{ id: line.id, alternatives: [] }],
  });
  assert.throws(() => (line.metadata.face = "glad"), TypeError);
});

test("a copy of a line renders, and anything else is refused", () => {
  const span = { name: "i", arguments: [], start: 2, end: 99, depth: 0 };
  assert.equal(narc.render({ text: "a <b>", spans: [span] }, "html"), "a <i>&lt;b&gt;</i>");
  assert.throws(() => narc.render({ text: "", spans: [] }, "HTML"), RangeError);
  assert.throws(() => narc.render("Hello", "html"), TypeError);
  assert.throws(() => narc.render({ text: "", spans: [] }, "html", new Map()), TypeError);
  assert.throws(() => narc.render({ text: "", spans: [{ ...span, end: "1" }] }, "html"), TypeError);
});

test("arguments go in as an object and come out as an array, with the same actor", () => {
  const { world, finn } = quay();
  world.raise("docked", finn, { args: { boat: "Gull", late: true, crew: 2.5, master: finn } });
  const [action, start] = world.events();
  assert.deepEqual(action.args.slice(0, 3), [2.5, true, "Gull"]);
  assert.equal(action.args[3], finn);
  assert.equal(action.actor, finn);
  assert.equal(start.line.text, "Welcome in.");
});

test("an event's line follows a change of language", () => {
  const { world, finn } = quay();
  world.answer("price", () => 3);
  world.raise("haggled", finn);
  const event = world.poll();
  assert.equal(event.line.text, "Call it 3.");
  world.addLanguage(LanguagePack.load(readFileSync(path.replace(/narc$/, "pseudo.narc"))));
  world.setLanguage("pseudo");
  assert.notEqual(event.line.text, "Call it 3.");
});

test("an event is a plain object, which can be copied or seen through a proxy", () => {
  const { world, finn } = quay();
  world.raise("ferried", finn);
  const event = world.poll();
  assert.deepEqual({ ...event }, event);
  assert.equal({ ...event }.line.text, "Crossing?");
  assert.equal(new Proxy(event, {}).line.text, "Crossing?");
});

test("a menu is frozen data that follows a change of language", () => {
  const { world, finn } = quay();
  world.raise("ferried", finn);
  world.advance(2000);
  const menu = [...world.events()].at(-1);
  assert.equal(menu.deadline, menu.time + 6000);
  assert.equal(menu.lastLine.text, "Crossing?");
  assert.deepEqual(menu.replies[0], {
    id: "yes",
    label: "Yes",
    labelLine: { ...menu.replies[0].labelLine, text: "Yes", spans: [] },
    metadata: { face: "wary" },
    isAvailable: true,
    wasChosen: false,
  });
  assert.throws(() => (menu.replies[1].isAvailable = true), TypeError);
  world.addLanguage(LanguagePack.load(readFileSync(path.replace(/narc$/, "pseudo.narc"))));
  world.setLanguage("pseudo");
  assert.notEqual(menu.replies[0].label, "Yes");

  for (const position of [1, 2 ** 32, 0.5]) {
    assert.throws(() => world.choose(menu.ticket, position), RangeError);
  }
  assert.equal(world.choose(menu.ticket, 0), true);
  assert.equal(world.choose(menu.ticket, 0), false);
});

test("a peek is the same object each time", () => {
  const { world, finn } = quay();
  world.advance(0);
  const peek = world.peekSignal("ferried", finn);
  assert.deepEqual(peek, { id: "crossing", isNew: true, isMenu: false });
  assert.equal(world.peekSignal("ferried", finn, { target: world.player }), peek);
  assert.equal(world.peek(finn, "bye"), world.peek(finn, "bye", world.player));
  assert.equal(world.peek(finn, "missing"), null);
});

test("whatever an answerer throws comes back as itself, and the world goes on", () => {
  for (const thrown of [
    new RangeError("mine"),
    Object.freeze(new Error()),
    "text",
    null,
    undefined,
  ]) {
    const { world, finn } = quay();
    world.answer("price", () => {
      throw thrown;
    });
    assert.throws(
      () => world.say(finn, "quote", finn),
      (error) => error === thrown,
    );
    assert.throws(
      () => world.raise("haggled", finn),
      (error) => error === thrown,
    );
    world.answer("price", ([thing, buyer]) => (buyer === finn ? thing.length : 0));
    assert.equal(world.say(finn, "quote", finn).text, "That's 4.");
  }
});

test("an answerer must answer at once, and leave the world alone", () => {
  const { world, finn } = quay();
  for (const [answerer, error] of [
    [async () => 1, TypeError],
    [() => {}, TypeError],
    [() => NaN, RangeError],
    [() => world.advance(1), StateError],
  ]) {
    world.answer("price", answerer);
    assert.throws(() => world.say(finn, "quote", finn), error);
  }
});

test("a value of the wrong type is a TypeError", () => {
  const { world, finn } = quay();
  const calls = [
    () => Tables.load(new ArrayBuffer(8)),
    () => World.create({}, 1),
    () => World.create(tables),
    () => new Actor(),
    () => world.say("finn", "bye"),
    () => world.say(finn, 7),
    () => world.advance("16"),
    () => world.raise("docked", finn, world.player),
    () => world.raise("docked", finn, { args: new Map() }),
    () => world.peekSignal("ferried", finn, world.player),
    () => world.choose(1, "Yes"),
    () => world.createRoute("round", [0, "1"]),
    () => world.controls.pick(0),
    () => finn.set("actor.health", undefined),
    () => finn.putIn(finn),
    () => finn.setBusy(1),
  ];
  calls.forEach((call) =>
    assert.throws(call, { name: "TypeError", message: /must be|cannot be made/ }, String(call)),
  );
});

test("a value that cannot be used is a RangeError", () => {
  const { world, finn } = quay();
  const calls = [
    () => world.advance(16.7),
    () => world.advance(-1),
    () => world.advance(2 ** 64),
    () => world.createActor(""),
    () => world.say(quay().finn, "bye"),
    () => world.controls.reply("maybe"),
    () => finn.moveTo(Infinity, 0),
  ];
  calls.forEach((call) => assert.throws(call, RangeError, String(call)));
});

test("a refused file says why", () => {
  assert.throws(
    () => Tables.load(readFileSync(path).subarray(0, 40)),
    (error) =>
      error instanceof LoadError && error.reason === "truncated" && /40 bytes/.test(error.message),
  );
});

test("a seed is the same as a number or as a bigint, and a save may be part of a larger array", () => {
  const save = World.create(tables, -7).save();
  assert.deepEqual(World.create(tables, 2n ** 64n - 7n).save(), save);
  assert.deepEqual(
    World.restore(tables, Uint8Array.of(9, ...save, 9).subarray(1, -1)).save(),
    save,
  );
});

test("text is encoded as on the JVM", () => {
  const { world } = quay();
  assert.equal(world.createActor("\uFEFFa\uD800🐟").name, "\uFEFFa?🐟");
});

test("a distance too great for an int is cast as on the JVM", () => {
  const { world, finn } = quay();
  world.createPoint("far", "bench", 4e12, 0);
  finn.tag("sailor");
  finn.moveTo(0, 0);
  assert.equal(world.poll().point, "far");
});

test("an answer about reach gets plain data, and must be a boolean", () => {
  const { world, finn } = quay();
  const asked = [];
  world.createPoint("loft", "bench", 5, 0, 3);
  finn.tag("sailor");
  finn.moveTo(0, 0, undefined);
  world.setCanReach((actor, destination) => asked.push([actor, destination]));
  assert.throws(() => world.poll(), TypeError);
  assert.equal(asked[0][0], finn);
  assert.deepEqual(asked[0][1], { name: "loft", x: 5, y: 0, height: 3 });
  assert.equal(world.poll().height, 3);
  assert.throws(() => finn.moveTo(0, 0, null), TypeError);
});
