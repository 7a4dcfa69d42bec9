import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, folderOf, launch, newProfile, writePage } from "./page.js";

const address = writePage("plain");
const browser = await launch();
after(() => browser.close());

async function open(t, options) {
  return Tab.open(await newProfile(t, browser, options), address);
}

test("a mistake is shown, and once it is mended its line is heard in the same world", async (t) => {
  const tab = await open(t);
  await tab.run("set world.crossings = 41");
  await tab.append("#sailor_glomy");
  await tab.sees("problems", "there is no tag called glomy");
  await tab.sees("problems", "did you mean gloomy");
  assert.equal(await tab.page.locator(".cm-lintRange-error").textContent(), "glomy");
  await tab.picture("mistake");

  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.type("o");
  await tab.append("_fog\n{*i: Only} {world.crossings}{*pause 2s} so far.");
  await tab.sees("verdict", "No problems");
  await tab.page.getByRole("group", { name: "Tags of world" }).getByText("fog").click();
  await tab.press("hello");
  await tab.sees("log", "Only 41 so far.");
  assert.equal(await tab.page.locator("#subtitle .in-i").textContent(), "Only");
  const delays = await tab.page
    .locator("#subtitle .words > span")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).animationDelay));
  assert.deepEqual(delays, ["0s", "0s", "2s"]);
  assert.match(await tab.page.locator(".cm-line").last().innerHTML(), /class="is-\w+">i</);

  await tab.press("cast.txt", "hello.txt:29");
  assert.match(await tab.page.locator(".cm-activeLine").textContent(), /so far/);
  await tab.press("Why?", "cast.txt");
  await tab.sees("log", "#sailor_gloomy_fog: chosen");
  await tab.press("hello.txt:22");
  assert.equal(await tab.page.locator(".cm-activeLine").textContent(), "#clerk");

  await tab.append("\n#sailor_clerk_!sailor\nNever.");
  await tab.sees("problems", "can never");
});

test("a menu is answered by keyboard alone, and time passes by itself", async (t) => {
  const tab = await open(t, { colorScheme: "dark" });
  async function tabTo(name, key = "Tab") {
    await tab.button(name).waitFor();
    const isThere = () => tab.button(name).evaluate((each) => each === document.activeElement);
    for (let presses = 0; !(await isThere()); presses++) {
      assert.ok(presses < 40, `Tab never reaches ${name}`);
      await tab.page.keyboard.press(key);
    }
    await tab.page.keyboard.press("Enter");
  }
  await tabTo("bell");
  await tabTo("gloomy");
  await tab.page.locator("[data-key='mara gloomy'][aria-pressed=false]:focus").waitFor();
  await tab.button("The goose rings the bell?").waitFor();
  await tab.picture("dark");
  await tabTo("The goose rings the bell?", "Shift+Tab");
  await tab.sees("subtitle", "She holds a season ticket.");
});

test("it fits a phone, with one side at a time", async (t) => {
  const tab = await open(t, { viewport: { width: 360, height: 720 }, hasTouch: true });
  const width = () => tab.page.evaluate(() => document.documentElement.scrollWidth);
  await tab.append("{oops");
  await tab.sees("verdict", "1 error");
  await tab.picture("phone-write");
  assert.equal(await width(), 360);
  await tab.press("Play", "bell", "Hurry");
  await tab.button("Sorry. It was the wind.").waitFor();
  await tab.picture("phone-play");
  await tab.press("Sorry. It was the wind.", "Hurry");
  await tab.sees("log", "It generally is.");
  assert.equal(await width(), 360);
});

test("each sample opens and can be played", async (t) => {
  const tab = await open(t);
  await tab.openProject("sample", "town");
  await tab.press("arrival.play", "Play it");
  await tab.sees("log", "I learned forty knots.");

  await tab.openProject("sample", "squad");
  await tab.sees("log", "This the place, boss?");

  await tab.openProject("sample", "hub");
  await tab.page.getByLabel("cause of died").selectOption("goat");
  await tab.page.getByLabel("milestone of died").fill("3");
  await tab.press("died");
  await tab.run("print last.milestone * 111");
  await tab.sees("log", "333");
  await tab.picture("hub");

  await tab.openProject("sample", "inquest");
  await tab.press("inquest", "Hurry");
  await tab.page.getByLabel("Part 2").selectOption("I do not believe");
  await tab.picture("inquest");
  await tab.press("Say it");
  await tab.sees("log", "Forgive me, Mrs Tapp, but I do not believe you were a good wife");

  await tab.openProject("sample", "tavern");
  await tab.run("put player in tavern");
  await tab.run("do odo compliment to player");
  await tab.press("Hurry", "rejected");
  await tab.sees("log", "> reply rejected");
  assert.equal(await tab.page.locator("#log .error").count(), 0);
  await tab.page.locator("#transcripts").getByText("helping.play").click();
  await tab.sees("log", "It was already tied.");
  await tab.picture("tavern");

  await tab.openProject("sample", "market");
  await tab.page.locator("#transcripts").getByText("tour.play").click();
  await tab.sees("log", "quill arrives at sun.warden");
});

test("markup in a line, a name or a link stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)></script><!--";
  const file = "<img src=x>.txt";
  const source = [
    `@actor imp "${markup}"`,
    "@on start",
    "#",
    `imp: {*b: ${markup}}`,
    "##",
    `> ${markup}`,
  ].join("\n");
  const project = folderOf("<b>imps", { [file]: source });
  const first = await Tab.open(await newProfile(t, browser), writePage("markup", project));
  const second = await Tab.open(await newProfile(t, browser), await first.link());
  for (const tab of [first, second]) {
    await tab.press("Hurry", "Why?", `${file}:3`);
    await tab.append(`\n# if "${markup}"`);
    for (const id of ["log", "subtitle", "prompts", "cast"]) {
      await tab.sees(id, markup);
    }
    await tab.sees("problems", file);
    await tab.press("Projects");
    await tab.sees("kept-projects", "<b>imps");
    assert.equal(await tab.page.locator("img:not(.cm-widgetBuffer)").count(), 0);
  }
});
