// Plays samples/web in Chromium, on a clock that the test turns. Pictures are left in target.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { compile, inCheckout } from "./projects.js";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Opens the sample, and returns the page and a way to let seconds pass in it. */
async function open(t, tables) {
  const server = spawn(process.execPath, [inCheckout("samples/web/serve.js"), tables, "0"]);
  t.after(() => server.kill());
  const [address] = await once(server.stdout, "data");

  const page = await browser.newPage({ viewport: { width: 1364, height: 780 } });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  await page.addInitScript(() => {
    Date.now = () => 1; // The sample's seed.
    globalThis.requestAnimationFrame = (frame) => (globalThis.nextFrame = frame);
  });
  await page.goto(String(address).trim());
  await page.waitForFunction(() => globalThis.nextFrame, null, { polling: 20 });

  const pass = (seconds) =>
    page.evaluate((frames) => {
      for (let i = 0; i < frames; i++) {
        globalThis.nextFrame((globalThis.time = (globalThis.time ?? 0) + 100));
      }
    }, 10 * seconds);
  const heard = async () => (await page.locator("li").allTextContents()).join("\n");
  return { page, pass, heard, complaints };
}

test("the player walks about, overhears people, and is talked about", async (t) => {
  const { page, pass, heard, complaints } = await open(t, compile("samples/market", "market"));
  await pass(2);
  assert.equal(await heard(), "");

  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowRight");
  await pass(1.1);
  await page.keyboard.up("ArrowDown");
  await page.keyboard.up("ArrowRight");
  await pass(2);
  assert.match(await heard(), /^(Ottilie|Eb|Mungo) /);
  await page.screenshot({ path: inCheckout("runtime/js/target/bench.png") });

  await page.getByText("Polish the mirror").dispatchEvent("click");
  await page.mouse.click(230, 380);
  await pass(10);
  assert.match(await heard(), /Hetty Somebody's cleaned the mirror.*\nMr Quill It was not a bird/);
  await page.screenshot({ path: inCheckout("runtime/js/target/sun.png") });
  assert.deepEqual(complaints, []);
});

test("a line that looks like markup is shown as text", async (t) => {
  const { page, pass, heard } = await open(t, compile("runtime/js/test/markup.txt", "markup"));
  await pass(1);
  assert.equal(await heard(), "<i>Cuddy</i> <img src=x> &amp; so on.");
  assert.equal(await page.locator("li img, li i").count(), 0);
});
