// Times an edit's diagnostics in the page and in `narc lsp`, by turns, and prints a table.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  StreamMessageReader,
  StreamMessageWriter,
  createMessageConnection,
} from "vscode-jsonrpc/node.js";
import { NARC, Tab, inCheckout, launch, writePage } from "./page.js";

const WARM_UPS = 20;
const ROUNDS = 41;
const EDITED = { town: "hello.txt", hub: "thrupp.txt", tavern: "tavern.txt" };

/** Returns a function that adds to a file, and resolves to the wait for a message with some text. */
async function serve(sample, file) {
  const process = spawn(NARC[0], [...NARC.slice(1), "lsp"]);
  const server = createMessageConnection(
    new StreamMessageReader(process.stdout),
    new StreamMessageWriter(process.stdin),
  );
  server.listen();
  const folder = inCheckout(`samples/${sample}`);
  const uri = pathToFileURL(`${folder}/${file}`).href;
  let text = readFileSync(`${folder}/${file}`, "utf8");
  let version = 1;
  const workspaceFolders = [{ uri: pathToFileURL(folder).href, name: sample }];
  await server.sendRequest("initialize", { processId: null, capabilities: {}, workspaceFolders });
  await server.sendNotification("initialized", {});
  const textDocument = { uri, languageId: "narc", version, text };
  await server.sendNotification("textDocument/didOpen", { textDocument });

  const type = (added, awaited) =>
    new Promise((resolve, reject) => {
      setTimeout(reject, 60_000, new Error(`no message names ${awaited}`)).unref();
      server.onNotification("textDocument/publishDiagnostics", ({ diagnostics }) => {
        if (diagnostics.some(({ message }) => message.includes(awaited))) {
          resolve(performance.now() - start);
        }
      });
      text += added;
      const start = performance.now();
      server.sendNotification("textDocument/didChange", {
        textDocument: { uri, version: ++version },
        contentChanges: [{ text }],
      });
    });
  return { type, stop: () => process.kill() };
}

/** Runs in the page. It counts from before the editor has the letters until the message is listed. */
function typeInPage([added, awaited]) {
  return new Promise((resolve) => {
    const list = document.getElementById("problem-list");
    const observer = new MutationObserver(() => {
      if (list.textContent.includes(awaited)) {
        observer.disconnect();
        resolve(performance.now() - start);
      }
    });
    observer.observe(list, { childList: true });
    const start = performance.now();
    document.execCommand("insertText", false, added);
  });
}

function summary(waits) {
  const sorted = waits.slice(WARM_UPS).sort((a, b) => a - b);
  return [sorted[(ROUNDS - 1) / 2], sorted.at(-1)];
}

const address = writePage("latency");
const browser = await launch();
console.log("\n| Sample | The page, median | Worst | The server, median | Worst | Ratio |");
console.log("|---|---|---|---|---|---|");
for (const [sample, file] of Object.entries(EDITED)) {
  const server = await serve(sample, file);
  const tab = await Tab.open(await browser.newContext(), address);
  await tab.openProject("sample", sample);
  await tab.press(file);
  let word = "zq";
  await tab.append(`\n@on timed\n# if ${word}`);
  await tab.sees("problems", word);
  await server.type(`\n@on timed\n# if ${word}`, word);

  // Each edit is one more letter of an unknown name, which the message names.
  const [inPage, inServer] = [[], []];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    word += "z";
    inPage.push(await tab.page.evaluate(typeInPage, ["z", word]));
    await tab.page.waitForTimeout(100);
    inServer.push(await server.type("z", word));
    await tab.page.waitForTimeout(100);
  }
  const figures = [...summary(inPage), ...summary(inServer)];
  const cells = figures.map((millis) => `${millis.toFixed(1)} ms`);
  console.log(`| ${sample} | ${cells.join(" | ")} | ${(figures[0] / figures[2]).toFixed(1)}× |`);
  server.stop();
  await tab.page.close();
}
await browser.close();
