package dev.narc.compiler.check;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Header.Sign;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;

/** Turns a header's terms and condition into tests, one for each point of specificity. */
record Headers(Expressions expressions) {
  List<Branch.Term> check(List<Header.Term> terms, Header header) {
    List<Branch.Term> checked = new ArrayList<>();
    for (Header.Term term : terms) {
      checked.add(term(term));
    }
    if (header.condition() != null) {
      for (Expression part : Expressions.parts(header.condition().expression())) {
        checked.add(new Branch.Term(expressions.check(part, Type.BOOL), false, part.span()));
      }
    }
    return checked;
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
    Expr any = Operator.OR.join(alternatives);
    return new Branch.Term(
        term.sign() == Sign.NOT ? Operator.NOT.of(any) : any,
        term.sign() == Sign.OPTIONAL,
        term.span());
  }
}
