package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Identities.Identity;
import java.util.ArrayList;
import java.util.List;

/** Checks blocks, and gathers their branches. */
final class Blocks {
  final List<Branch> branches = new ArrayList<>();
  final List<Response> responses = new ArrayList<>();
  final List<Scene> scenes = new ArrayList<>();
  private final Resolver resolver;
  private final Expressions expressions;
  private final Settings settings;
  private final CallGraph calls;
  private final Ids ids;

  Blocks(Resolver resolver, Expressions expressions, Settings settings) {
    this.resolver = resolver;
    this.expressions = expressions;
    this.settings = settings;
    this.calls = new CallGraph(resolver.diagnostics);
    this.ids = new Ids(resolver.diagnostics);
  }

  void check(List<Document.Block> blocks) {
    blocks.forEach(this::checkBlock);
    calls.check();
    branches.forEach(this::checkDerivedIds);
    responses.forEach(this::checkDerivedIds);
    scenes.forEach(scene -> checkDerivedIds(scene.script()));
  }

  private void checkBlock(Document.Block block) {
    List<String> events = block.names().stream().map(Name::key).distinct().toList();
    List<String> callers = block.kind() == Kind.CONCEPT ? events : List.of();
    String spelling = Ids.block(events);
    BlockScope scope =
        new BlockScope(
            resolver,
            ids,
            new Pieces(resolver, expressions, settings.plurals(), name -> calls.add(callers, name)),
            events,
            spelling,
            Ids.prefix(spelling),
            BranchOptions.defaults(block.kind(), settings).with(block.options(), false, resolver));
    if (block.kind() == Kind.CONCEPT) {
      resolver.answer(List.of());
      block.branches().forEach(branch -> checkConceptBranch(branch, scope));
    } else if (block.kind() == Kind.SCENES) {
      Scenes checker = new Scenes(scope, settings, block.names());
      block.branches().forEach(branch -> checker.check(branch).ifPresent(scenes::add));
    } else {
      resolver.answer(events);
      responses.addAll(new Responses(scope).check(block.branches()));
    }
  }

  private void checkConceptBranch(Document.Branch branch, BlockScope scope) {
    List<Branch.Term> terms = scope.terms(branch);
    BranchOptions options = scope.defaults().with(branch.header().options(), true, resolver);
    String header = Ids.header(branch, 1);
    Identity identity = scope.identity(scope.spelling() + "\n" + header, branch, options);
    List<Branch.Line> lines = scope.lines(branch.lines(), header, "");
    List<Effect> effects = new ArrayList<>();
    for (Document.Step step : branch.steps()) {
      effects.addAll(new Effects(resolver, expressions).checkInConcept((Document.Deed) step));
    }
    if (options.manner().silent() && !lines.isEmpty()) {
      resolver.diagnostics.report(
          lines.get(0).span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT.with());
    }
    if (!scope.isEmpty(branch, options)) {
      long hash =
          lines.isEmpty() ? ids.derive(scope.spelling(), header, "", "") : lines.get(0).id().hash();
      branches.add(
          new Branch(
              scope.events(),
              BlockScope.typed(branch, 1),
              branch.header().span(),
              (int) hash,
              identity,
              terms,
              options.table(),
              lines,
              effects));
    }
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
