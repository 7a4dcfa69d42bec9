package dev.narc.compiler.check;

import dev.narc.compiler.check.block.BlockChecker;
import dev.narc.compiler.check.block.CheckedBlock;
import dev.narc.compiler.check.declare.DeclarationIndexer;
import dev.narc.compiler.check.declare.Declarer;
import dev.narc.compiler.check.expr.DefinitionChecker;
import dev.narc.compiler.check.incremental.CheckCache;
import dev.narc.compiler.check.lint.CallGraph;
import dev.narc.compiler.check.lint.DuplicateIds;
import dev.narc.compiler.check.lint.MisspeltNames;
import dev.narc.compiler.check.lint.SplitTags;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.index.Index;
import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.Society;
import dev.narc.compiler.syntax.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a whole project. {@link #check} reads as the list of passes. */
public final class Checker {
  /**
   * What checking a project gives, besides diagnostics.
   *
   * @param project empty if any diagnostic is an error
   * @param index has no mentions unless the project is being edited
   */
  public record Result(Optional<Project> project, Index index) {}

  private final List<CheckedBlock> results = new ArrayList<>();

  /** By its first hash, how often each line comes in the results so far. */
  private final Map<Long, Integer> lineCounts = new HashMap<>();

  private final Resolver resolver;

  private Checker(Resolver resolver) {
    this.resolver = resolver;
  }

  /** Checks documents. With a cache they are being edited, and so are indexed too. */
  public static Result check(
      List<Document> documents, Diagnostics diagnostics, @Nullable CheckCache cache) {
    Set<String> doubtful = new HashSet<>();
    for (Document document : documents) {
      document.diagnostics().forEach(diagnostics::add);
      doubtful.addAll(document.doubtful());
    }
    Symbols symbols = new Symbols(Declarer.isClosed(documents));
    Resolver resolver = Resolver.ofProject(symbols, diagnostics, doubtful, cache != null);
    Optional<Project> project = new Checker(resolver).runPasses(documents, diagnostics, cache);
    List<Document> indexed = cache == null ? List.of() : documents;
    return new Result(
        project, new DeclarationIndexer(symbols).index(indexed, resolver.findings().mentions()));
  }

  private Optional<Project> runPasses(
      List<Document> documents, Diagnostics diagnostics, @Nullable CheckCache cache) {
    Declarer.Declared declared = Declarer.declare(documents, resolver);
    List<Project.Definition> definitions = DefinitionChecker.checkAll(resolver);
    resolver.symbols.freeze();

    List<Document.Block> blocks =
        documents.stream().flatMap(each -> each.blocks().stream()).toList();
    Settings settings = declared.settings();
    BlockChecker.Input input =
        new BlockChecker.Input(resolver, settings, Collections.unmodifiableMap(lineCounts));
    if (cache == null) {
      blocks.forEach(block -> add(BlockChecker.check(block, input)));
    } else {
      cache.checkAll(blocks, input, this::add);
    }
    Society society =
        add(BlockChecker.checkExchanges(blocks, all(CheckedBlock::triggersAbout), input));
    List<Conversations.Talk> talks = add(BlockChecker.checkTalks(blocks, input));

    lint(blocks, declared, diagnostics);
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    NameLister names = new NameLister(resolver.symbols, resolver.findings());
    return Optional.of(
        new Project(
            settings.language(),
            names.declarations(declared.tastes()),
            definitions,
            all(CheckedBlock::branches),
            all(CheckedBlock::responses),
            all(CheckedBlock::scenes),
            resolver.symbols.points.values(),
            society,
            new Conversations(talks, names.negativeEmotions(), settings.gaze()),
            settings.distances(),
            declared.formerNames().renames(),
            names.origins()));
  }

  private void lint(
      List<Document.Block> blocks, Declarer.Declared declared, Diagnostics diagnostics) {
    CallGraph.check(all(CheckedBlock::calls), diagnostics);
    DuplicateIds ids = new DuplicateIds(diagnostics);
    ids.checkBranches(all(CheckedBlock::pinnedBranches));
    Stream<Response> scripts =
        Stream.concat(
            all(CheckedBlock::responses).stream(),
            all(CheckedBlock::scenes).stream().map(Scene::script));
    ids.checkLines(all(CheckedBlock::pinnedLines), all(CheckedBlock::branches).stream(), scripts);
    new SplitTags(resolver).checkAll(blocks);
    MisspeltNames typos = new MisspeltNames(resolver.findings(), diagnostics);
    typos.checkSignals(declared.signals());
    declared.formerNames().checkUnused();
    if (!resolver.symbols.closed) {
      typos.checkTags(resolver.symbols);
    }
  }

  private void add(CheckedBlock result) {
    results.add(result);
    resolver.add(result.findings());
    result.repeats().forEach((hash, repeats) -> lineCounts.put(hash, repeats.total()));
  }

  private <T> T add(CheckedBlock.With<T> result) {
    add(result.blocks());
    return result.whole();
  }

  private <T> List<T> all(Function<CheckedBlock, List<T>> part) {
    List<T> all = new ArrayList<>();
    results.forEach(result -> all.addAll(part.apply(result)));
    return all;
  }
}
