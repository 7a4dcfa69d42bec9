package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols.Numbered;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds text to the {@code @kind} of whatever it is compared with or given to. */
public record KindChecker(Resolver resolver, Scope scope) {
  /** Checks a value for what a key of {@link StoryNames} stands for. */
  public void check(String key, Expression written, Expr value) {
    check(resolver.symbols.kinded.get(key), written.span(), value);
  }

  void checkComparison(Expression.Comparison written, Expr left, Expr right) {
    Numbered<TextKind> kind = kindOf(left);
    if (kind != null) {
      check(kind, written.right().span(), right);
    } else {
      check(kindOf(right), written.left().span(), left);
    }
  }

  void check(@Nullable Numbered<TextKind> kind, Span span, Expr value) {
    Numbered<TextKind> found = kindOf(value);
    if (kind != null
        && value instanceof Expr.Constant constant
        && constant.value() instanceof String text) {
      resolver.checkListed(kind.value(), text, span);
    } else if (kind != null && found != null && found.number() != kind.number()) {
      String example = "`\"" + kind.value().values().get(0).name() + "\"`";
      resolver.report(
          span, Fault.WRONG_TYPE, Hint.WRITE_SUCH.with(example), describe(found), describe(kind));
    }
  }

  private static String describe(Numbered<TextKind> kind) {
    return "text of the kind `" + kind.value().name() + "`";
  }

  /** Returns a value as a line shows it, which for text of a kind is by its display name. */
  Expr shown(Expr value) {
    Numbered<TextKind> kind = kindOf(value);
    return kind == null ? value : new Expr.DisplayName(kind.number(), value);
  }

  @Nullable Numbered<TextKind> kindOf(Expr value) {
    NameTable<Numbered<TextKind>> kinded = resolver.symbols.kinded;
    if (value.type() != Type.TEXT) {
      return null;
    } else if (value instanceof Expr.Read read) {
      return kinded.get(read.variable().name());
    } else if (value instanceof Expr.Ask ask) {
      return kinded.get(StoryNames.answer(ask.query().name()));
    } else if (value instanceof Expr.Any any) {
      return resolver.symbols.kinds.values().get(any.textKind());
    } else if (value instanceof Expr.Parameter parameter) {
      Set<@Nullable Numbered<TextKind>> kinds = new HashSet<>();
      scope
          .answered()
          .forEach(
              signal ->
                  kinds.add(
                      kinded.get(StoryNames.signalParameter(signal.name(), parameter.name()))));
      return kinds.size() == 1 ? kinds.iterator().next() : null;
    }
    return null;
  }

  /**
   * Returns whether an expression is narc's {@code any(kind)}, and not a query of the project's
   * own.
   */
  boolean isDraw(Expression written) {
    return written instanceof Expression.Call call
        && call.function().key().equals("any")
        && !resolver.symbols.queries.has("any")
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Expression.Word;
  }

  Expr draw(Expression written) {
    Name name = ((Expression.Word) ((Expression.Call) written).arguments().get(0)).name();
    Numbered<TextKind> kind =
        resolver.find(
            Symbol.Kind.KIND,
            resolver.symbols.kinds,
            name,
            Hint.DECLARE.with("@kind " + name.key() + ": one, other"));
    return kind == null ? Expr.Constant.of("") : new Expr.Any(kind.number());
  }
}
