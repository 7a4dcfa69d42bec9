import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import element from "crelt";
import { colours } from "#colours.js";
import { byId } from "#dom.js";
import { explained } from "#problems.js";
import { isSource } from "#project.js";

/** CodeMirror, with a selection and a history of undoing for each file. */
export class Editor {
  #view = new EditorView({ parent: byId("editor") });
  /** Each file's state, with the text that it stands for. @type {Map<string, { text: string, state: EditorState }>} */
  #opened = new Map();
  #name = "";
  #onEdit;

  /** @param {(text: string) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    // The list of problems takes its room from the text, and must not hide what is being typed.
    const view = this.#view;
    const showCursor = () => view.hasFocus && view.dispatch({ scrollIntoView: true });
    new ResizeObserver(showCursor).observe(byId("editor"));
  }

  forgetFiles() {
    this.#opened.clear();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  show(name, text) {
    let file = this.#opened.get(name);
    if (file?.text !== text) {
      file = { text, state: this.#newState(name, text) };
      this.#opened.set(name, file);
    }
    this.#name = name;
    if (this.#view.state !== file.state) {
      this.#view.setState(file.state);
      this.#view.dispatch({ scrollIntoView: true });
    }
  }

  /**
   * @param {string} name
   * @param {string} doc
   */
  #newState(name, doc) {
    const lineEnding = doc.includes("\r\n") ? "\r\n" : "\n";
    const keepUp = EditorView.updateListener.of(({ state, docChanged }) => {
      const file = this.#opened.get(name);
      if (file) {
        file.state = state;
      }
      if (file && docChanged) {
        file.text = state.doc.sliceString(0, state.doc.length, lineEnding);
        this.#onEdit(file.text);
      }
    });
    return EditorState.create({
      doc,
      extensions: [
        isSource(name) ? colours : [],
        lineNumbers(),
        highlightActiveLine(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": `The text of ${name}` }),
        keepUp,
      ],
    });
  }

  /** @param {Problem[]} problems those of all files */
  mark(problems) {
    const marks = problems
      .filter(({ file }) => file === this.#name)
      .map((problem) => ({
        from: this.#offset(problem.line, problem.column),
        to: this.#offset(problem.line, problem.endColumn),
        severity: problem.severity === "note" ? /** @type {const} */ ("info") : problem.severity,
        message: problem.message,
        renderMessage: () => element("span", explained(problem)),
      }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  goTo(line, column) {
    const anchor = this.#offset(line, column);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  /**
   * @param {number} line
   * @param {number} column in code points, where CodeMirror counts UTF-16 units
   */
  #offset(line, column) {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
