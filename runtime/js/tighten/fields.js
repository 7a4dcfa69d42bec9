import { simple as walk } from "acorn-walk";

/** TeaVM has no such names of its own. */
const nameAt = (position) => ["_", "$"][position] ?? `_${position.toString(36)}`;

/**
 * Names each field by its position in its object, so that all classes share a few names. TeaVM gives every
 * field in the program a name of its own, and gzip can do nothing with those.
 */
export function shareFieldNames(program) {
  const classes = new Map(program.body.flatMap(classesIn));
  const names = new Map([["data", nameAt(0)]]); // The one field of a Java array.
  for (const { parent, fields } of classes.values()) {
    fields.forEach((field, i) => names.set(field, nameAt(size(parent) + i)));
  }
  walk(program, {
    MemberExpression({ computed, property }) {
      if (!computed && names.has(property.name)) {
        property.name = names.get(property.name);
      }
    },
  });

  function size(name) {
    const known = classes.get(name);
    return known ? known.fields.length + size(known.parent) : 0;
  }
}

/** Returns pairs of a name and its class. One that adds no fields is declared as `B = extend(A)`. */
function classesIn(statement) {
  if (statement.type === "FunctionDeclaration") {
    return [[statement.id.name, classOf(statement)]];
  }
  return (statement.declarations ?? []).map(({ id, init }) => [
    id.name,
    { parent: init?.arguments?.[0]?.name, fields: [] },
  ]);
}

/** Reads a function such as `function B() { A.call(this); this.x = 0; }`. */
function classOf(declaration) {
  let parent;
  const fields = [];
  for (const { expression } of declaration.body.body) {
    if (expression?.callee?.property?.name === "call") {
      parent = expression.callee.object.name;
    } else if (parent && expression?.type === "AssignmentExpression") {
      fields.push(expression.left.property.name);
    }
  }
  return { parent, fields };
}
