package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.OptionValues;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.ir.Society;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Tag;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Fills the symbols from every file's declarations, a kind at a time, so their order is free. */
public final class Declarer {

  /**
   * Where signals are named. Any word is a signal, so only a near miss among these reveals a typo.
   */
  public record SignalNames(
      Set<String> declared, Map<String, Name> answered, Map<String, Name> raised) {}

  /** What the declarations give besides symbols. */
  public record Declared(
      Settings settings,
      List<SocialTies.Taste> tastes,
      SignalNames signals,
      FormerNames formerNames) {}

  private final List<Document> documents;
  private final Resolver resolver;
  private final Symbols symbols;

  private final SignatureDeclarer signatures;
  private final NameTable<Name> traits = new NameTable<>();
  private final SignalNames signals =
      new SignalNames(
          new LinkedHashSet<>(List.of("start")), new LinkedHashMap<>(), new LinkedHashMap<>());

  private Declarer(List<Document> documents, Resolver resolver) {
    this.documents = documents;
    this.resolver = resolver;
    this.symbols = resolver.symbols;

    this.signatures = new SignatureDeclarer(resolver);
  }

  /** Whether a project declares tags of its own, and so must declare them all. */
  public static boolean isClosed(List<Document> documents) {
    return all(documents, Declaration.Tags.class).stream()
        .filter(each -> !FormerNames.onlyRenames(each))
        .anyMatch(each -> !isInLibrary(each));
  }

  /** Fills the resolver's symbols. */
  public static Declared declare(List<Document> documents, Resolver resolver) {
    return new Declarer(documents, resolver).declareAll();
  }

  private Declared declareAll() {
    List<Declaration.Tags> tags = all(Declaration.Tags.class);
    tags.stream().filter(each -> !FormerNames.onlyRenames(each)).forEach(this::declareTags);
    tags.stream().filter(FormerNames::onlyRenames).forEach(this::mentionTags);
    List<Declaration.Actor> actors = all(Declaration.Actor.class);
    new HolderDeclarer(resolver, symbols).declare(actors, all(Declaration.Place.class));
    all(Declaration.Definition.class).forEach(this::declareDefinition);
    TieDeclarer ties = new TieDeclarer(resolver, symbols);
    all(Declaration.Networks.class).forEach(ties::declare);
    all(Declaration.Relations.class).forEach(ties::declare);
    new VariableDeclarer(resolver, symbols)
        .declare(all(Declaration.Emotions.class), all(Declaration.Variable.class));

    // Any word that is nothing else can be a tag, so uses of tags wait for the names above.
    actors.forEach(actor -> resolver.tags(actor.tags()));
    List<SocialTies.Taste> tastes = new ArrayList<>();
    actors.forEach(
        actor -> tastes.addAll(ties.tastes(actor, KnownOptions.WAS.removedFrom(actor.options()))));
    all(Declaration.Place.class).forEach(place -> resolver.tags(place.tags()));

    all(Declaration.Query.class).forEach(signatures::declareQuery);
    all(Declaration.Action.class).forEach(signatures::declareAction);
    namesOfBlocks(Kind.CONCEPT).forEach(this::declareConcept);
    all(Declaration.Point.class).forEach(new PointDeclarer(resolver, symbols)::declare);
    declareSocial();
    all(Declaration.Signals.class).forEach(each -> each.signatures().forEach(this::declareSignal));
    namesOfBlocks(Kind.RESPONSE).forEach(name -> mentionSignal(name, signals.answered));
    blocks().forEach(block -> block.forEachBranch(this::gatherUndeclared));
    signatures.addBuiltIn();
    resolver.knownTags().forEach(this::useAsTag);
    return new Declared(settings(), tastes, signals, new FormerNames(documents, resolver));
  }

  private Settings settings() {
    NameTable<Option> written = new NameTable<>();
    List<String> known = OptionSpec.names(Settings.SPECS);
    for (Declaration.Setting each : all(Declaration.Setting.class)) {
      Name name = each.option().name();
      if (!known.contains(name.key())) {
        resolver.literals.unknownWord(name, "setting", known);
      }
      resolver.isNew(name, written);
      written.put(name, each.option());
    }
    return Settings.of(new OptionValues(resolver.literals, written.values()));
  }

