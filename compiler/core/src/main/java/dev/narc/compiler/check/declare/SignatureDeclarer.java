package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionValues;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Declaration.Signature;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations.Action;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.List;

/** Declares what passes between the content and the engine: queries, actions and signals. */
final class SignatureDeclarer {
  private static final List<Type> TYPES = List.of(Type.NUMBER, Type.BOOL, Type.TEXT, Type.ACTOR);

  private final Resolver resolver;
  private final Symbols symbols;
  private final NameTable<String> withParameters = new NameTable<>();

  SignatureDeclarer(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
  }

  void declareQuery(Declaration.Query query) {
    Name name = query.signature().name();
    Query declared = new Query(name.key(), parameters(query.signature()), type(query.result()));
    if (Symbols.BUILT_IN_FUNCTIONS.contains(name.key())) {
      resolver.report(name.span(), Fault.DECLARED_TWICE, Hint.BUILT_IN, name.key());
    } else if (resolver.isFreeName(name, "a query") && resolver.isNew(name, symbols.queries)) {
      symbols.queries.put(name, declared);
    }
  }

  void declareAction(Declaration.Action action) {

    Name name = action.signature().name();
    boolean waits =
        OptionValues.of(resolver.literals, action.options(), KnownOptions.OF_ACTION, "option")
            .get(KnownOptions.WAITS, false);
    Action declared = new Action(name.key(), parameters(action.signature()), waits);
    if (resolver.isFreeName(name, "an action") && resolver.isNew(name, symbols.actions)) {
      symbols.actions.put(name, declared);
    }
  }

  /** A signal may be declared again and again, but its parameters only once. */
  void declareSignal(Signature signature) {
    Name name = signature.name();
    mentionSignal(name);
    if (!signature.parameters().isEmpty() && resolver.isNew(name, withParameters)) {
      withParameters.put(name, name.key());
      signature.parameters().forEach(each -> resolver.isFreeName(each.name(), "a parameter"));
      symbols.signals.put(name.key(), new Event(name.key(), false, parameters(signature)));
    }
  }

  /** Raising a signal, or answering it, is declaration enough. */
  void mentionSignal(Name name) {
    resolver.isFreeName(name, "a signal");
    Span concept = symbols.concepts.span(name.key());
    if (concept != null) {
      resolver.declaredTwice(name, concept, Hint.IS_CONCEPT.with(concept.position(), name.key()));
    }
    Span point = symbols.points.span(name.key());
    if (point != null) {
      resolver.declaredTwice(name, point, Hint.IS_POINT.with(point.position(), name.key()));
    }
    Span exchange = symbols.exchanges.span(name.key());
    Span scripted = exchange != null ? exchange : symbols.talks.span(name.key());
    if (scripted != null) {
      String what = exchange != null ? "an exchange" : "a talk";
      resolver.declaredTwice(
          name, scripted, Hint.HAS_OWN_SCRIPT.with(what, scripted.position(), name.key()));
    }
    if (!symbols.signals.has(name.key())) {
      symbols.addEvent(name.key(), name.span());
    }
  }

  /** Declares the signal that follows exchanges. In a project with none, its name is free. */
  void declareWitnessed() {
    String name = SocialTable.WITNESSED.name();
    for (NameTable<?> table : List.of(symbols.concepts, symbols.signals)) {
      Span taken = table.span(name);
      if (taken != null) {
        resolver.report(taken, Fault.DECLARED_TWICE, Hint.BUILT_IN, name);
      }
    }
    symbols.signals.put(name, SocialTable.WITNESSED);
    withParameters.put(name, name);
  }

  /** Adds what is built in, unless the project has its own use for the name. */
  void addBuiltIn() {
    if (!symbols.actions.has("sound")) {
      symbols.actions.put(
          "sound", new Action("sound", List.of(new Parameter("name", Type.TEXT)), false));
    }
    if (!symbols.concepts.has("start") && !symbols.signals.has("start")) {
      symbols.addEvent("start", null);
    }
  }

  private List<Parameter> parameters(Signature signature) {
    if (signature.parameters().size() > Limits.SHARERS) {
      resolver.report(
          signature.name().span(),
          Fault.TOO_LARGE,
          Hint.FEWER_PARAMETERS,
          Limits.SHARERS + " parameters");
    }
    NameTable<Name> seen = new NameTable<>();
    List<Parameter> parameters = new ArrayList<>();
    for (Declaration.Parameter parameter : signature.parameters()) {
      Name name = parameter.name();
      resolver.isNew(name, seen);
      seen.put(name, name);
      parameters.add(new Parameter(name.key(), type(parameter.type())));
    }
    return List.copyOf(parameters);
  }

  private Type type(Name name) {
    List<String> keywords = TYPES.stream().map(Type::keyword).toList();
    if (!keywords.contains(name.key())) {
      resolver.literals.unknownWord(name, "type", keywords);
      return Type.NUMBER;
    }
    return TYPES.get(keywords.indexOf(name.key()));
  }
}
