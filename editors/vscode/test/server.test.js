"use strict";
const assert = require("node:assert/strict");
const childProcess = require("node:child_process");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { text } = require("node:stream/consumers");
const { test } = require("node:test");

const AWKWARD = "Tom & Jo (100%)";

/** Returns the path of a new program, in a folder whose name a shell would take apart. */
function program(t, name, contents) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "narc-"));
  t.after(() => fs.rmSync(root, { recursive: true }));
  const file = path.join(root, AWKWARD, name);
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, contents, { mode: 0o755 });
  return file;
}

/** Loads the module afresh, since cross-spawn looks at the platform as it loads. */
function load(platform) {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.keys(require.cache).forEach((file) => delete require.cache[file]);
  Object.defineProperty(process, "platform", { value: platform });
  try {
    return require("../server").startServer;
  } finally {
    Object.defineProperty(process, "platform", real);
  }
}

/** Returns the arguments that Node's own `spawn` is given. */
async function spawned(t, platform, narc) {
  const spawn = t.mock.method(childProcess, "spawn", () => {
    const server = new EventEmitter();
    setImmediate(() => server.emit("spawn"));
    return server;
  });
  await load(platform)(narc, os.tmpdir());
  return spawn.mock.calls[0].arguments;
}

test("this platform's launcher starts, whatever its folder is called", async (t) => {
  const narc =
    process.platform === "win32"
      ? program(t, "narc.cmd", "@echo %~1\r\n")
      : program(t, "narc", '#!/bin/sh\necho "$1"\n');
  const server = await load(process.platform)(narc, os.tmpdir());
  assert.equal((await text(server.stdout)).trim(), "lsp");
});

test("on Windows narc.cmd goes through cmd.exe, with its path escaped", async (t) => {
  const [command, args, options] = await spawned(t, "win32", program(t, "narc.cmd", "@echo off\r\n"));
  assert.match(command, /cmd\.exe$/i);
  assert.deepEqual(args.slice(0, 3), ["/d", "/s", "/c"]);
  assert.ok(args[3].endsWith(`Tom^ ^&^ Jo^ ^(100^%^)${path.sep}narc.cmd ^"lsp^""`), args[3]);
  assert.equal(options.windowsVerbatimArguments, true);
});

test("on Windows plain narc goes through cmd.exe, which finds narc.cmd on the PATH", async (t) => {
  const [command, args] = await spawned(t, "win32", "narc");
  assert.match(command, /cmd\.exe$/i);
  assert.equal(args[3], '"narc ^"lsp^""');
});

test("a jar is given to Java", async (t) => {
  const [command, args] = await spawned(t, "linux", `/${AWKWARD}/narc.JAR`);
  assert.deepEqual([command, ...args], ["java", "-jar", `/${AWKWARD}/narc.JAR`, "lsp"]);
});

test("a wrong path names the setting", async () => {
  await assert.rejects(load("linux")(path.join(__dirname, "missing"), os.tmpdir()), /narc\.path/);
});
