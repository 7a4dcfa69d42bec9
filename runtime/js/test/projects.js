// Compiles projects for the tests, with the jar that Maven has just built.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Returns the path of a file in the checkout. */
export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Returns the path of the tables. A pack is beside them, with its language before `.narc`. */
export function compile(project, name, ...options) {
  const tables = inCheckout(`runtime/js/target/${name}.narc`);
  const narc = ["-jar", inCheckout("compiler/cli/target/narc.jar")];
  execFileSync("java", [...narc, "compile", inCheckout(project), "-o", tables, ...options]);
  return tables;
}