  private void declareSocial() {
    blocks().filter(block -> block.kind() == Kind.EXCHANGE).forEach(this::declareExchange);
    List<Name> talk = List.of();
    for (Document.Block block : blocks().toList()) {
      if (block.kind() == Kind.TALK) {
        talk = block.names();
        talk.forEach(this::declareTalk);
      } else if (block.kind() == Kind.NODE) {
        talk.forEach(name -> symbols.addEvent(name.key() + "." + block.firstKey(), null));
      }
    }
    if (blocks().anyMatch(block -> block.kind() == Kind.EXCHANGE)) {
      signatures.declareWitnessed();
      signals.declared.add(SocialTable.WITNESSED.name());
    }
    if (blocks().anyMatch(block -> block.kind() == Kind.TRIGGER)) {
      symbols.addEvent(Society.TRIGGERS, null);
    }
  }

  /** Declares the exchanges of a block, and the events that count their outcomes. */
  private void declareExchange(Document.Block block) {
    boolean about = block.options().stream().anyMatch(KnownOptions.ABOUT::describes);
    for (Name name : block.names()) {
      Boolean known = symbols.exchanges.get(name.key());
      if (known == null) {
        declareEvent(name, "an exchange");
        SocialTable.OUTCOMES.forEach(outcome -> symbols.addEvent(name.key() + "." + outcome, null));
      }
      symbols.exchanges.put(name, about || Objects.equals(known, true));
    }
  }

  private void declareTalk(Name name) {
    declareEvent(name, "a talk");
    symbols.talks.put(name, true);
  }

  private void declareEvent(Name name, String what) {
    resolver.isFreeName(name, what);
    resolver.isNew(name, symbols.concepts, symbols.signals);
    symbols.addEvent(name.key(), name.span());
  }

  private <T extends Declaration> List<T> all(Class<T> kind) {
    return all(documents, kind);
  }

  private static <T extends Declaration> List<T> all(List<Document> documents, Class<T> kind) {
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

  private static boolean isInLibrary(Declaration.Tags declaration) {
    return declaration.tags().stream().allMatch(tag -> tag.span().isInLibrary());
  }

  private void declareTags(Declaration.Tags declaration) {
    Name trait = declaration.trait();
    String group = "";
    if (trait != null
        && resolver.isFreeName(trait, "a trait")
        && (isInLibrary(declaration) || resolver.isNew(trait, traits))) {
      group = trait.key();
      traits.put(trait, trait);
    }
    List<Option> written = KnownOptions.WAS.removedFrom(declaration.options());
    List<OptionSpec<?>> specs = trait == null ? KnownOptions.OF_TAG : KnownOptions.OF_TRAIT;
    OptionValues options = OptionValues.of(resolver.literals, written, specs, "option");
    long lasts = options.get(KnownOptions.TAG_LASTS, -1L);
    String pickOne = options.get(KnownOptions.MANY, false) ? "" : group;
    for (Name tag : declaration.tags()) {
      resolver.isTermName(tag, "a tag");
      if (resolver.isNew(tag, symbols.tags)) {
        symbols.tags.put(tag, new Tag(tag.key(), pickOne, lasts));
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
        symbols.tags.put(tag, Tag.undeclared(tag.key()));
      }
    }
  }

  private void declareDefinition(Declaration.Definition definition) {
    Name name = definition.name();
    resolver.isTermName(name, "a condition");
    if (resolver.isNew(name, symbols.definitions, symbols.tags, symbols.actors, symbols.places)) {
      symbols.definitions.put(name, new Symbols.Definition(definition.condition(), 0, 0, null));
    }
  }

  private void declareConcept(Name name) {
    resolver.isFreeName(name, "a concept");
    symbols.concepts.put(name, new Event(name.key(), false, List.of()));
  }

  private void declareSignal(Declaration.Signature signature) {
    signatures.declareSignal(signature);
    signals.declared.add(signature.name().key());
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
    branch.lines().stream().flatMap(Declarer::signalsOf).forEach(this::gatherUndeclared);
    for (Document.Step step : branch.steps()) {
      List<Action> actions =
          switch (step.kind()) {
            case SPOKEN ->
                ((Document.Cue) step).takes().stream().flatMap(Declarer::signalsOf).toList();
            case ACTION -> List.of(((Document.Deed) step).action());
          };
      actions.forEach(this::gatherUndeclared);
    }
  }

  private void gatherUndeclared(Action action) {
    if (action instanceof Action.Signal signal) {
      mentionSignal(signal.signal(), signals.raised);
    }
    if (action instanceof Action.Tag tag && tag.other() == null) {
      tag.tags().forEach(name -> useAsTag(name.key()));
    }
  }

  private void useAsTag(String key) {
    symbols.usedAsTags.put(key, true);
  }

  private static Stream<Action> signalsOf(Line line) {
    return line.sequels().stream().map(Line.Sequel::signal);
  }
}
