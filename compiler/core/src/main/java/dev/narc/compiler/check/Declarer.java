package dev.narc.compiler.check;

import dev.narc.compiler.ir.Society;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Tag;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Fills the symbols from every file's declarations, a kind at a time so that order is no matter.
 */
final class Declarer {

  private final List<Document> documents;
  private final Resolver resolver;
  private final Symbols symbols;
  private final Literals literals;
  private final Signatures signatures;
  private final Table<Name> traits = new Table<>();

  Declarer(List<Document> documents, Resolver resolver) {
    this.documents = documents;
    this.resolver = resolver;
    this.symbols = resolver.symbols;
    this.literals = new Literals(resolver.diagnostics);
    this.signatures = new Signatures(resolver);
  }

  Settings declare() {
    all(Declaration.Tags.class).stream()
        .filter(each -> !FormerNames.onlyRenames(each))
        .forEach(this::declareTags);
    all(Declaration.Tags.class).stream()
        .filter(FormerNames::onlyRenames)
        .forEach(this::mentionTags);
    Residents residents = new Residents(resolver);
    residents.declare(all(Declaration.Actor.class), all(Declaration.Place.class));
    all(Declaration.Definition.class).forEach(this::declareDefinition);
    TieDeclarations ties = new TieDeclarations(resolver);
    all(Declaration.Networks.class).forEach(ties::declare);
    all(Declaration.Relations.class).forEach(ties::declare);
    new Emotions(resolver).declare(all(Declaration.Emotions.class));
    new Variables(resolver).declare(all(Declaration.Variable.class));
    residents.checkTags(all(Declaration.Actor.class), all(Declaration.Place.class));
    all(Declaration.Query.class).forEach(signatures::declareQuery);
    all(Declaration.Action.class).forEach(signatures::declareAction);
    namesOfBlocks(Kind.CONCEPT).forEach(this::declareConcept);
    all(Declaration.Point.class).forEach(new PointKinds(resolver)::declare);
    declareSocial();
    all(Declaration.Signals.class).forEach(each -> each.signatures().forEach(this::declareSignal));
    namesOfBlocks(Kind.RESPONSE).forEach(name -> mentionSignal(name, resolver.signalUses.answered));
    blocks().forEach(block -> block.forEachBranch(this::gatherUndeclared));
    signatures.addBuiltIn();
    symbols.tags.names().forEach(this::useAsTag);
    return Settings.of(
        all(Declaration.Setting.class).stream().map(Declaration.Setting::option).toList(),
        resolver);
  }

  private void declareSocial() {
    blocks()
        .filter(block -> block.kind() == Kind.EXCHANGE)
        .forEach(block -> Exchanges.declare(block, resolver));
    Nodes.talks(blocks().toList()).forEach(talk -> Nodes.declare(talk, resolver));
    if (blocks().anyMatch(block -> block.kind() == Kind.EXCHANGE)) {
      signatures.declareWitnessed();
    }
    if (blocks().anyMatch(block -> block.kind() == Kind.TRIGGER)) {
      symbols.addEvent(Society.TRIGGERS, null);
    }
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

  private Stream<Name> namesOfBlocks(Kind kind) {
    return blocks().filter(block -> block.kind() == kind).flatMap(block -> block.names().stream());
  }

  private void declareTags(Declaration.Tags declaration) {
    Name trait = declaration.trait();
    boolean borrowed = declaration.tags().stream().allMatch(tag -> tag.span().isInLibrary());
    symbols.closed |= !borrowed;
    String group = "";
    if (trait != null
        && resolver.isFreeName(trait, "a trait")
        && (borrowed || resolver.isNew(trait.key(), trait.span(), traits))) {
      group = trait.key();
      traits.put(group, trait, trait.span());
    }
    long lasts = -1;
    List<String> known =
        trait == null ? List.of("lasts", FormerNames.OPTION) : List.of("lasts", "many");
    for (Option option : literals.distinct(FormerNames.without(declaration.options()), "")) {
      if (!known.contains(option.name().key())) {
        resolver.unknownWord(option.name(), "option", known);
      } else if (option.name().key().equals("many")) {
        literals.flag(option, "[many]");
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

  /**
   * A line that only gives an old name can stand beside a trait, and leaves an open project open.
   */
  private void mentionTags(Declaration.Tags declaration) {
    for (Name tag : declaration.tags()) {
      resolver.isTermName(tag, "a tag");
      if (!symbols.tags.has(tag.key())) {
        symbols.tags.put(tag.key(), Tag.undeclared(tag.key()), tag.span());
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

  private void declareConcept(Name name) {
    resolver.isFreeName(name, "a concept");
    symbols.concepts.put(name.key(), new Event(name.key(), false, List.of()), name.span());
  }

  private void declareSignal(Declaration.Signature signature) {
    signatures.declareSignal(signature);
    resolver.signalUses.declared.add(signature.name().key());
  }

  private void mentionSignal(Name name, Map<String, Name> among) {
    signatures.mentionSignal(name);
    among.putIfAbsent(name.key(), name);
  }

  /** Signals and tags need no declaration: using them is enough. */
  private void gatherUndeclared(Document.Branch branch) {
    for (Header.Term term : branch.terms()) {
      term.alternatives().forEach(atom -> useAsTag(atom.tag().key()));
    }
    branch.lines().forEach(this::gatherSequels);
    for (Document.Step step : branch.steps()) {
      if (step instanceof Document.Cue cue) {
        cue.takes().forEach(this::gatherSequels);
      }
      Action action = step instanceof Document.Deed deed ? deed.action() : null;
      if (action instanceof Action.Signal signal) {
        mentionSignal(signal.signal(), resolver.signalUses.raised);
      } else if (action instanceof Action.Tag tag && tag.other() == null) {
        tag.tags().forEach(name -> useAsTag(name.key()));
      }
    }
  }

  private void useAsTag(String key) {
    symbols.usedAsTags.put(key, true, null);
  }

  private void gatherSequels(Line line) {
    line.sequels()
        .forEach(sequel -> mentionSignal(sequel.signal().signal(), resolver.signalUses.raised));
  }
}
