// Joins the modules of each entry of target/package into one index.js, which is smaller and faster.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "acorn";
import { rollup } from "rollup";
import { minify } from "terser";
import { declareConstants } from "./constants.js";

const FOLDERS = ["target/package", "target/package/core"];
const BANNER =
  "/*! narc-runtime. It holds parts of TeaVM, under the Apache License: see NOTICE. */";

/** Callers see these names in messages and in a debugger. */
const CLASSES = /^(Actor|Controls|LanguagePack|Place|Point|Route|Tables|World|\w+Error)$/;

async function rewrite(source) {
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  declareConstants(program);
  const printing = { parse: { spidermonkey: true }, compress: false, mangle: false };
  return (await minify(program, printing)).code;
}

async function tighten(index) {
  const bundle = await rollup({
    input: index,
    plugins: [{ transform: (code, file) => (file.endsWith("compiled.js") ? rewrite(code) : null) }],
  });
  const { output } = await bundle.generate({ format: "es" });
  const { code } = await minify(output[0].code, {
    module: true,
    ecma: 2022,
    compress: {
      passes: 3,
      hoist_funs: true,
      pure_getters: true,
      keep_fargs: false,
      lhs_constants: false,
    },
    keep_classnames: CLASSES,
    format: { preamble: BANNER },
  });
  bundle.watchFiles.forEach((file) => rmSync(file));
  writeFileSync(index, code);
}

for (const folder of FOLDERS.filter((each) => existsSync(`${each}/compiled.js`))) {
  await tighten(`${folder}/index.js`);
}
