import { simple as walk } from "acorn-walk";

/**
 * Declares with `const` whatever the module never assigns again. TeaVM puts every method in a `let`,
 * which V8 must read and check at each call.
 */
export function declareConstants(program) {
  const assigned = new Set();
  walk(program, {
    AssignmentExpression: (node) => assigned.add(node.left.name),
    UpdateExpression: (node) => assigned.add(node.argument.name),
  });
  program.body = program.body.flatMap((statement) =>
    statement.type === "VariableDeclaration"
      ? statement.declarations.map((declarator) => ({
          ...statement,
          kind: declarator.init && !assigned.has(declarator.id.name) ? "const" : statement.kind,
          declarations: [declarator],
        }))
      : statement,
  );
}
