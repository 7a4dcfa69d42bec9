// ESLint runs in the root of the checkout, so the paths start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["samples/web/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["compiler/playground/src/main/page/*.js"],
    languageOptions: { globals: { ...globals.browser, JSZip: "readonly", Playground: "readonly" } },
  },
  {
    // Some of their functions run in the page.
    files: ["tests/playground/*.js"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
  {
    files: ["runtime/js/{test,tighten}/*.js", "samples/web/serve.js", "**/*.mjs"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
];
