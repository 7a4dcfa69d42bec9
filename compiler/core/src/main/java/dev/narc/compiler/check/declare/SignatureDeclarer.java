package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.declare.Declarer.SignalNames;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Declaration.Signature;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations.Action;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Declares what passes between the content and the engine: queries, actions and signals. */
final class SignatureDeclarer {
  private static final List<Type> TYPES = List.of(Type.NUMBER, Type.BOOL, Type.TEXT, Type.ACTOR);

  final SignalNames signals =
      new SignalNames(
          new LinkedHashSet<>(List.of("start")), new LinkedHashMap<>(), new LinkedHashMap<>());

  private final Resolver resolver;
  private final Symbols symbols;
  private final NameTable<String> withParameters = new NameTable<>();

  SignatureDeclarer(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
  }

  void declareQuery(Declaration.Query query) {
    Name name = query.signature().name();
    resolver.declares(Symbol.Kind.QUERY, "", name);
    Query declared =
        new Query(
            name.key(),
            parameters(query.signature(), StoryNames::queryParameter),
            type(query.result(), StoryNames.answer(name.key())));
    if (resolver.isFreeName(name, "a query")) {
      resolver.declare(name, declared, symbols.queries, NameTable.of(Symbols.BUILT_IN_FUNCTIONS));
    }
  }

  void declareAction(Declaration.Action action) {

    Name name = action.signature().name();
    resolver.declares(Symbol.Kind.ACTION, "", name);
    OptionSet.Values options = KnownOptions.OF_ACTION.read(resolver.literals, action.options());
    boolean waits = options.get(KnownOptions.WAITS, false);
    Action declared =
        new Action(name.key(), parameters(action.signature(), StoryNames::actionParameter), waits);
    if (resolver.isFreeName(name, "an action")) {
      resolver.declare(name, declared, symbols.actions);
    }
  }

  /** A signal may be declared again and again, but its parameters only once. */
  void declareSignal(Signature signature) {
    Name name = signature.name();
    resolver.declares(Symbol.Kind.SIGNAL, "", name);
    for (Declaration.Parameter each : signature.parameters()) {
      resolver.declares(Symbol.Kind.PARAMETER, name.key(), each.name());
    }
    addSignal(name);
    signals.declared().add(name.key());
    if (!signature.parameters().isEmpty() && resolver.isNew(name, withParameters)) {
      withParameters.put(name, name.key());
      signature.parameters().forEach(each -> resolver.isFreeName(each.name(), "a parameter"));
      symbols.signals.put(
          name.key(),
          new Event(name.key(), false, parameters(signature, StoryNames::signalParameter)));
    }
  }

  void answer(Name signal) {
    resolver.declares(Symbol.Kind.SIGNAL, "", signal);
    addSignal(signal);
    signals.answered().putIfAbsent(signal.key(), signal);
  }

  void raise(Name signal) {
    addSignal(signal);
    signals.raised().putIfAbsent(signal.key(), signal);
  }

  /** Raising a signal, or answering it, is declaration enough. */
  private void addSignal(Name name) {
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
    signals.declared().add(name);
  }

  /** Adds what is built in, unless the project has its own use for the name, and returns it. */
  Set<Symbol> addBuiltIn() {
    Set<Symbol> builtIn = new HashSet<>();
    builtIn.add(Symbol.of(Symbol.Kind.ACTOR, Symbols.PLAYER));
    builtIn.add(Symbol.of(Symbol.Kind.SIGNAL, "start"));
    if (!symbols.actions.has("sound")) {
      builtIn.add(Symbol.of(Symbol.Kind.ACTION, "sound"));
      symbols.actions.put(
          "sound", new Action("sound", List.of(new Parameter("name", Type.TEXT)), false));
    }
    if (!symbols.concepts.has("start") && !symbols.signals.has("start")) {
      symbols.addEvent("start", null);
    }
    if (!symbols.exchanges.names().isEmpty()) {
      builtIn.add(Symbol.of(Symbol.Kind.SIGNAL, SocialTable.WITNESSED.name()));
      for (Parameter each : SocialTable.WITNESSED.parameters()) {
        builtIn.add(new Symbol(Symbol.Kind.PARAMETER, SocialTable.WITNESSED.name(), each.name()));
      }
    }
    return builtIn;
  }

  private List<Parameter> parameters(Signature signature, BinaryOperator<String> keyOf) {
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
      resolver.declare(name, name, seen);
      parameters.add(
          new Parameter(
              name.key(), type(parameter.type(), keyOf.apply(signature.name().key(), name.key()))));
    }
    return List.copyOf(parameters);
  }

  /** A kind is text, and is noted under a key of {@link StoryNames}. */
  private Type type(Name name, String key) {
    if (new StoryDeclarer(resolver, symbols).giveKind(key, name)) {
      return Type.TEXT;
    }
    List<String> words =
        Stream.concat(TYPES.stream().map(Type::keyword), symbols.kinds.names().stream()).toList();
    return TYPES.get(Math.max(0, resolver.literals.oneOf(name, "type", words)));
  }
}
