// Reads lines by the TextMate grammar of the VS Code extension, so that the two agree on colours.
// It knows as much of that format as the grammar uses.

/**
 * @typedef {Record<string, { name: string }>} Captures
 * @typedef {object} Rule
 * @property {string} [include]
 * @property {string} [name]
 * @property {string} [match]
 * @property {string} [begin]
 * @property {string} [end]
 * @property {Captures} [captures]
 * @property {Captures} [beginCaptures]
 * @property {Captures} [endCaptures]
 * @property {Rule[]} [patterns]
 */

export class Grammar {
  /** @type {Map<string, RegExp>} */
  #expressions = new Map();
  #root;

  /** @param {Rule & { repository: Record<string, Rule> }} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Returns the innermost scope of each unit of a line, which is "" where there is none.
   * @param {string} line
   * @param {Rule[]} open the rules that have begun and not ended, which it brings up to date
   */
  scopesOf(line, open) {
    /** @type {string[]} */
    const scopes = new Array(line.length).fill("");
    for (let at = 0, next; (next = this.#next(line, at, open.at(-1)));) {
      const { rule, found, ends } = next;
      at = found.index + found[0].length;
      if (rule.match && rule.name) {
        scopes.fill(rule.name, found.index, at);
      }
      const captures = ends ? rule.endCaptures : (rule.beginCaptures ?? rule.captures);
      for (const [group, { name }] of Object.entries(captures ?? {})) {
        scopes.fill(name, ...(found.indices?.[Number(group)] ?? [0, 0]));
      }
      if (ends) {
        open.pop();
      } else if (rule.begin) {
        open.push(rule);
      }
    }
    return scopes;
  }

  /**
   * Returns the earliest match. Of two at one place, the end of the open rule comes first.
   * @param {string} line
   * @param {number} at
   * @param {Rule | undefined} open
   */
  #next(line, at, open) {
    const candidates = [
      ...(open ? [{ rule: open, ends: true }] : []),
      ...this.#rulesIn(open ?? this.#root).map((rule) => ({ rule, ends: false })),
    ];
    let earliest;
    for (const { rule, ends } of candidates) {
      const expression = this.#expression((ends ? rule.end : (rule.match ?? rule.begin)) ?? "");
      expression.lastIndex = at;
      const found = expression.exec(line);
      if (found && found.index < (earliest?.found.index ?? Infinity)) {
        earliest = { rule, found, ends };
      }
    }
    return earliest;
  }

  /**
   * @param {Rule} parent
   * @returns {Rule[]}
   */
  #rulesIn(parent) {
    return (parent.patterns ?? [])
      .map((rule) => (rule.include ? this.#root.repository[rule.include.slice(1)] : rule))
      .flatMap((rule) => (rule.match || rule.begin ? [rule] : this.#rulesIn(rule)));
  }

  /** @param {string} source in Oniguruma's spelling */
  #expression(source) {
    let expression = this.#expressions.get(source);
    if (!expression) {
      const respelt = source.replace("(?i)", "").replaceAll("\\x{", "\\u{");
      expression = new RegExp(respelt, source.startsWith("(?i)") ? "dgiu" : "dgu");
      this.#expressions.set(source, expression);
    }
    return expression;
  }
}
