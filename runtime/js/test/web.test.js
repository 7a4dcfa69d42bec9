// Plays samples/web in Chromium, on a clock that the test turns. Pictures are left in target.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { compile, inCheckout } from "./projects.js";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Opens a page on a project, and returns it and a way to let seconds pass in it. */
async function open(t, project, name) {
  const folder = dirname(compile(project, name));
  const server = spawn(process.execPath, [inCheckout("samples/web/serve.js"), folder, "0"]);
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
  await page.goto(String(address).trim() + (name === "hub" ? "hub.html" : ""));
  await page.waitForFunction(() => globalThis.nextFrame, null, { polling: 20 });

  const pass = (seconds) =>
    page.evaluate((frames) => {
      for (let i = 0; i < frames; i++) {
        globalThis.nextFrame((globalThis.time = (globalThis.time ?? 0) + 100));
      }
    }, 10 * seconds);
  const heard = async () => (await page.locator("li").allTextContents()).join("\n");
  async function press(label, seconds) {
    await page.getByRole("button", { name: label, disabled: false }).dispatchEvent("click");
    await pass(seconds);
  }
  return { page, pass, press, heard, complaints };
}

test("the player walks about, overhears people, and is talked about", async (t) => {
  const { page, pass, heard, complaints } = await open(t, "samples/market", "market");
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
  const { page, pass, heard } = await open(t, "runtime/js/test/markup.txt", "market");
  await pass(1);
  assert.equal(await heard(), "<i>Cuddy</i> <img src=x> &amp; so on, [b]<i>x.");
  assert.equal(await page.locator("li img, li i").count(), 0);
  assert.equal(await page.locator("li .crackle").textContent(), "[b]<i>x");
});

const replies = (page, which = "") => page.locator(`#menu button${which}`).allTextContents();

test("news is marked until it is heard, and the shop lists what is too dear", async (t) => {
  const { page, pass, press, heard, complaints } = await open(t, "samples/hub", "hub");
  const hasNews = (name) => page.getByRole("button", { name }).locator(".news").isVisible();
  await pass(1);
  assert.ok(await hasNews("Mrs Thrupp"));
  await press("Mrs Thrupp", 40);
  assert.ok(!(await hasNews("Mrs Thrupp")) && (await hasNews("Dilys")));

  await press("Osk", 20);
  assert.ok((await replies(page, ":disabled")).includes("Lantern (5d)"));
  assert.ok(await page.locator("#deadline").isHidden());
  await page.screenshot({ path: inCheckout("runtime/js/target/shop.png") });
  const before = await heard();
  await page.keyboard.press("Escape");
  await pass(20);
  assert.deepEqual([await replies(page), await heard()], [[], before]);

  await press("Osk", 20);
  await press("Leave", 1);
  await press("Osk", 20);
  assert.deepEqual(await replies(page, ".chosen-before"), ["Leave"]);
  assert.deepEqual(complaints, []);
});

test("a call has a deadline, which stops for a fight", async (t) => {
  const { page, pass, press, heard, complaints } = await open(t, "samples/hub", "hub");
  const left = () => page.locator("#deadline").evaluate((bar) => bar.value);
  await pass(1);
  await press("Set out", 10);
  await press("Walk on", 7);
  assert.deepEqual(await replies(page), ["Alive so far.", "Complain"]);
  assert.match(await page.locator("#subtitle").textContent(), /^Office to Carrier/);
  await page.screenshot({ path: inCheckout("runtime/js/target/call.png") });

  const before = await left();
  await press("Kick the goat", 30);
  assert.deepEqual(await replies(page), []);
  await press("Apologise", 0.1);
  assert.ok(Math.abs((await left()) - before) <= 100);
  await pass(15);
  assert.match(await heard(), /leave it switched on, then\.$/);
  await press("Try the ice", 10);
  assert.ok(await page.locator("#office").isVisible());
  assert.deepEqual(complaints, []);
});

test("a subtitle has its styles, and holds at a pause", async (t) => {
  const { page, pass, press, complaints } = await open(t, "samples/hub", "hub");
  const unsaid = async () => (await page.locator("#subtitle .unsaid").allTextContents()).join("");
  await pass(1);
  await press("Set out", 10);
  await press("Walk on", 1.7);
  assert.equal(await page.locator("#subtitle .crackle").textContent(), "Office to Carrier.");
  assert.equal(await page.locator("#subtitle em").textContent(), "alive");
  assert.equal(await unsaid(), "Over.");
  await page.screenshot({ path: inCheckout("runtime/js/target/pause.png") });
  await pass(0.4);
  assert.equal(await unsaid(), "Over.");
  await pass(0.4);
  assert.equal(await unsaid(), "");
  assert.deepEqual(complaints, []);
});

test("a reply that looks like markup is shown as text", async (t) => {
  const { page, pass } = await open(t, "runtime/js/test/markup.txt", "hub");
  await pass(6);
  assert.deepEqual(await replies(page), ["<img src=y> &lt;"]);
  assert.equal(await page.locator("#speech img, #speech i").count(), 0);
});
