// The dialog that lists the writer's projects and the samples.
import element from "crelt";
import { ask } from "#dialogs.js";
import { button, byId, counted, dialogById } from "#dom.js";
import { samples } from "#samples.js";
import { Slot, keptProjects } from "#storage.js";

/**
 * @param {(place: import("#storage.js").Place) => void} open
 * @param {(id: string) => void} onDelete
 */
export function showProjects(open, onDelete) {
  const dialog = dialogById("projects");

  /**
   * @param {string} name
   * @param {string} about
   * @param {import("#storage.js").Place} place
   */
  const card = (name, about, place) =>
    button([element("b", name), " ", element("span", about)], () => {
      dialog.close();
      open(place);
    });

  /** @param {{ id: string, name: string }} project */
  async function remove({ id, name }) {
    const question = {
      title: `Delete “${name}”?`,
      text: "This cannot be undone.",
      agree: "Delete",
    };
    if ((await ask(question)) !== null) {
      new Slot(id).delete();
      onDelete(id);
      showProjects(open, onDelete);
    }
  }

  const kept = keptProjects().map((project) => {
    const { id, name, files, changed } = project;
    const time = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const attributes = { class: "quiet", "aria-label": `Delete ${name}` };
    return element(
      "li",
      card(name, `${counted(Object.keys(files).length, "file")}, changed ${time}`, { id }),
      button("Delete", () => remove(project), attributes),
    );
  });
  byId("kept-projects").replaceChildren(...kept);
  byId("sample-projects").replaceChildren(
    ...samples.map(({ key, name, about }) => element("li", card(name, about, { sample: key }))),
  );
  if (!dialog.open) {
    dialog.showModal();
  }
}
