package dev.narc.compiler.check;

import dev.narc.compiler.check.block.BlockChecker;
import dev.narc.compiler.check.block.CheckedBlock;
import dev.narc.compiler.check.declare.Declarer;
import dev.narc.compiler.check.expr.DefinitionChecker;
import dev.narc.compiler.check.incremental.CheckCache;
import dev.narc.compiler.check.lint.CallGraph;
import dev.narc.compiler.check.lint.DuplicateIds;
import dev.narc.compiler.check.lint.MissingColonLint;
import dev.narc.compiler.check.lint.MisspeltNames;
import dev.narc.compiler.check.lint.UnderscoreLint;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.index.SymbolIndex;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.ir.Talks.Gaze;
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
import org.jspecify.annotations.Nullable;

/** Checks a whole project. {@link #check} reads as the list of passes. */
public final class Checker {
  /**
   * What checking a project gives, besides diagnostics.
   *
   * @param project empty if any diagnostic is an error
   * @param index has no mentions unless the project is being edited
   */
  public record Result(Optional<Project> project, SymbolIndex index) {}

  private final List<CheckedBlock> results = new ArrayList<>();

  /** By its first hash, how often each line comes in the results so far. */
  private final Map<Long, Integer> lineCounts = new HashMap<>();

  private final Resolver resolver;
  private final Declarer.Declared declared;

  private Checker(Resolver resolver, Declarer.Declared declared) {
    this.resolver = resolver;
    this.declared = declared;
  }

  /** Checks documents. With a cache they are being edited, and so are indexed too. */
  public static Result check(
      List<Document> documents, Diagnostics diagnostics, @Nullable CheckCache cache) {
    Set<String> unparsedNames = new HashSet<>();
    for (Document document : documents) {
      document.diagnostics().forEach(diagnostics::add);
      unparsedNames.addAll(document.unparsedNames());
    }
    Symbols symbols = new Symbols(Declarer.isClosed(documents));
    Resolver.Mode mode = cache == null ? Resolver.Mode.COMPILE : Resolver.Mode.EDIT;
    Resolver resolver = new Resolver(symbols, diagnostics, unparsedNames, mode);
    Declarer.Declared declared = Declarer.declare(documents, resolver);
    List<Project.Definition> definitions = DefinitionChecker.checkAll(resolver);
    symbols.freeze();

    Checker checker = new Checker(resolver, declared);
    CheckedBlock.Social social = checker.checkBlocks(cache);
    checker.lint(diagnostics);
    return new Result(
        diagnostics.hasErrors()
            ? Optional.empty()
            : Optional.of(checker.project(definitions, social)),
        new SymbolIndex(resolver.findings().mentions(), declared.builtIn()));
  }

  private CheckedBlock.Social checkBlocks(@Nullable CheckCache cache) {
    List<Document.Block> blocks = declared.blocks();
    BlockChecker.Input input =
        new BlockChecker.Input(
            resolver, declared.settings(), Collections.unmodifiableMap(lineCounts));
    if (cache == null) {
      blocks.forEach(block -> add(BlockChecker.check(block, input)));
    } else {
      cache.checkAll(blocks, input, this::add);
    }
    CheckedBlock.Social social =
        BlockChecker.checkSocial(blocks, all(CheckedBlock::triggersAbout), input);
    add(social.blocks());
    return social;
  }

  private Project project(List<Project.Definition> definitions, CheckedBlock.Social social) {
    Settings set = declared.settings();
    NameLister names = new NameLister(resolver.symbols, resolver.findings());
    Gaze gaze =
        new Gaze(set.get(Settings.EMPHASIS), set.get(Settings.STARE), set.get(Settings.STARE_RATE));
    return new Project(
        set.get(Settings.LANGUAGE),
        names.declarations(declared.tastes()),
        definitions,
        all(CheckedBlock::branches),
        all(CheckedBlock::responses),
        all(CheckedBlock::scenes),
        resolver.symbols.points.values(),
        social.socialRules(),
        new Talks(social.talks(), names.negativeEmotions(), gaze),
        declared.voicing(),
        new Project.Distances(
            set.get(Settings.HEARING), set.get(Settings.REACH), set.get(Settings.ARRIVAL)),
        declared.formerNames().renames(),
        resolver.symbols.declaredStyles(),
        names.origins());
  }

  private void lint(Diagnostics diagnostics) {
    new CallGraph(resolver).check(all(CheckedBlock::calls));
    new DuplicateIds(diagnostics)
        .check(
            all(CheckedBlock::pinnedBranches),
            all(CheckedBlock::pinnedLines),
            all(CheckedBlock::lines));
    new MissingColonLint(diagnostics).check(all(CheckedBlock::lines));
    new UnderscoreLint(resolver).checkAll(declared.blocks());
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
    result.repeats().forEach(lines -> lineCounts.put(lines.hash(), lines.total()));
  }

  private <T> List<T> all(Function<CheckedBlock, List<T>> part) {
    List<T> all = new ArrayList<>();
    results.forEach(result -> all.addAll(part.apply(result)));
    return all;
  }
}
