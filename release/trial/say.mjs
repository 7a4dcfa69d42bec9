import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as whole from "narc-runtime";
import * as core from "narc-runtime/core";

function say({ Tables, World }) {
  const world = World.create(Tables.load(readFileSync("bye.narc")), 0);
  return world.say(world.player, "bye").text;
}

assert.equal(say(core), say(whole));
console.log(say(whole));
