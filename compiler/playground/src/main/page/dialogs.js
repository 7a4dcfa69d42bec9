// Telling the writer something, and asking.
import { byId, dialogById, inputById } from "#dom.js";

/** A failure that is no fault of narc's. Its message is for the writer. */
export class Refusal extends Error {}

/** @param {string} text */
export function tell(text) {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
}

export function closeNotice() {
  byId("notice").hidden = true;
}

/** @param {unknown} error */
export function tellFailure(error) {
  tell(
    error instanceof Refusal
      ? error.message
      : `narc has gone wrong (${error}). Your text is unharmed. Press Restart to go on.`,
  );
}

/**
 * Returns the answer, or null if the writer cancels.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.agree the words on its button
 * @param {string} [question.text]
 * @param {string} [question.answer] the field's first text. Without it there is no field
 * @param {(answer: string) => string} [question.objection] what is wrong with an answer, or ""
 * @returns {Promise<string | null>}
 */
export function ask({ title, agree, text = "", answer, objection = () => "" }) {
  const dialog = dialogById("question");
  const field = inputById("answer");
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("agree").textContent = agree;
  field.hidden = answer === undefined;
  field.value = answer ?? "";
  const validate = () => field.setCustomValidity(objection(field.value.trim()));
  field.oninput = validate;
  validate();
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes" ? field.value.trim() : null);
  });
}
