"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const root = path.join(__dirname, "../../..");
const grammar = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: async () => require("../narc.tmLanguage.json"),
}).loadGrammar("source.narc");

/** Returns for each line its coloured words, as "word=scope" with the scope's first two parts. */
async function colours(text) {
  const loaded = await grammar;
  let state = textmate.INITIAL;
  return text.split(/\r?\n/).map((line) => {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter(({ scopes }) => scopes.length > 1 && !scopes.at(-1).startsWith("punctuation"))
      .map(({ startIndex, endIndex, scopes }) => {
        const scope = scopes.at(-1).split(".").slice(0, -1).slice(0, 2).join(".");
        return `${line.slice(startIndex, endIndex).trim()}=${scope}`;
      });
  });
}

// Some source, and all that is coloured in its last line.
const cases = [
  ["Not for you, and 3 more: see http://x.y", []],
  ["🐢 Hi. // aside", ["// aside=comment.line"]],
  ["#żółw_!iffy", ["#=markup.heading", "żółw=entity.name", "_=keyword.operator", "!=keyword.operator", "iffy=entity.name"]],
  ["# if me.gold > 3", ["#=markup.heading", "if=keyword.operator", "me=variable.language", ">=keyword.operator", "3=constant.numeric"]],
  ["# [cooldown 5min, once]", ["#=markup.heading", "cooldown=entity.other", "5min=constant.numeric", "once=entity.other"]],
  ['@ACTOR act-2 "A // B"', ["@ACTOR=storage.type", '"A // B"=string.quoted']],
  ["@concept bye", ["@concept=keyword.control", "bye=entity.name"]],
  ["@tags a", ["@tags=invalid.illegal"]],
  ["~ tag you drunk for 1h", ["~=keyword.operator", "tag=keyword.other", "you=variable.language", "for=keyword.operator", "1h=constant.numeric"]],
  ["🐢 {#insult to you} \\{me}", ["insult=entity.name", "to=keyword.operator", "you=variable.language", "\\{=constant.character"]],
  ["{~me|{you} // no}", ["|=keyword.operator", "you=variable.language"]],
  ["{?n 0: not me | other: {me}}", ["0=constant.numeric", ":=keyword.operator", "|=keyword.operator", ":=keyword.operator", "me=variable.language"]],
  ["{*colour red: not 3 | {me}} or{*pause 1s} not", ["colour=entity.name", "red=string.unquoted", "me=variable.language", "pause=entity.name", "1s=string.unquoted"]],
  ['{*face "a: {b}"} me', ["face=entity.name", '"a: {b}"=string.unquoted']],
  ["Hm. {@note to me}", ["note=entity.other", "to me=string.unquoted"]],
  ["mara: not a speaker in a concept", []],
  ["@on knock\n@tag a\n\nmara: Who?", ["mara=entity.name"]],
  ["@on knock\n| Another take.", ["|=keyword.operator"]],
  ["@on knock\n@concept hi\nmara: Who?", []],
  ["@on shop\n> Not for you: 3.", [">=keyword.operator"]],
  ["@on shop\n> {@label Give 3 to {you} or not} me", [">=keyword.operator", "label=entity.other", "you=variable.language"]],
  ["> Not a reply in a concept", []],
  ["Wet. {@if not seen.rope} or not", ["if=entity.other", "not=keyword.operator", "seen=variable.language"]],
  ["#seen.a_unseen.b", ["#=markup.heading", "seen=variable.language", "a=entity.name", "_=keyword.operator", "unseen=variable.other", "b=entity.name"]],
  ["~ go shop", ["~=keyword.operator", "go=keyword.other"]],
  ["@clock run: run_began", ["@clock=storage.type"]],
  ['@kind enemy: eel "the eel"', ["@kind=storage.type", '"the eel"=string.quoted']],
  ["@want flirt\n+2 if shy", ["+=keyword.operator", "2=constant.numeric", "if=keyword.operator"]],
  ['Broken {~a|{?b c: {"d\nand me', []],
  ["#a [once\nand me", []],
];

for (const [source, expected] of cases) {
  test(JSON.stringify(source), async () => assert.deepEqual((await colours(source)).at(-1), expected));
}

test("it knows every keyword of the compiler's grammar", async () => {
  const lexer = fs.readFileSync(path.join(root, "grammar/src/main/antlr4/dev/narc/grammar/NarcLexer.g4"), "utf8");
  const keywords = lexer.match(/(?<=')@[a-z]+(?=')/g);
  assert.ok(keywords.length > 20);
  for (const keyword of keywords) {
    assert.match((await colours(keyword))[0][0], /^@\w+=(keyword.control|storage.type)$/);
  }
});

test("in the samples and the library, every marked line starts as what it is", async () => {
  const starts = { "#": /=markup/, "@": /=(keyword|storage)/, "~": /=keyword/ };
  const files = ["samples/town", "samples/squad", "samples/market", "samples/tavern", "samples/inquest", "samples/hub", "stdlib"]
    .map((folder) => path.join(root, folder))
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
    .filter((file) => file.endsWith(".txt"));
  assert.ok(files.length > 20);
  for (const file of files) {
    const text = fs.readFileSync(file, "utf8");
    const coloured = await colours(text);
    text.split(/\r?\n/).forEach((line, i) => {
      const expected = starts[line.trim()[0]];
      if (expected) assert.match(coloured[i][0], expected, `${file}:${i + 1}`);
    });
  }
});
