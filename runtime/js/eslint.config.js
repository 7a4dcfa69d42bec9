// ESLint runs in the root of the checkout, so the paths start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["samples/web/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["runtime/js/{test,tighten}/*.js", "samples/web/serve.js", "**/*.mjs"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
];
