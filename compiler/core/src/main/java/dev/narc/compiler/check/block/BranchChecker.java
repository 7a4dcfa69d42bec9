package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.ActionChecker;
import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Header;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks the parts that every kind of branch has, within one block.
 *
 * @param events the concepts, signals, exchanges or node that the block is for
 * @param spelling the events, as ids spell them
 */
record BranchChecker(
    BlockChecker block,
    ExpressionChecker expressions,
    List<String> events,
    String spelling,
    BranchOptions defaults) {

  Resolver resolver() {
    return block.resolver;
  }

  /** Returns a checker for the same block, whose expressions are in another scope. */
  BranchChecker in(Scope scope) {
    return new BranchChecker(
        block, new ExpressionChecker(resolver(), scope), events, spelling, defaults);
  }

  /** Reads a branch's options. Call it once for each branch, since it notes a pinned id. */
  BranchOptions optionsOf(Document.Branch branch, BranchOptions inherited) {
    BranchOptions options = inherited.with(branch.header().options(), true, resolver());
    if (options.id() != null) {
      block.pinnedBranches.add(options.id());
    }
    return options;
  }

  /** Turns a header's terms and condition into tests, one for each point of specificity. */
  List<Branch.Term> terms(Document.Branch branch) {
    Header header = branch.header();
    List<Header.Term> terms = branch.terms();
    List<Branch.Term> tests = new ArrayList<>();
    terms.forEach(term -> tests.add(term(term)));
    if (header.condition() != null) {
      for (Expression part : ExpressionChecker.parts(header.condition().expression())) {
        tests.add(new Branch.Term(expressions.check(part, Type.BOOL), false, part.span()));
      }
    }
    new ContradictionFinder(resolver().symbols, expressions.scope.inScene())
        .find(terms)
        .ifPresent(advice -> resolver().report(header.span(), Fault.NEVER_FITS, advice));
    return tests;
  }

  private Branch.Term term(Header.Term term) {
    List<Expr> alternatives = new ArrayList<>();
    for (Header.Atom atom : term.alternatives()) {
      Expression asked =
          atom.holder() == null
              ? new Expression.Word(atom.tag())
              : new Expression.Member(new Expression.Word(atom.holder()), atom.tag(), atom.span());
      alternatives.add(expressions.check(asked, Type.BOOL));
    }
    Expr any = Expr.Operator.OR.join(alternatives);
    Expr test = term.sign() == Header.Sign.NOT ? Expr.Operator.NOT.of(any) : any;
    return new Branch.Term(test, term.sign() == Header.Sign.OPTIONAL, term.span());
  }

  /** Checks a branch of a concept or a pick, and adds it to the result unless it is empty. */
  Optional<Branch> pool(Document.Branch branch) {
    boolean ofPick = defaults.kind() == Document.Kind.PICK;
    List<Branch.Term> terms = terms(branch);
    BranchOptions options = optionsOf(branch, defaults);
    String header = CanonicalText.header(branch, 1, name -> name);

    List<Branch.Line> lines =
        new LineChecker(this, header, ofPick ? Symbols.PLAYER : "", false, options.unvoiced())
            .check(branch.lines());
    List<Effect> effects = new ArrayList<>();
    ActionChecker actions = new ActionChecker(resolver(), expressions);
    for (Document.Step step : branch.steps()) {
      effects.addAll(
          actions.checkInPool((Document.ActionStep) step, ofPick ? "a pick" : "a concept"));
    }
    if (options.manner().silent() && !lines.isEmpty()) {
      resolver().report(lines.get(0).span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT);
    }
    if (isEmpty(branch, options)) {
      return Optional.empty();
    }
    int key = lines.isEmpty() ? luckKey(header, "") : (int) lines.get(0).id().hash();
    Branch pool = build(branch, 1, options, key, terms, lines, effects);
    block.branches.add(pool);
    return Optional.of(pool);
  }

  /** Returns what seeds the luck of a branch that has no first line to do so. */
  int luckKey(String header, String content) {
    return (int) block.ids.derive(spelling, header, "", content).hash();
  }

  /** Returns the IR of a branch whose header has {@code level} hashes. A pick's has no events. */
  Branch build(
      Document.Branch branch,
      int level,
      BranchOptions options,
      int key,
      List<Branch.Term> terms,
      List<Branch.Line> lines,
      List<Effect> effects) {
    List<String> own = defaults.kind() == Document.Kind.PICK ? List.of() : events;
    SaveKeys keys = SaveKeyMaker.keys(events, branch, level, options, resolver().symbols);
    Span span = branch.header().span();
    return new Branch(
        own, typed(branch, level), span, key, keys, terms, options.table(), lines, effects);
  }

  /** Returns whether a branch does nothing and so is left out, after warning of that. */
  boolean isEmpty(Document.Branch branch, BranchOptions options) {
    boolean empty =
        !options.manner().silent()
            && branch.lines().isEmpty()
            && branch.steps().isEmpty()
            && branch.followUps().isEmpty();
    if (empty && !branch.broken()) {
      resolver().report(branch.header().span(), Fault.EMPTY_BRANCH, Hint.ADD_LINE);
    }
    return empty;
  }

  /** Returns a header as typed, with the terms of its {@code @for} and without its options. */
  private static String typed(Document.Branch branch, int level) {
    String filter = branch.filter().text();
    String own = branch.header().terms().text();
    Header.Condition condition = branch.header().condition();
    String terms = filter.isEmpty() || own.isEmpty() ? filter + own : filter + "_" + own;
    return "#".repeat(level) + terms + (condition == null ? "" : " if " + condition.text());
  }
}
