package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;

/** Every branch of the project, a row each. Their terms and lines lie in the same order. */
public final class Branches {
  /** The most lines that a plain pool can have. */
  public static final int PLAIN_LINES = 32;

  /**
   * One branch, as the compiler hands it over.
   *
   * @param key a hash of what the branch says and when, which seeds its luck
   * @param options a position in the list of distinct options
   * @param roles the {@link Roles} that it cannot do without
   * @param plain whether its pool is a few lines with no template, weight or {@code once}, which
   *     can be dealt without looking at them. Any other pool is rich.
   * @param actions a node of code, or -1
   * @param idPrefix a position in the list of ids, where its lines' derived ids start
   */
  public record Row(
      int key,
      int options,
      int roles,
      boolean plain,
      int terms,
      int lines,
      int actions,
      int idPrefix) {}

  private static final int CEILING = 0;
  private static final int FIRST_TERM = 1;
  private static final int FIRST_LINE = 2;
  private static final int RICH_LINES_BEFORE = 3;
  private static final int KEY = 4;
  private static final int TRAITS = 5;
  private static final int ACTIONS = 6;
  private static final int ID_PREFIX = 7;
  private static final int WIDTH = 8;

  // The traits are the roles, three flags, and above them the options.
  private static final int PLAIN = Roles.ALL + 1;
  private static final int SIGNED = 2 * PLAIN;
  private static final int SOLO = 2 * SIGNED;
  private static final int OPTIONS_SHIFT = 5;

  private final Options[] options;
  private final int[] terms;

  /** An extra row at the end says where the last branch's terms and lines stop. */
  private final int[] rows;

  private Branches(List<Options> options, int[] terms, int size) {
    require(size < Integer.MAX_VALUE / WIDTH, "branch count");
    this.options = options.toArray(new Options[0]);
    this.terms = terms;
    this.rows = new int[(size + 1) * WIDTH];
  }

  public static Branches of(List<Options> options, int[] terms, List<Row> rows) {
    Branches branches = new Branches(options, terms, rows.size());
    for (int branch = 0; branch < rows.size(); branch++) {
      branches.fill(branch, rows.get(branch));
    }
    return branches;
  }

  private void fill(int branch, Row row) {
    int at = branch * WIDTH;
    int next = at + WIDTH;
    rows[at + CEILING] = Rank.of(options[row.options], row.terms, Rank.FRESH);
    rows[at + KEY] = row.key;
    rows[at + TRAITS] = row.options << OPTIONS_SHIFT | (row.plain ? PLAIN : 0) | row.roles;
    rows[at + ACTIONS] = row.actions;
    rows[at + ID_PREFIX] = row.idPrefix;
    rows[next + FIRST_TERM] = rows[at + FIRST_TERM] + row.terms;
    rows[next + FIRST_LINE] = rows[at + FIRST_LINE] + row.lines;
    rows[next + RICH_LINES_BEFORE] = rows[at + RICH_LINES_BEFORE] + (row.plain ? 0 : row.lines);
  }

  public int size() {
    return rows.length / WIDTH - 1;
  }

  /** Returns the best {@link Rank} that the branch can ever have. */
  public int ceiling(int branch) {
    return rows[branch * WIDTH + CEILING];
  }

  public int firstTerm(int branch) {
    return rows[branch * WIDTH + FIRST_TERM];
  }

  public int termCount(int branch) {
    return firstTerm(branch + 1) - firstTerm(branch);
  }

  /** Returns a {@link HeaderTerm}, counting from some branch's first. */
  public int term(int position) {
    return terms[position];
  }

  /** Returns the tags that the branch's terms require around the speaker, folded into one word. */
  long signature(int branch) {
    long signature = 0;
    for (int at = firstTerm(branch), end = firstTerm(branch + 1); at < end; at++) {
      signature |=
          HeaderTerm.kind(terms[at]) == HeaderTerm.TAG ? 1L << HeaderTerm.operand(terms[at]) : 0;
    }
    return signature;
  }

