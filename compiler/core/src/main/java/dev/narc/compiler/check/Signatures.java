package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Declaration.Signature;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Declarations.Action;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Declares what passes between the content and the engine: queries, actions and signals. */
final class Signatures {
  private static final List<String> TYPES = List.of("number", "bool", "text", "actor");

  private final Resolver resolver;
  private final Symbols symbols;
  private final Table<String> withParameters = new Table<>();

  Signatures(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
  }

  void declareQuery(Declaration.Query query) {
    Name name = query.signature().name();
    Query declared = new Query(name.key(), parameters(query.signature()), type(query.result()));
    if (Calls.BUILT_IN.contains(name.key())) {
      resolver.diagnostics.report(
          name.span(), Fault.DECLARED_TWICE, Hint.BUILT_IN.with(), name.key());
    } else if (resolver.isFreeName(name, "a query")
        && resolver.isNew(name.key(), name.span(), symbols.queries)) {
      symbols.queries.put(name.key(), declared, name.span());
    }
  }

  void declareAction(Declaration.Action action) {
    Literals literals = new Literals(resolver.diagnostics);
    Name name = action.signature().name();
    boolean waits = false;
    for (Option option : literals.distinct(action.options(), "")) {
      if (option.name().key().equals("waits")) {
        waits = literals.flag(option, "[waits]");
      } else {
        resolver.unknownWord(option.name(), "option", List.of("waits"));
      }
    }
    Action declared = new Action(name.key(), parameters(action.signature()), waits);
    if (resolver.isFreeName(name, "an action")
        && resolver.isNew(name.key(), name.span(), symbols.actions)) {
      symbols.actions.put(name.key(), declared, name.span());
    }
  }

  /** A signal may be declared again and again, but its parameters only once. */
  void declareSignal(Signature signature) {
    Name name = signature.name();
    mentionSignal(name);
    if (!signature.parameters().isEmpty()
        && resolver.isNew(name.key(), name.span(), withParameters)) {
      withParameters.put(name.key(), name.key(), name.span());
      signature.parameters().forEach(each -> resolver.isFreeName(each.name(), "a parameter"));
      symbols.signals.put(name.key(), new Event(name.key(), false, parameters(signature)), null);
    }
  }

  /** Raising a signal, or answering it, is declaration enough. */
  void mentionSignal(Name name) {
    resolver.isFreeName(name, "a signal");
    Span concept = symbols.concepts.span(name.key());
    if (concept != null) {
      resolver.declaredTwice(
          name.key(), name.span(), concept, Hint.IS_CONCEPT.with(concept.position(), name.key()));
    }
    Span point = symbols.points.span(name.key());
    if (point != null) {
      resolver.declaredTwice(
          name.key(), name.span(), point, Hint.IS_POINT.with(point.position(), name.key()));
    }
    Span exchange = symbols.exchanges.span(name.key());
    Span scripted = exchange != null ? exchange : symbols.talks.span(name.key());
    if (scripted != null) {
      String what = exchange != null ? "an exchange" : "a talk";
      resolver.declaredTwice(
          name.key(),
          name.span(),
          scripted,
          Hint.HAS_OWN_SCRIPT.with(what, scripted.position(), name.key()));
    }
    if (!symbols.signals.has(name.key())) {
      symbols.signals.put(name.key(), new Event(name.key(), false, List.of()), name.span());
    }
  }

  /** Declares the signal that follows exchanges. In a project with none, its name is free. */
  void declareWitnessed() {
    String name = Social.WITNESSED.name();
    for (Table<?> table : List.of(symbols.concepts, symbols.signals)) {
      Span taken = table.span(name);
      if (taken != null) {
        resolver.declaredTwice(name, taken, null, Hint.BUILT_IN.with());
      }
    }
    symbols.signals.put(name, Social.WITNESSED, null);
    withParameters.put(name, name, null);
    resolver.signalUses.declared.add(name);
  }

  /** Adds what is built in, unless the project has its own use for the name. */
  void addBuiltIn() {
    if (!symbols.actions.has("sound")) {
      symbols.actions.put(
          "sound", new Action("sound", List.of(new Parameter("name", Type.TEXT)), false), null);
    }
    if (!symbols.concepts.has("start") && !symbols.signals.has("start")) {
      symbols.signals.put("start", new Event("start", false, List.of()), null);
    }
  }

  private List<Parameter> parameters(Signature signature) {
    if (signature.parameters().size() > Limits.SHARERS) {
      resolver.diagnostics.report(
          signature.name().span(),
          Fault.TOO_LARGE,
          Hint.FEWER_PARAMETERS.with(),
          Limits.SHARERS + " parameters");
    }
    Table<Name> seen = new Table<>();
    List<Parameter> parameters = new ArrayList<>();
    for (Declaration.Parameter parameter : signature.parameters()) {
      Name name = parameter.name();
      resolver.isNew(name.key(), name.span(), seen);
      seen.put(name.key(), name, name.span());
      parameters.add(new Parameter(name.key(), type(parameter.type())));
    }
    return List.copyOf(parameters);
  }

  private Type type(Name name) {
    if (!TYPES.contains(name.key())) {
      resolver.unknownWord(name, "type", TYPES);
      return Type.NUMBER;
    }
    return Stream.of(Type.values())
        .filter(type -> type.keyword().equals(name.key()))
        .findFirst()
        .orElseThrow();
  }
}
