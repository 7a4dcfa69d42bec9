// Runs the worker that a page holds, on a file of requests, and prints its answers a line each.
import { readFileSync, writeSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";

const [page, requests] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const [, packed] = /id="worker-data">(.*?)</.exec(page);

globalThis.self = globalThis;
// A worker has no `process`, by which js-sha256 would take this for Node.
delete globalThis.process;
globalThis.postMessage = ({ json, failure }) =>
  writeSync(1, `${json ?? JSON.stringify(failure)}\n`);
runInThisContext(gunzipSync(Buffer.from(JSON.parse(packed), "base64")).toString());
for (const data of JSON.parse(requests)) {
  globalThis.onmessage({ data });
}
