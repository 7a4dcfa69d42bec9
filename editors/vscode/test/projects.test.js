"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { contributes } = require("../package.json");
const { isSource } = require("../projects");

test("only .txt files in a marked folder are claimed", () => {
  const claimed = ["/game/lines/bye.txt", "/game/lines/inn/Bye.TXT"];
  const left = [
    "/game/README.txt",
    "/game/lines-old/bye.txt",
    "/game/lines/bye.play",
    "/game/lines/.git/a.txt",
    "/game/lines/~$bye.txt",
  ];
  assert.deepEqual([...claimed, ...left].filter((file) => isSource(file, ["/game/lines"])), claimed);
});

test("nothing is claimed until a folder is marked", () => {
  assert.deepEqual(Object.keys(contributes.languages[0]), ["id", "aliases", "configuration"]);
  assert.equal(isSource("/game/bye.txt", contributes.configuration.properties["narc.projects"].default), false);
});
