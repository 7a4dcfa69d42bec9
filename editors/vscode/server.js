"use strict";
const { once } = require("node:events");
// Node starts no .cmd file without a shell. This finds one on the PATH, and quotes it for cmd.exe.
const spawn = require("cross-spawn");

/** Starts `narc lsp`, given the setting `narc.path`, and returns its process once it runs. */
async function startServer(narc, cwd) {
  const server = /\.jar$/i.test(narc)
    ? spawn("java", ["-jar", narc, "lsp"], { cwd, windowsHide: true })
    : spawn(narc, ["lsp"], { cwd, windowsHide: true });
  await once(server, "spawn").catch((cause) => {
    throw new Error(`cannot start ${narc}; check the setting narc.path (${cause.message})`);
  });
  return server;
}

module.exports = { startServer };
