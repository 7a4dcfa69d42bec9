package dev.narc.compiler.check.declare;

import static dev.narc.compiler.check.option.KnownOptions.WAS;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.index.Mention.Form;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.compiler.ir.Voicing;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Fills the symbols from every file's declarations, a kind at a time, so their order is free. */
public final class Declarer {

  /** Where signals are named. Any word is a signal, so only a near miss here reveals a typo. */
  public record SignalNames(
      Set<String> declared, Map<String, Name> answered, Map<String, Name> raised) {}

  /** What the declarations give besides symbols. */
  public record Declared(
      List<Block> blocks,
      Settings settings,
      Voicing voicing,
      List<SocialTies.Taste> tastes,
      SignalNames signals,
      Set<Symbol> builtIn,
      FormerNames formerNames) {}

  private final List<Document> documents;
  private final List<Block> blocks;
  private final Resolver resolver;
  private final Symbols symbols;

  private final SignatureDeclarer signatures;
  private final NameTable<Name> traits = new NameTable<>();

  private Declarer(List<Document> documents, Resolver resolver) {
    this.documents = documents;
    this.blocks = documents.stream().flatMap(document -> document.blocks().stream()).toList();
    this.resolver = resolver;
    this.symbols = resolver.symbols;

    this.signatures = new SignatureDeclarer(resolver);
  }

  /** Whether a project declares tags of its own, not just old names, and so must declare all. */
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
    StoryDeclarer story = new StoryDeclarer(resolver, symbols);
    all(Declaration.Clock.class).forEach(story::declare);
    all(Declaration.TextKind.class).forEach(story::declare);
    List<Declaration.Tags> tags = all(Declaration.Tags.class);
    tags.stream().filter(each -> !FormerNames.onlyRenames(each)).forEach(this::declareTags);
    tags.stream().filter(FormerNames::onlyRenames).forEach(this::declareTags);
    List<Declaration.Actor> actors = all(Declaration.Actor.class);
    new HolderDeclarer(resolver, symbols).declare(actors, all(Declaration.Place.class));
    for (Declaration.Tags line : tags) {
      line.tags().forEach(tag -> resolver.declares(symbols.holderOrTag(tag.key()), "", tag));
    }
    all(Declaration.Definition.class).forEach(this::declareDefinition);
    TieDeclarer ties = new TieDeclarer(resolver, symbols);
    all(Declaration.Networks.class).forEach(ties::declare);
    all(Declaration.Relations.class).forEach(ties::declare);
    new VariableDeclarer(resolver, symbols)
        .declare(all(Declaration.Emotions.class), all(Declaration.Variable.class));

    // Any word that is nothing else can be a tag, so uses of tags wait for the names above.
    actors.forEach(actor -> resolver.tags(actor.tags()));
    List<SocialTies.Taste> tastes = new ArrayList<>();
    actors.forEach(actor -> tastes.addAll(ties.tastes(actor, WAS.removedFrom(actor.options()))));
    all(Declaration.Place.class).forEach(place -> resolver.tags(place.tags()));