  /** Whether the branch's signature says all there is to its terms. Only loading works this out. */
  public boolean isAllInSignature(int branch) {
    return (rows[branch * WIDTH + TRAITS] & SIGNED) != 0;
  }

  /**
   * Whether a script has lines for {@code me} alone, and each will always have a take. Only loading
   * works this out.
   */
  public boolean isSolo(int branch) {
    return (rows[branch * WIDTH + TRAITS] & SOLO) != 0;
  }

  void markSolo(int branch) {
    rows[branch * WIDTH + TRAITS] |= SOLO;
  }

  /** Whether a pool has a line to say, whatever has been said and whoever is there. */
  public boolean isEndless(int branch) {
    return isPlain(branch) && options(branch).deal() != Options.Deal.ORDER;
  }

  public int firstLine(int branch) {
    return rows[branch * WIDTH + FIRST_LINE];
  }

  public int lineCount(int branch) {
    return firstLine(branch + 1) - firstLine(branch);
  }

  public boolean isPlain(int branch) {
    return (rows[branch * WIDTH + TRAITS] & PLAIN) != 0;
  }

  /** Returns how many lines the rich pools before this branch have. */
  public int richLinesBefore(int branch) {
    return rows[branch * WIDTH + RICH_LINES_BEFORE];
  }

  public int key(int branch) {
    return rows[branch * WIDTH + KEY];
  }

  public Options options(int branch) {
    return options[rows[branch * WIDTH + TRAITS] >>> OPTIONS_SHIFT];
  }

  public int roles(int branch) {
    return rows[branch * WIDTH + TRAITS] & Roles.ALL;
  }

  public int actions(int branch) {
    return rows[branch * WIDTH + ACTIONS];
  }

  public int idPrefix(int branch) {
    return rows[branch * WIDTH + ID_PREFIX];
  }

  void write(Encoder out) {
    out.list(List.of(options), Options::write).words(terms).natural(size());
    for (int branch = 0; branch < size(); branch++) {
      out.fixed(key(branch), 4).natural(rows[branch * WIDTH + TRAITS] >>> OPTIONS_SHIFT);
      out.natural(roles(branch)).flag(isPlain(branch));
      out.natural(termCount(branch)).natural(lineCount(branch));
      out.optional(actions(branch)).natural(idPrefix(branch));
    }
  }

  static Branches read(Decoder in, Declarations names, Code code, Lines lines) {
    List<Options> options = in.list(Options::read);
    int[] terms = in.words();
    Branches branches = new Branches(options, terms, in.count());
    int tags = names.tags().size();
    for (int branch = 0, size = branches.size(); branch < size; branch++) {
      branches.fill(branch, branches.readRow(in, branch, code, lines));
      branches.inspectTerms(branch, tags, code);
    }
    require(branches.firstLine(branches.size()) == lines.size(), "line count");
    return branches;
  }

  private Row readRow(Decoder in, int branch, Code code, Lines lines) {
    Row row =
        new Row(
            (int) in.fixed(4),
            in.index(options.length),
            (int) in.natural(Roles.ALL),
            in.flag(),
            (int) in.natural(Math.min(Rank.MAX_TERMS, terms.length - firstTerm(branch))),
            (int) in.natural(lines.size() - firstLine(branch)),
            in.optional(code.size()),
            in.index(lines.idCount()));
    require(!row.plain || row.lines <= PLAIN_LINES, "pool");
    if (row.actions >= 0) {
      code.expect(row.actions, Type.ACTION);
    }
    return row;
  }

  private void inspectTerms(int branch, int tags, Code code) {
    boolean signed = true;
    for (int at = firstTerm(branch), end = firstTerm(branch + 1); at < end; at++) {
      int operand = HeaderTerm.operand(terms[at]);
      if (HeaderTerm.kind(terms[at]) < HeaderTerm.TEST) {
        require(operand < tags, "tag");
      } else {
        code.expect(operand, Type.BOOL);
      }
      signed &= HeaderTerm.kind(terms[at]) == HeaderTerm.TAG && operand < Long.SIZE;
    }
    rows[branch * WIDTH + TRAITS] |= signed ? SIGNED : 0;
  }
}
