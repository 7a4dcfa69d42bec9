package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.source.StandardLibrary;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Declaration.Emotions;
import dev.narc.compiler.syntax.Declaration.Networks;
import dev.narc.compiler.syntax.Declaration.Relations;
import dev.narc.compiler.syntax.Declaration.Signals;
import dev.narc.compiler.syntax.Declaration.Tags;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.FileParser;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Brings in the modules that a project uses. What the project declares takes the place of the
 * library's, and so do its blocks that are marked {@code replace}.
 */
public final class LibraryImports {

  /** A name, and the sort of declaration or the kind of block that has it. */
  private record Claim(Enum<?> sort, String name) {}

  private final Diagnostics diagnostics;
  private final Set<Claim> claims = new HashSet<>();

  private LibraryImports(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Parses one of the library's modules. */
  public static List<Document> parse(String module) {
    return StandardLibrary.read(module).parallelStream().map(FileParser::parse).toList();
  }

  /** Returns the project's documents, and then what is left of the library's. */
  public static List<Document> withLibrary(
      List<Document> project, Function<String, List<Document>> modules, Diagnostics diagnostics) {
    LibraryImports imports = new LibraryImports(diagnostics);
    List<Document> library =
        imports.modules(project).stream()
            .flatMap(module -> modules.apply(module).stream())
            .toList();
    List<Document> all = new ArrayList<>();
    project.forEach(document -> all.add(imports.claim(document, library)));
    library.forEach(document -> all.add(imports.unclaimed(document)));
    return all;
  }

  private Set<String> modules(List<Document> project) {
    Set<String> modules = new TreeSet<>();
    for (Declaration.Use use : Declarer.all(project, Declaration.Use.class)) {
      for (Name name : use.modules()) {
        if (new LiteralReader(diagnostics).oneOf(name, "module", StandardLibrary.MODULES) >= 0) {
          modules.add(name.key());
        }
      }
    }
    return modules;
  }

  /** Notes what a document claims, and returns it without the option {@code replace}. */
  private Document claim(Document document, List<Document> library) {
    for (Declaration declaration : document.declarations()) {
      keep(declaration, name -> claims.add(new Claim(declaration.kind(), name)));
    }
    List<Block> blocks = new ArrayList<>();
    for (Block block : document.blocks()) {
      List<Option> options = new ArrayList<>(block.options());
      boolean replaces =
          !block.kind().isOfTalk()
              && options.removeIf(
                  option -> KnownOptions.REPLACE.describes(option) && option.values().isEmpty());
      if (replaces) {
        replace(block, library);
      }
      blocks.add(replaces ? with(block, block.names(), options) : block);
    }
    return new Document(
        document.declarations(), blocks, document.unparsedNames(), document.diagnostics());
  }

  private void replace(Block block, List<Document> library) {
    List<String> known =
        library.stream()
            .flatMap(document -> document.blocks().stream())
            .filter(other -> other.kind() == block.kind())
            .flatMap(other -> keys(other).stream())
            .toList();
    for (String key : keys(block)) {
      claims.add(new Claim(block.kind(), key));
      if (!known.contains(key)) {
        Hint.Advice advice = Spelling.nearestOr(key, known, Hint.NOT_IN_LIBRARY.with());
        String what = key.isEmpty() ? "triggers" : "`" + key + "`";
        diagnostics.report(block.opener().span(), Fault.REPLACES_NOTHING, advice, what);
      }
    }
  }

  private static List<String> keys(Block block) {
    return block.kind() == Kind.TRIGGER
        ? List.of("")
        : block.names().stream().map(Name::key).toList();
  }

  private Document unclaimed(Document document) {
    List<Declaration> declarations = new ArrayList<>();
    for (Declaration each : document.declarations()) {
      keep(each, name -> !claims.contains(new Claim(each.kind(), name)))
          .ifPresent(declarations::add);
    }
    List<Block> blocks = new ArrayList<>();
    for (Block block : document.blocks()) {
      Predicate<String> free = name -> !claims.contains(new Claim(block.kind(), name));
      if (keys(block).stream().anyMatch(free)) {
        blocks.add(with(block, keep(block.names(), free), block.options()));
      }
    }
    return new Document(declarations, blocks, document.unparsedNames(), document.diagnostics());
  }

  private static Block with(Block block, List<Name> names, List<Option> options) {
    // A block that stays the same object need not be checked again after an edit.
    return names.equals(block.names()) && options.equals(block.options())
        ? block
        : new Block(block.opener().with(names, options), block.branches(), block.weights());
  }

  /**
   * Returns a declaration with only the names that pass. A signal with no parameters and an emotion
   * with no range are mere mentions, which can stand beside any declaration.
   */
  private static Optional<Declaration> keep(Declaration declaration, Predicate<String> passes) {
    Optional<Declaration> whole = Optional.of(declaration);
    Function<String, Optional<Declaration>> ifPasses =
        name -> whole.filter(all -> passes.test(name));
    return switch (declaration.kind()) {
      case TAGS -> {
        Tags tags = (Tags) declaration;
        yield Optional.of(new Tags(tags.trait(), keep(tags.tags(), passes), tags.options()));
      }
      case NETWORKS -> {
        Networks networks = (Networks) declaration;
        yield Optional.of(new Networks(keep(networks.names(), passes), networks.range()));
      }
      case RELATIONS -> {
        Relations relations = (Relations) declaration;
        yield Optional.of(new Relations(keep(relations.names(), passes), relations.options()));
      }
      case EMOTIONS -> {
        Emotions all = (Emotions) declaration;
        yield VariableDeclarer.isMention(all)
            ? whole
            : Optional.of(new Emotions(keep(all.names(), passes), all.range(), all.options()));
      }
      case SIGNALS -> {
        Signals signals = (Signals) declaration;
        List<Declaration.Signature> kept =
            signals.signatures().stream()
                .filter(each -> each.parameters().isEmpty() || passes.test(each.name().key()))
                .toList();
        yield Optional.of(new Signals(kept, signals.options()));
      }
      case VARIABLE -> {
        Declaration.Variable variable = (Declaration.Variable) declaration;
        Name owner = variable.owner();
        yield owner == null ? whole : ifPasses.apply(owner.key() + "." + variable.member().key());
      }
      case DEFINITION -> ifPasses.apply(((Declaration.Definition) declaration).name().key());
      case SETTING -> ifPasses.apply(((Declaration.Setting) declaration).option().name().key());
      case QUERY -> ifPasses.apply(((Declaration.Query) declaration).signature().name().key());
      case ACTION -> ifPasses.apply(((Declaration.Action) declaration).signature().name().key());
      case POINT -> ifPasses.apply(((Declaration.Point) declaration).name().key());
      case CLOCK -> ifPasses.apply(((Declaration.Clock) declaration).unit().key());
      case TEXT_KIND -> ifPasses.apply(((Declaration.TextKind) declaration).name().key());
      case ACTOR, PLACE, USE, STYLES -> whole;
    };
  }

  private static List<Name> keep(List<Name> names, Predicate<String> passes) {
    return names.stream().filter(name -> passes.test(name.key())).toList();
  }
}