    all(Declaration.Query.class).forEach(signatures::declareQuery);
    all(Declaration.Action.class).forEach(signatures::declareAction);
    blocks(Kind.CONCEPT).forEach(this::declareConcepts);
    all(Declaration.Point.class).forEach(new PointDeclarer(resolver, symbols)::declare);
    declareSocial();
    all(Declaration.Signals.class)
        .forEach(line -> line.signatures().forEach(signatures::declareSignal));
    for (Declaration.Clock clock : all(Declaration.Clock.class)) {
      resolver.isNew(clock.unit(), symbols.actors, symbols.places);
      signatures.declareSignal(new Declaration.Signature(clock.signal(), List.of()));
    }
    blocks(Kind.RESPONSE).forEach(block -> block.names().forEach(signatures::answer));
    blocks.forEach(block -> block.forEachBranch(this::gatherUndeclared));
    Set<Symbol> builtIn = new HashSet<>(signatures.addBuiltIn());
    declareStyles(builtIn);
    blocks.forEach(block -> block.forEachBranch(story::declareId));
    resolver.knownTags().forEach(this::useAsTag);
    FormerNames formerNames = new FormerNames(documents, resolver);
    Settings settings = settings();
    Voicing voicing =
        new VoiceDeclarer(resolver, symbols, traits).declare(settings.get(Settings.VOICE), actors);
    return new Declared(
        blocks, settings, voicing, tastes, signatures.signals, builtIn, formerNames);
  }

  private Settings settings() {
    NameTable<Option> written = new NameTable<>();
    for (Declaration.Setting each : all(Declaration.Setting.class)) {
      Name name = each.option().name();
      resolver.literals.oneOf(name, "setting", Settings.ALL.names());
      resolver.isNew(name, written);
      written.put(name, each.option());
    }
    return Settings.of(resolver.literals, written::get);
  }

  private void declareStyles(Set<Symbol> builtIn) {
    for (KnownDirective known : KnownDirective.values()) {
      symbols.styles.put(known.word(), false);
      builtIn.add(Symbol.of(Symbol.Kind.STYLE, known.word()));
    }
    for (Declaration.Styles line : all(Declaration.Styles.class)) {
      for (Name name : line.names()) {
        resolver.declares(Symbol.Kind.STYLE, "", name);
        resolver.declare(name, true, symbols.styles);
      }
    }
  }

  private void declareSocial() {
    blocks(Kind.EXCHANGE).forEach(this::declareExchange);
    String talk = "";
    for (Block block : blocks) {
      if (block.kind() == Kind.TALK) {
        talk = block.firstKey();
        block.names().forEach(this::declareTalk);
      } else if (block.kind() == Kind.NODE) {
        declareNode(talk, block);
      }
    }
    if (!blocks(Kind.EXCHANGE).isEmpty()) {
      signatures.declareWitnessed();
    }
    if (!blocks(Kind.TRIGGER).isEmpty()) {
      symbols.addEvent(SocialRules.TRIGGERS, null);
    }
  }

  private void declareNode(String talk, Block node) {
    node.names().forEach(name -> resolver.declares(Symbol.Kind.NODE, talk, name));
    if (!talk.isEmpty()) {
      symbols.addEvent(talk + "." + node.firstKey(), null);
    }
  }

  /** Declares the exchanges of a block, and the events that count their outcomes. */
  private void declareExchange(Block block) {
    boolean about = block.options().stream().anyMatch(KnownOptions.ABOUT::describes);
    for (Name name : block.names()) {
      resolver.declares(Symbol.Kind.EXCHANGE, "", name);
      Boolean known = symbols.exchanges.get(name.key());
      if (known == null) {
        declareEvent(name, "an exchange");
        SocialTable.OUTCOMES.forEach(outcome -> symbols.addEvent(name.key() + "." + outcome, null));
      }
      symbols.exchanges.put(name, about || Objects.equals(known, true));
    }
  }

  private void declareTalk(Name name) {
    resolver.declares(Symbol.Kind.TALK, "", name);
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

  static <T extends Declaration> List<T> all(List<Document> documents, Class<T> kind) {
    return documents.stream()
        .flatMap(document -> document.declarations().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private List<Block> blocks(Kind kind) {
    return blocks.stream().filter(block -> block.kind() == kind).toList();
  }

  private static boolean isInLibrary(Declaration.Tags declaration) {
    return declaration.tags().stream().allMatch(tag -> tag.span().isInLibrary());
  }

  private void declareTags(Declaration.Tags declaration) {
    Name trait = declaration.trait();
    String group = "";
    List<Option> written = WAS.removedFrom(declaration.options());
    OptionSet allowed = trait == null ? KnownOptions.OF_TAG : KnownOptions.OF_TRAIT;
    if (trait != null) {
      resolver.declares(Symbol.Kind.TRAIT, "", trait);
      if (resolver.isFreeName(trait, "a trait")
          && (isInLibrary(declaration) || resolver.isNew(trait, traits))) {
        group = trait.key();
        traits.put(trait, trait);
      }
    }
    OptionSet.Values options = allowed.read(resolver.literals, written);
    long lasts = options.get(KnownOptions.TAG_LASTS, -1L);
    String pickOne = options.get(KnownOptions.MANY, false) ? "" : group;
    for (Name tag : declaration.tags()) {
      resolver.isTermName(tag, "a tag");
      // A line that only gives an old name can stand beside the trait that declares the tag.
      if (!(FormerNames.onlyRenames(declaration) && symbols.tags.has(tag.key()))) {
        resolver.declare(tag, new Tag(tag.key(), pickOne, lasts), symbols.tags);
      }
    }
  }

  private void declareDefinition(Declaration.Definition definition) {
    Name name = definition.name();
    resolver.isTermName(name, "a condition");
    resolver.declares(Symbol.Kind.DEFINITION, "", name);
    Symbols.Definition unchecked = new Symbols.Definition(definition.condition(), 0, 0, null);
    resolver.declare(
        name, unchecked, symbols.definitions, symbols.tags, symbols.actors, symbols.places);
  }

  private void declareConcepts(Block block) {
    Form form = block.opener().isImplied() ? Form.FILE_NAME : Form.DECLARATION;
    for (Name name : block.names()) {
      resolver.mention(Symbol.of(Symbol.Kind.CONCEPT, name.key()), name, form);
      resolver.isFreeName(name, "a concept");
      symbols.concepts.put(name, new Event(name.key(), false, List.of()));
    }
  }

  /** Signals and tags need no declaration: using them is enough. */
  private void gatherUndeclared(Document.Branch branch) {
    for (Header.Term term : branch.terms()) {
      term.alternatives().stream()
          .filter(atom -> !symbols.isSeen(atom.holderKey()))
          .forEach(atom -> useAsTag(atom.tag().key()));
    }
    branch.lines().forEach(this::gatherUndeclared);
    for (Document.Step step : branch.steps()) {
      Runnable gather =
          switch (step.kind()) {
            case SPOKEN ->
                () -> ((Document.SpokenStep) step).takes().forEach(this::gatherUndeclared);
            case ACTION -> () -> gatherUndeclared(((Document.ActionStep) step).action());
          };
      gather.run();
    }
  }

  private void gatherUndeclared(Action action) {
    action.givenTags().forEach(name -> useAsTag(name.key()));
    if (action instanceof Action.Signal signal) {
      signatures.raise(signal.signal());
    } else if (action instanceof Action.Go go && symbols.isSignal(go.signal().key())) {
      signatures.raise(go.signal());
    }
  }

  private void gatherUndeclared(Line line) {
    line.thenMarks().forEach(thenMark -> gatherUndeclared(thenMark.signal()));
  }

  private void useAsTag(String key) {
    symbols.usedAsTags.put(key, true);
  }
}
