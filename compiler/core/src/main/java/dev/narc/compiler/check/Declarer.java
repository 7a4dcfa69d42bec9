package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Declarations.Tag;
import dev.narc.runtime.table.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fills the symbols from every file's declarations, a kind at a time so that order is no matter.
 */
final class Declarer {
  private static final List<String> TYPES = List.of("number", "bool", "text", "actor");

  private final List<Document> documents;
  private final Resolver resolver;
  private final Symbols symbols;
  private final Literals literals;
  private final Table<Name> traits = new Table<>();

  Declarer(List<Document> documents, Resolver resolver) {
    this.documents = documents;
    this.resolver = resolver;
    this.symbols = resolver.symbols;
    this.literals = new Literals(resolver.diagnostics);
  }

  Settings declare() {
    all(Declaration.Tags.class).forEach(this::declareTags);
    Residents residents = new Residents(resolver);
    residents.declare(all(Declaration.Actor.class), all(Declaration.Place.class));
    all(Declaration.Definition.class).forEach(this::declareDefinition);
    new Variables(resolver).declare(all(Declaration.Variable.class));
    residents.checkTags(all(Declaration.Actor.class), all(Declaration.Place.class));
    all(Declaration.Query.class).forEach(this::declareQuery);
    blocks().forEach(block -> block.concepts().forEach(this::declareConcept));
    all(Declaration.Signals.class).forEach(each -> each.names().forEach(this::declareSignal));
    blocks().forEach(block -> block.branches().forEach(this::gatherUndeclared));
    symbols.usedAsTags.addAll(symbols.tags.names());
    return Settings.of(
        all(Declaration.Setting.class).stream().map(Declaration.Setting::option).toList(),
        resolver);
  }

  private <T extends Declaration> List<T> all(Class<T> kind) {
    return documents.stream()
        .flatMap(document -> document.declarations().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private Stream<Document.Block> blocks() {
    return documents.stream().flatMap(document -> document.blocks().stream());
  }

  private void declareTags(Declaration.Tags declaration) {
    symbols.closed = true;
    Name trait = declaration.trait();
    String group = "";
    if (trait != null
        && resolver.isFreeName(trait, "a trait")
        && resolver.isNew(trait.key(), trait.span(), traits)) {
      group = trait.key();
      traits.put(group, trait, trait.span());
    }
    long lasts = -1;
    List<String> known = trait == null ? List.of("lasts") : List.of("lasts", "many");
    for (Option option : literals.distinct(declaration.options(), "")) {
      if (!known.contains(option.name().key())) {
        resolver.unknownWord(option.name(), "option", known);
      } else if (option.name().key().equals("many")) {
        literals.noValue(option, "[many]");
        group = "";
      } else {
        lasts = literals.duration(option, "[lasts 10h]");
      }
    }
    for (Name tag : declaration.tags()) {
      resolver.isTermName(tag, "a tag");
      if (resolver.isNew(tag.key(), tag.span(), symbols.tags)) {
        symbols.tags.put(tag.key(), new Tag(tag.key(), group, lasts), tag.span());
      }
    }
  }

  private void declareDefinition(Declaration.Definition definition) {
    Name name = definition.name();
    resolver.isTermName(name, "a condition");
    if (resolver.isNew(
        name.key(),
        name.span(),
        symbols.definitions,
        symbols.tags,
        symbols.actors,
        symbols.places)) {
      symbols.definitions.put(name.key(), new Definition(definition.condition()), name.span());
    }
  }

  private void declareQuery(Declaration.Query query) {
    Name name = query.name();
    List<Type> parameters = query.parameterTypes().stream().map(this::type).toList();
    Query declared = new Query(name.key(), parameters, type(query.result()));
    if (Calls.BUILT_IN.contains(name.key())) {
      resolver.diagnostics.report(
          name.span(), Fault.DECLARED_TWICE, Hint.BUILT_IN.with(), name.key());
    } else if (resolver.isFreeName(name, "a query")
        && resolver.isNew(name.key(), name.span(), symbols.queries)) {
      symbols.queries.put(name.key(), declared, name.span());
    }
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

  private void declareConcept(Name name) {
    resolver.isFreeName(name, "a concept");
    symbols.concepts.put(name.key(), new Event(name.key(), false), name.span());
  }

  private void declareSignal(Name name) {
    resolver.isFreeName(name, "a signal");
    resolver.isNew(name.key(), name.span(), symbols.concepts);
    symbols.signals.put(name.key(), new Event(name.key(), false), name.span());
  }

  /** Signals and tags need no declaration: using them is enough. */
  private void gatherUndeclared(Document.Branch branch) {
    for (Header.Term term : branch.terms()) {
      term.alternatives().forEach(atom -> symbols.usedAsTags.add(atom.tag().key()));
    }
    for (Action action : branch.actions()) {
      if (action instanceof Action.Signal signal) {
        declareSignal(signal.signal());
      } else if (action instanceof Action.Tag tag) {
        tag.tags().forEach(name -> symbols.usedAsTags.add(name.key()));
      }
    }
  }
}
