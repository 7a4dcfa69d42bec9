import { readFileSync } from "node:fs";
import { Tables, World } from "narc-runtime";

const world = World.create(Tables.load(readFileSync("bye.narc")), 0);
console.log(world.say(world.player, "bye").text);
