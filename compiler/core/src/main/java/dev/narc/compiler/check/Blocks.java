package dev.narc.compiler.check;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.Society;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.ArrayList;
import java.util.List;

/** Checks blocks, and gathers their branches. */
final class Blocks {
  final List<Branch> branches = new ArrayList<>();
  final List<Response> responses = new ArrayList<>();
  final List<Scene> scenes = new ArrayList<>();
  final List<Branch> triggersAbout = new ArrayList<>();
  final Resolver resolver;
  final Expressions expressions;
  final Settings settings;

  final Ids ids;
  private final CallGraph calls;
  private final Standpoint ofConcepts;

  Blocks(Resolver resolver, Expressions expressions, Settings settings) {
    this.resolver = resolver;
    this.expressions = expressions;
    this.settings = settings;
    this.calls = new CallGraph(resolver.diagnostics);
    this.ids = new Ids(resolver.diagnostics, resolver.symbols.tracer);
    this.ofConcepts = Standpoint.plain(resolver.symbols.hasThirdRoles());
  }

  /** Checks a block, unless it is part of an exchange or a talk. */
  void check(Document.Block block) {
    Kind kind = block.kind();
    List<String> events = block.names().stream().map(Name::key).distinct().toList();
    if (kind == Kind.CONCEPT) {
      BlockScope scope = open(kind, events, FormerNames.without(block.options()), ofConcepts);
      block.branches().forEach(branch -> scope.pool(branch).ifPresent(branches::add));
    } else if (kind == Kind.RESPONSE) {
      BlockScope scope =
          open(kind, events, FormerNames.without(block.options()), Standpoint.plain(false));
      resolver.answer(events);
      responses.addAll(new Responses(scope).check(block.branches()));
    } else if (kind == Kind.SCENES) {
      Scenes checker =
          new Scenes(
              open(kind, events, block.options(), Standpoint.plain(false)),
              settings,
              block.names());
      block.branches().forEach(branch -> checker.check(branch).ifPresent(scenes::add));
    } else if (kind == Kind.TRIGGER) {
      BlockScope scope =
          open(kind, List.of(Society.TRIGGERS), block.options(), Standpoint.plain(false));
      block.branches().forEach(branch -> checkTrigger(branch, scope));
    }
  }

  private void call(List<String> callers, Name called) {
    calls.add(callers, called);
    resolver.symbols.tracer.did(again -> again.call(callers, called));
  }

  /** Starts on a block, in which no parameter is in scope yet. */
  BlockScope open(Kind kind, List<String> events, List<Option> options, Standpoint standpoint) {
    List<String> callers = kind == Kind.CONCEPT ? events : List.of();
    String spelling = Ids.block(events);
    resolver.answer(List.of());
    resolver.standpoint = standpoint;
    return new BlockScope(
        resolver,
        ids,
        new Pieces(resolver, expressions, settings.plurals(), name -> call(callers, name)),
        events,
        spelling,
        Ids.prefix(spelling),
        BranchOptions.defaults(kind, settings).with(options, false, resolver));
  }

  private void checkTrigger(Document.Branch branch, BlockScope scope) {
    BranchOptions options = scope.defaults().with(branch.header().options(), true, resolver);
    resolver.standpoint = Standpoint.plain(options.about());
    Response trigger = new Responses(scope).single(branch, options);
    if (!scope.isEmpty(branch, options)) {
      responses.add(trigger);
      if (options.about()) {
        triggersAbout.add(trigger.head());
      }
    }
  }

  /** Checks what can be checked only once all blocks have been. */
  void finish() {
    calls.check();
    if (!ids.hasPinnedLines()) {
      return;
    }
    branches.forEach(this::checkDerivedIds);
    responses.forEach(this::checkDerivedIds);
    scenes.forEach(scene -> checkDerivedIds(scene.script()));
  }

  private void checkDerivedIds(Branch branch) {
    branch.lines().forEach(line -> ids.checkDerived(line.id(), line.span()));
  }

  private void checkDerivedIds(Response response) {
    for (Response.Step step : response.steps()) {
      if (step instanceof Response.Speak speak) {
        checkDerivedIds(speak.takes());
      }
    }
    response.followUps().forEach(this::checkDerivedIds);
  }
}
