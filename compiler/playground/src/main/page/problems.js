// The list of diagnostics below the text.
import element from "crelt";
import { button, byId, counted, refill, withCode } from "#dom.js";

const MOST_LISTED = 200;

/** @param {Problem} problem */
export function explained({ message, hint }) {
  return [...withCode(message), element("span", { class: "hint" }, withCode(hint))];
}

/**
 * @param {Problem[]} problems
 * @param {(file: string, line: number, column: number) => void} goTo
 */
export function listProblems(problems, goTo) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const others = problems.filter(({ severity }) => severity !== "error");
  const verdict = verdictOn(errors.length, others.length);
  // A screen reader speaks each change, which must not be each keystroke.
  if (byId("verdict").textContent !== verdict) {
    byId("verdict").textContent = verdict;
  }
  document.body.dataset.worst = (errors[0] ?? others[0])?.severity ?? "";

  const rows = [...errors, ...others].slice(0, MOST_LISTED).map((problem) => {
    const { file, line, column, code, severity } = problem;
    const content = [
      element("span", { class: "where" }, `${file}:${line}`),
      element("span", explained(problem)),
      element("span", { class: "where" }, `${severity} ${code}`),
    ];
    const attributes = { class: severity, "data-key": `${file}:${line}:${column}` };
    return element(
      "li",
      button(content, () => goTo(file, line, column), attributes),
    );
  });
  refill(byId("problem-list"), rows);
}

/**
 * @param {number} errors
 * @param {number} warnings
 */
function verdictOn(errors, warnings) {
  if (errors > 0) {
    return `${counted(errors, "error")}. Your edits wait until the text has none.`;
  }
  return `${warnings > 0 ? counted(warnings, "warning") : "No problems"}. Your edits are in the world.`;
}
