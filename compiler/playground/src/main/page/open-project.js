import { ask, tell } from "#dialogs.js";
import { byId, inputById } from "#dom.js";
import { forgetLink } from "#link.js";
import { Slot } from "#storage.js";

/**
 * The project in this tab, and its keeping. A sample or a link is kept from its first edit, as a
 * project of its own.
 */
export class OpenProject {
  /** @type {Project} */
  project = { name: "", files: {} };
  slot = new Slot();
  /** Whether there are edits that the browser has refused to keep. */
  #isAtRisk = false;

  /** @param {(files: Files) => void} onEditElsewhere */
  constructor(onEditElsewhere) {
    addEventListener("storage", (event) => {
      if (!this.slot.isTouchedBy(event) || this.#isAtRisk) {
        return;
      }
      const project = this.slot.read();
      if (project) {
        this.#show(project);
        onEditElsewhere(project.files);
      } else {
        this.noteDeletion();
      }
    });
    addEventListener("beforeunload", (event) => {
      if (this.#isAtRisk) {
        event.preventDefault();
      }
    });
  }

  /** Asks first if leaving would lose anything. */
  async mayLeave() {
    const question = {
      title: `Leave “${this.project.name}”?`,
      text: "This browser has not kept its last edits. To keep them, cancel and download it.",
      agree: "Leave it",
    };
    return !this.#isAtRisk || (await ask(question)) !== null;
  }

  /**
   * @param {Project} project
   * @param {Slot} slot
   */
  replace(project, slot) {
    this.slot = slot;
    this.#isAtRisk = false;
    this.#show(project);
  }

  /** What is on the screen stays, and the next edit keeps it anew. */
  noteDeletion() {
    this.replace(this.project, new Slot());
  }

  /** @param {Partial<Project>} change */
  keep(change) {
    const project = { ...this.project, ...change };
    const outcome = this.slot.write(project);
    if (outcome === "copied") {
      tell("Another tab has changed this project too. Both versions are kept, under Projects.");
    } else if (outcome === "failed" && !this.#isAtRisk) {
      tell(
        "This browser has no room for your edits, or forbids keeping them. Download the project before you leave, or delete another under Projects.",
      );
    }
    this.#isAtRisk = outcome === "failed";
    if (!this.#isAtRisk) {
      forgetLink();
    }
    this.#show(project);
  }

  /** @param {Project} project */
  #show(project) {
    if (project.name !== this.project.name || inputById("project-name").value === "") {
      inputById("project-name").value = project.name;
      document.title = `${project.name} · narc playground`;
    }
    this.project = project;
    const kept = this.slot.id ? "Kept in this browser" : "Edit it, and a copy is kept";
    const keeping = this.#isAtRisk ? "Not kept: download it" : kept;
    if (byId("keeping").textContent !== keeping) {
      byId("keeping").textContent = keeping;
      byId("keeping").className = this.#isAtRisk ? "error" : "";
    }
  }
}
