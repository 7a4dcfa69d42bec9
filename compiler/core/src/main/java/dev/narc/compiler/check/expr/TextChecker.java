package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Constant;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.words.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks what is inside a line.
 *
 * @param onCall is told of each call of a concept
 */
public record TextChecker(
    Resolver resolver, ExpressionChecker expressions, Plurals plurals, Consumer<Name> onCall) {
  private static final TextPiece NOTHING = new TextPiece.Words("");

  /** Checks a run of pieces, in which {@code #} stands for {@code number} if there is one. */
  public TextPiece check(List<Line.Piece> written, @Nullable Expr number) {
    if (written.size() <= 1) {
      return written.isEmpty() ? NOTHING : piece(written.get(0), number);
    }
    return new TextPiece.Sequence(written.stream().map(each -> piece(each, number)).toList());
  }

  private TextPiece piece(Line.Piece piece, @Nullable Expr number) {
    return switch (piece.kind()) {
      case WORDS -> new TextPiece.Words(Markers.replacedIn(((Line.Words) piece).text()));
      case HASH -> number == null ? new TextPiece.Words("#") : new TextPiece.Count(number);
      case VALUE -> value(((Line.Value) piece).expression());
      case CALL -> call((Line.Call) piece);
      case ALTERNATIVES ->
          new TextPiece.Alternatives(
              ((Line.Alternatives) piece).arms().stream().map(arm -> check(arm, number)).toList());
      case SELECTION -> selection((Line.Selection) piece, number);
      case DIRECTIVE -> directive((Line.Directive) piece, number);
    };
  }

  private TextPiece directive(Line.Directive written, @Nullable Expr number) {
    Optional<Directive> directive =
        new DirectiveChecker(resolver.literals, new Language(plurals.language()), this::findStyle)
            .check(written);
    TextPiece text = written.text() == null ? null : check(written.text(), number);
    return directive.<TextPiece>map(each -> new TextPiece.Directed(each, text)).orElse(NOTHING);
  }

  private boolean findStyle(Name name) {
    KnownDirective meant = KnownDirective.meantBy(name.key()).orElse(null);
    if (meant != null && !resolver.symbols.styles.has(name.key())) {
      resolver.unknownName(name, Symbol.Kind.STYLE.word(), meant.advice());
      return false;
    }
    Hint.Advice advice = Hint.DECLARE.with("@style " + name.key());
    return resolver.find(Symbol.Kind.STYLE, resolver.symbols.styles, name, advice) != null;
  }

  private TextPiece value(Expression written) {
    Expr shown = expressions.value(written, null);
    return shown == null
        ? NOTHING
        : new TextPiece.Show(expressions.kinds().shown(shown), written.span().text());
  }

  private TextPiece call(Line.Call call) {
    if (resolver.concept(call.concept())) {
      onCall.accept(call.concept());
    }
    Expr listener = call.listener() == null ? null : expressions.check(call.listener(), Type.ACTOR);
    return new TextPiece.Call(call.concept().key(), listener, call.typed());
  }

  private TextPiece selection(Line.Selection selection, @Nullable Expr outerNumber) {
    boolean byTruth =
        selection.arms().stream().anyMatch(arm -> arm.key() instanceof Expression.Truth);
    Expression ranked =
        resolver.symbols.queries.has(Line.Selection.ORDINAL) ? null : selection.ranked();
    Expression written = ranked == null ? selection.subject() : ranked;
    Expr subject =
        ranked == null
            ? expressions.infer(written, byTruth ? Type.BOOL : null)
            : expressions.check(written, Type.NUMBER);
    Plurals forms = ranked == null ? plurals : plurals.ordinals();
    boolean byNumber = subject != null && subject.type() == Type.NUMBER;
    List<TextPiece.Arm> arms = new ArrayList<>();
    List<TextPiece.Arm> plural = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    TextPiece other = null;
    for (Line.Arm arm : selection.arms()) {
      Expression key = arm.key();
      TextPiece piece = check(arm.pieces(), byNumber ? subject : outerNumber);
      if (!keys.add(Caseless.fold(key.span().text()))) {
        resolver.literals.givenTwice(key.span(), key.span().text());
      }
      if (key.word().equals("other")) {
        other = piece;
      } else if (subject != null) {
        // An exact number comes before any plural form, wherever it is written.
        List<TextPiece.Arm> among = byNumber && key instanceof Expression.Word ? plural : arms;
        test(subject, key, forms).ifPresent(test -> among.add(new TextPiece.Arm(test, piece)));
      }
    }
    if (other == null) {
      resolver.report(selection.span(), Fault.NO_OTHER, Hint.ADD_OTHER);
    }
    if (ranked != null && !plural.isEmpty()) {
      new UsualForms(forms)
          .findMissing(
              keys,
              (form, advice) ->
                  resolver.report(selection.span(), Fault.MISSING_RANK, advice, form));
    }
    arms.addAll(plural);
    return subject == null || other == null
        ? NOTHING
        : new TextPiece.Selection(
            expressions.kinds().shown(subject), arms, other, written.span().text());
  }

  private Optional<Expr> test(Expr subject, Expression key, Plurals forms) {
    Type type = subject.type();
    if (type == Type.TEXT) {
      String text = key instanceof Expression.Quoted quoted ? quoted.text() : key.span().text();
      expressions.kinds().check(expressions.kinds().kindOf(subject), key.span(), Constant.of(text));
      return Optional.of(Operator.EQUAL.of(subject, Constant.of(text)));
    }
    if (type == ExpressionChecker.plainType(key)) {
      return Optional.of(Operator.EQUAL.of(subject, expressions.check(key, type)));
    }
    if (type == Type.NUMBER && PluralRule.FORMS.contains(key.word())) {
      return plural(subject, key, forms);
    }
    if (!type.isNumeric() && key instanceof Expression.Word tag) {
      return Optional.of(new Expr.Carries(subject, resolver.tag(tag.name())));
    }
    String allowed =
        switch (type) {
          case NUMBER -> "numbers, " + Spelling.list(PluralRule.FORMS);
          case BOOL -> "`true`, `false`";
          default -> "tags";
        };
    resolver.report(
        key.span(),
        Fault.BAD_KEY,
        Hint.KEYS.with(allowed),
        key.span().text(),
        LiteralReader.describe(type));
    return Optional.empty();
  }

  private Optional<Expr> plural(Expr number, Expression key, Plurals forms) {
    PluralRule rule = forms.rule(key.word());
    if (rule.cases().isEmpty()) {
      Hint hint = key.word().equals("zero") ? Hint.EXACT_ZERO : Hint.SET_LANGUAGE;
      resolver.report(key.span(), Fault.UNUSED_PLURAL, hint, plurals.language(), key.word());
      return Optional.empty();
    }
    return Optional.of(new Expr.Plural(forms.position(key.word()), rule, number));
  }
}
