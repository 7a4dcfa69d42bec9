package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks one block, or one group of blocks that belong together, and returns the result. */
public final class BlockChecker {
  final Resolver resolver;
  final Settings settings;
  final LineIdMaker ids;
  final List<Branch> branches = new ArrayList<>();
  final List<Response> responses = new ArrayList<>();
  final List<Branch.Line> lines = new ArrayList<>();
  final List<PinnedId> pinnedLines = new ArrayList<>();
  final List<PinnedId> pinnedBranches = new ArrayList<>();
  final List<CheckedBlock.Call> calls = new ArrayList<>();
  private final List<Scene> scenes = new ArrayList<>();
  private final List<Branch> triggersAbout = new ArrayList<>();

  /**
   * What a block's check reads, and never changes.
   *
   * @param project the resolver that has the frozen symbols
   * @param linesAbove by its first hash, how often each line comes in the blocks above
   */
  public record Input(Resolver project, Settings settings, Map<Long, Integer> linesAbove) {}

  private BlockChecker(Input input) {
    this.resolver = input.project.forBlock();
    this.settings = input.settings;
    this.ids = new LineIdMaker(input.linesAbove);
  }

  /** Checks a block. One that is part of an exchange or a talk gives nothing. */
  public static CheckedBlock check(Block block, Input input) {
    BlockChecker checker = new BlockChecker(input);
    Consumer<Block> check =
        switch (block.kind()) {
          case CONCEPT -> checker::checkConcept;
          case RESPONSE -> checker::checkResponses;
          case SCENES -> checker::checkScenes;
          case TRIGGER -> checker::checkTriggers;
          case EXCHANGE, WANT, ACCEPT, GOAL, TALK, NODE, PICK -> unused -> {};
        };
    check.accept(block);
    return checker.result();
  }

  /** Checks the exchanges, weights, goals and talks among a project's blocks. */
  public static CheckedBlock.Social checkSocial(
      List<Block> all, List<Branch> triggersAbout, Input input) {
    BlockChecker checker = new BlockChecker(input);
    SocialRules socialRules = new ExchangeChecker(checker).check(all, triggersAbout);
    return new CheckedBlock.Social(
        socialRules, TalkChecker.checkAll(all, checker), checker.result());
  }

  private CheckedBlock result() {
    return new CheckedBlock(
        List.copyOf(branches),
        List.copyOf(responses),
        List.copyOf(scenes),
        List.copyOf(triggersAbout),
        List.copyOf(calls),
        List.copyOf(lines),
        List.copyOf(pinnedLines),
        List.copyOf(pinnedBranches),
        List.copyOf(ids.repeats.values()),
        resolver.findings());
  }

  /** Reads a block's options, and returns the checker for its branches. */
  BranchChecker open(Kind kind, List<String> events, List<Option> options, Scope scope) {

    BranchOptions defaults = BranchOptions.defaults(kind, settings).with(options, false, resolver);
    ExpressionChecker expressions = new ExpressionChecker(resolver, scope);
    return new BranchChecker(
        this, expressions, events, CanonicalText.block(events, name -> name), defaults);
  }

  static List<String> events(Block block) {
    return block.names().stream().map(Name::key).distinct().toList();
  }

  private void checkConcept(Block block) {
    List<Option> options = KnownOptions.WAS.removedFrom(block.options());
    Scope scope = Scope.plain(resolver.symbols.hasThirdRoles());
    block.branches().forEach(open(Kind.CONCEPT, events(block), options, scope)::pool);
  }

  private void checkResponses(Block block) {
    List<Option> options = KnownOptions.WAS.removedFrom(block.options());
    Scope scope =
        Scope.answering(events(block).stream().map(resolver.symbols.signals::get).toList());
    addScripts(block, open(Kind.RESPONSE, events(block), options, scope));
  }

  void addScripts(Block block, BranchChecker checker) {
    responses.addAll(new ScriptChecker(checker).check(block.branches(), checker.defaults(), "", 1));
  }

  private void checkScenes(Block block) {
    BranchChecker opened = open(Kind.SCENES, events(block), block.options(), Scope.plain(false));
    SceneChecker checker = new SceneChecker(opened, block.names());
    block.branches().forEach(branch -> checker.check(branch).ifPresent(scenes::add));
  }

  private void checkTriggers(Block block) {
    BranchChecker opened =
        open(Kind.TRIGGER, List.of(SocialRules.TRIGGERS), block.options(), Scope.plain(false));
    for (Document.Branch branch : block.branches()) {
      BranchOptions options = opened.optionsOf(branch, opened.defaults());
      Optional<Response> trigger =
          new ScriptChecker(opened.in(Scope.plain(options.about()))).check(branch, options);
      trigger.ifPresent(responses::add);
      trigger.filter(unused -> options.about()).map(Response::head).ifPresent(triggersAbout::add);
    }
  }
}
