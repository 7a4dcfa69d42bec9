// Writes pages with `narc playground`, and opens them from their files in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export function inCheckout(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function inTarget(path) {
  return inCheckout(`tests/playground/target/${path}`);
}

/** The command that runs narc, with the options of its launchers. */
export const NARC = [
  "java",
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-jar",
  inCheckout("compiler/cli/target/narc.jar"),
];

export function narc(...words) {
  return execFileSync(NARC[0], [...NARC.slice(1), ...words], { encoding: "utf8" });
}

/** Writes files in a new folder, and returns its path. */
export function folderOf(name, files) {
  const folder = inTarget(`projects/${name}`);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Returns the address of a page with a project in it, or else with only the samples. */
export function writePage(name, ...source) {
  narc("playground", ...source, "-o", inTarget(name));
  return pathToFileURL(inTarget(`${name}/index.html`)).href;
}

export function launch() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/**
 * Returns a browser profile with nothing stored. The test fails if any of its tabs asks the network
 * for anything, throws, or writes to the console, as a breach of the page's policy would.
 */
export async function newProfile(t, browser, options) {
  const profile = await browser.newContext({ viewport: { width: 1364, height: 780 }, ...options });
  profile.setDefaultTimeout(20_000);
  const complaints = [];
  profile.on("weberror", (error) => complaints.push(error.error().message));
  profile.on("console", (message) => complaints.push(message.text()));
  profile.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) {
      complaints.push(`asked for ${request.url()}`);
    }
  });
  await profile.setOffline(true);
  t.after(async () => {
    await profile.close();
    assert.deepEqual(complaints, []);
  });
  return profile;
}

/** One tab, as a writer uses it. */
export class Tab {
  static async open(profile, address) {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(address);
    await tab.page.locator("#cast button").first().waitFor({ state: "attached" });
    return tab;
  }

  constructor(page) {
    this.page = page;
    this.editor = page.locator(".cm-content");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
    }
  }

  /** Waits for some text in the part of the page that has an id. */
  sees(id, text) {
    return this.page.locator(`#${id}`).getByText(text).first().waitFor();
  }

  async append(text) {
    await this.editor.press("ControlOrMeta+End");
    await this.page.keyboard.insertText(text);
  }

  async openProject(list, name) {
    await this.press("Projects");
    await this.page.locator(`#${list}-projects`).getByText(name, { exact: true }).first().click();
  }

  async openFiles(input, files) {
    await this.page.locator(`#${input}-input`).setInputFiles(files);
  }

  async run(command) {
    await this.page.getByLabel("Command").fill(command);
    await this.page.keyboard.press("Enter");
  }

  async link() {
    await this.press("Share");
    await this.sees("question", "Share by a link");
    const link = await this.page.locator("#answer").inputValue();
    await this.press("Cancel");
    return link;
  }

  /** Pictures are left in target. */
  picture(name) {
    return this.page.screenshot({ path: inTarget(`${name}.png`), animations: "disabled" });
  }
}
