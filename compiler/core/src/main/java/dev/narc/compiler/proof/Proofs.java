package dev.narc.compiler.proof;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The passes that {@code narc check} runs on a project that compiles. */
public final class Proofs {
  private final Project project;
  private final Diagnostics diagnostics;
  private final ProjectContents contents;
  private final FormulaEncoder encoder;
  private final BranchAvailability availability;

  private Proofs(Project project, Diagnostics diagnostics) {
    this.project = project;
    this.diagnostics = diagnostics;
    this.contents = new ProjectContents(project);
    this.encoder = new FormulaEncoder(project, new TagFormulas(project.names(), contents), false);
    this.availability = new BranchAvailability(project, encoder);
  }

  /** Returns the findings, but for those that are allowed. */
  public static List<Diagnostic> of(Project project, Set<Fault> allowed) {
    Proofs proofs = new Proofs(project, new Diagnostics(allowed));
    UnreadNameFinder.report(project, proofs.contents, proofs.diagnostics);
    proofs.examinePools();
    proofs.examineResponses();
    proofs.examineScenes();
    return proofs.diagnostics.sorted();
  }

  /** The branches of picks have no events, and all that fit are offered. */
  private void examinePools() {
    List<EncodedBranch> all =
        project.branches().stream()
            .map(branch -> new EncodedBranch(branch, encoder, availability))
            .toList();
    List<EncodedBranch> ofConcepts =
        all.stream().filter(each -> !each.branch.events().isEmpty()).toList();
    Map<String, List<EncodedBranch>> concepts = byEvent(ofConcepts);
    DeadBranchFinder dead = new DeadBranchFinder(ofConcepts, concepts, diagnostics);
    all.forEach(each -> dead.examine(each, !each.branch.events().isEmpty()));
    concepts.forEach(new GapFinder(encoder, project.names(), diagnostics)::examine);
  }

  /** A script with no event only says the player's sentences. */
  private void examineResponses() {
    examineScripts(
        project.responses().stream().filter(each -> !each.head().events().isEmpty()).toList(),
        true,
        encoder);
  }

  /** Scenes do not compete by score, and what one needs of its cast is not in its header. */
  private void examineScenes() {
    if (!project.scenes().isEmpty()) {
      examineScripts(
          project.scenes().stream().map(Scene::script).toList(),
          false,
          new FormulaEncoder(project, encoder.tags, true));
    }
  }

  private void examineScripts(List<Response> scripts, boolean scored, FormulaEncoder tests) {
    List<EncodedBranch> all =
        scripts.stream().map(script -> new EncodedBranch(script, tests, availability)).toList();
    IntPredicate competes = i -> scored && !scripts.get(i).also();
    DeadBranchFinder dead =
        new DeadBranchFinder(
            all,
            byEvent(IntStream.range(0, all.size()).filter(competes).mapToObj(all::get).toList()),
            diagnostics);
    for (int i = 0; i < all.size(); i++) {
      dead.examine(all.get(i), competes.test(i));
      if (!scripts.get(i).followUps().isEmpty()) {
        examineScripts(scripts.get(i).followUps(), true, tests);
      }
    }
  }

  private static Map<String, List<EncodedBranch>> byEvent(List<EncodedBranch> branches) {
    Map<String, List<EncodedBranch>> contests = new LinkedHashMap<>();
    branches.forEach(
        each ->
            each.branch
                .events()
                .forEach(
                    event ->
                        contests.computeIfAbsent(event, unused -> new ArrayList<>()).add(each)));
    return contests;
  }
}
