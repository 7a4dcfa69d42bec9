import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Tab, folderOf, inTarget, launch, narc, newProfile, writePage } from "./page.js";

const address = writePage("own", folderOf("village", { "bye.txt": "Mind the geese.\n" }));
const browser = await launch();
after(() => browser.close());

function linkTo(data, version = 1) {
  return `${address}#narc${version}=${gzipSync(JSON.stringify(data)).toString("base64url")}`;
}

test("work outlasts a reload, a sample, a link and a new edition of the page", async (t) => {
  const profile = await newProfile(t, browser);
  const tab = await Tab.open(profile, address);
  await tab.append("Shut the gate.");
  await tab.page.reload();
  await tab.sees("editor", "Shut the gate.");

  const link = await tab.link();
  await tab.append(" Twice.");
  await tab.openProject("sample", "welcome");
  await tab.sees("editor", "Mind the goose.");
  await tab.page.goto(link);
  await tab.sees("editor", /^Shut the gate\.$/);
  await tab.append(" From a link.");
  await tab.page.waitForURL(address);
  await tab.page.reload();
  await tab.sees("editor", "Shut the gate. From a link.");

  const later = writePage("later", folderOf("village", { "bye.txt": "Second draft.\n" }));
  await tab.page.goto(later);
  await tab.sees("editor", "Second draft.");
  await tab.press("Projects");
  await tab.picture("projects");
  await tab.page.locator("#kept-projects b").nth(1).click();
  await tab.sees("editor", "Shut the gate. Twice.");
});

test("a link opens in another browser, and a bad one says why it cannot", async (t) => {
  const good = linkTo({ name: "gift", files: { "hi.txt": "Ahoy, Ærø 🐟." } });
  const tab = await Tab.open(await newProfile(t, browser), good);
  await tab.press("hi");
  await tab.sees("log", "Ahoy, Ærø 🐟.");

  for (const [link, cause] of [
    [good.slice(0, -9), "cut short"],
    [linkTo({}, 2), "a later playground"],
    [linkTo({ name: "x", files: { "../up.txt": "" } }), "cannot hold the file “../up.txt”"],
    [linkTo({ name: "x", files: { "a.txt": "a".repeat(17 << 20) } }), "up to 16 MB"],
    [linkTo(null), "holds no project"],
  ]) {
    await tab.page.goto(link);
    await tab.sees("notice", cause);
    await tab.sees("editor", "Ahoy");
  }
  await tab.page.reload();
  await tab.sees("notice", "holds no project");
  await tab.sees("editor", "Mind the geese.");
});

test("two tabs follow each other, and keep both versions if they cannot", async (t) => {
  const profile = await newProfile(t, browser);
  const one = await Tab.open(profile, address);
  await one.append("One.");
  const two = await Tab.open(profile, address);
  await two.append(" Two.");
  await one.sees("editor", "One. Two.");

  // A tab hears nothing of what it has stored itself, so this is an edit that it has missed.
  await one.page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes("/project/"));
    localStorage[key] = localStorage[key].replace("Two.", "Missed.");
  });
  await one.append(" Three.");
  await one.sees("notice", "Both versions are kept");
  await one.press("Projects");
  await one.page.locator("#kept-projects b").nth(1).click();
  await one.sees("editor", "One. Missed.");
  await one.openProject("kept", "village");
  await one.sees("editor", "One. Two. Three.");
});

test("when storage is full the writer is told, and is asked before leaving", async (t) => {
  const tab = await Tab.open(await newProfile(t, browser), address);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await tab.append("Precious.");
  await tab.sees("notice", "no room");
  await tab.openProject("sample", "town");
  await tab.sees("question", "has not kept its last edits");
  await tab.press("Cancel");
  await tab.sees("editor", "Precious.");
});

test("a folder is opened, edited and downloaded, and narc reads what comes out", async (t) => {
  const tab = await Tab.open(await newProfile(t, browser), address);
  const files = {
    "a.txt": "\uFEFFOne.\r\n",
    "folk/BYE.TXT": "Bye.",
    "old.txt": "Old.",
    "~$a.txt": "\0",
    ".git/x.txt": "{",
    "art.png": "\0",
  };
  await tab.openFiles("folder", folderOf("docks", files));
  await tab.sees("editor", "One.");
  await tab.append("Two.\n");
  await tab.press("old.txt", "Delete");
  await tab.page.locator("#agree").click();
  for (const [action, name] of [
    ["+ New file", "cafe"],
    ["Rename", "folk/café"],
  ]) {
    await tab.press(action);
    await tab.page.locator("#answer").fill(name);
    await tab.page.keyboard.press("Enter");
    await tab.sees("file-name", `${name}.txt`);
  }
  await tab.append("Three.");

  async function download(...buttons) {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(...buttons)]);
    await file.saveAs(inTarget(file.suggestedFilename()));
    return inTarget(file.suggestedFilename());
  }
  const zip = await download("Download");
  const unpacked = folderOf("unpacked", { ".keep": "" });
  execFileSync("jar", ["xf", zip], { cwd: unpacked, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  assert.equal(readFileSync(`${unpacked}/docks/a.txt`, "utf8"), "One.\r\nTwo.\r\n");
  narc("compile", `${unpacked}/docks`, "-o", inTarget("jvm.narc"));
  const tables = await download("Help", "Download the tables that a game loads");
  assert.deepEqual(readFileSync(tables), readFileSync(inTarget("jvm.narc")));

  await tab.openProject("sample", "welcome");
  await tab.openFiles("files", zip);
  await tab.sees("editor", "Two.");
  const listed = await tab.page.locator("#file-list li").allTextContents();
  assert.deepEqual(listed, ["a.txt", "folk/BYE.TXT", "folk/café.txt"]);

  for (const [name, buffer, cause] of [
    ["a.txt", Buffer.from("One.\nCafé.", "latin1"), "a.txt:2 is not UTF-8"],
    ["b.txt", Buffer.from("One.", "utf16le"), "b.txt:1 is not UTF-8"],
    ["c.zip", readFileSync(zip).subarray(0, 99), "it is damaged"],
    ["d.docx", Buffer.from("One."), "holds no .txt files"],
  ]) {
    await tab.openFiles("files", { name, buffer, mimeType: "application/octet-stream" });
    await tab.sees("notice", cause);
  }
});
