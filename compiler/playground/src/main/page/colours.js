// Colours narc's source. What is spoken has no scope, and stays plain.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { Tag } from "@lezer/highlight";
import { embedded } from "#dom.js";
import { Grammar } from "#textmate.js";

/** For each class of the style sheet, the starts of its scopes. The first that fits is taken. */
const CLASSES = {
  comment: ["comment"],
  header: ["markup.heading", "entity.name.tag", "variable.other.holder"],
  speaker: ["entity.name.type"],
  name: ["entity", "variable"],
  sign: ["keyword.operator", "punctuation"],
  keyword: ["keyword", "storage"],
  value: ["string", "constant"],
};

/** The time to colour a line grows with the square of its length. */
const LONGEST_COLOURED = 2000;

const grammar = new Grammar(embedded("grammar"));
const tags = Object.fromEntries(Object.keys(CLASSES).map((name) => [`is-${name}`, Tag.define()]));

/** @param {string | undefined} scope */
function tokenFor(scope) {
  const found = Object.entries(CLASSES).find(([, starts]) =>
    starts.some((start) => scope?.startsWith(start)),
  );
  return found ? `is-${found[0]}` : null;
}

const language = StreamLanguage.define({
  /** @returns {{ open: import("#textmate.js").Rule[], scopes: string[] }} */
  startState: () => ({ open: [], scopes: [] }),
  token(stream, state) {
    if (stream.sol()) {
      const line = stream.string;
      state.scopes = line.length > LONGEST_COLOURED ? [] : grammar.scopesOf(line, state.open);
    }
    const scope = state.scopes[stream.pos];
    while (!stream.eol() && state.scopes[stream.pos] === scope) {
      stream.next();
    }
    return tokenFor(scope);
  },
  tokenTable: tags,
  languageData: { commentTokens: { line: "//" } },
});

const style = HighlightStyle.define(
  Object.entries(tags).map(([name, tag]) => ({ tag, class: name })),
);

export const colours = [language, syntaxHighlighting(style)];
