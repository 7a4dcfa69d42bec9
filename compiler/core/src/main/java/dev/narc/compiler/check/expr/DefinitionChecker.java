package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols.Definition;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Checks each {@code @define} when it is first needed, so that one may be used above itself. What a
 * use depends on goes into the symbols, so this is the last step before they are frozen.
 */
public final class DefinitionChecker {
  private final Resolver resolver;
  private final List<Project.Definition> checked = new ArrayList<>();

  /** The definitions being checked, outermost first. */
  final List<String> unfinished = new ArrayList<>();

  private DefinitionChecker(Resolver resolver) {
    this.resolver = resolver;
  }

  /** Returns every definition, each after those that it uses. */
  public static List<Project.Definition> checkAll(Resolver resolver) {
    DefinitionChecker checker = new DefinitionChecker(resolver);
    resolver.symbols.definitions.names().forEach(name -> checker.complete(name, 0));
    return checker.checked;
  }

  /** Returns a definition, which if need be is checked now, at the depth of its first use. */
  Definition complete(String name, int depth) {
    Definition definition = Objects.requireNonNull(resolver.symbols.definitions.get(name));
    if (definition.unchecked() != null) {
      ExpressionChecker expressions =
          new ExpressionChecker(resolver, Scope.plain(true), this, depth);
      unfinished.add(name);
      Expr condition = expressions.check(definition.unchecked(), Type.BOOL);
      unfinished.remove(name);
      checked.add(new Project.Definition(name, condition));
      definition = expressions.summarize(condition);
      resolver.symbols.definitions.put(name, definition);
    }
    return definition;
  }
}
