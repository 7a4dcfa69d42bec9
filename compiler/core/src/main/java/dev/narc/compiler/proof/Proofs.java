package dev.narc.compiler.proof;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The passes that {@code narc check} runs on a project that compiles. */
public final class Proofs {
  private final Project project;
  private final Diagnostics diagnostics;
  private final ProjectContents contents;
  private final FormulaEncoder encoder;
  private final BranchAvailability availability;

  /** The branches that can never fit or never win. */
  private final Set<Branch> dead = Collections.newSetFromMap(new IdentityHashMap<>());

  Proofs(Project project, Diagnostics diagnostics) {
    this.project = project;
    this.diagnostics = diagnostics;
    this.contents = new ProjectContents(project);
    this.encoder = new FormulaEncoder(project, new TagFormulas(project.names(), contents), false);
    this.availability = new BranchAvailability(project, encoder);
  }

  /** Returns the findings, but for those that are allowed. */
  public static List<Diagnostic> of(Project project, Set<Fault> allowed) {
    Diagnostics diagnostics = new Diagnostics(allowed);
    new Proofs(project, diagnostics).examineAll();
    return diagnostics.sorted();
  }

  /** Reports the findings, and returns the branches that can never play. */
  Set<StoryBranch> examineAll() {
    UnreadNameFinder.report(project, contents, diagnostics);
    Map<String, List<EncodedBranch>> concepts = examinePools();
    examineResponses();
    examineScenes();
    List<FlatBranch> branches = FlatBranch.allOf(project);
    List<StoryBranch> story = StoryBranch.allOf(project, branches);
    StoryOrder order = new StoryOrder(story, dead);
    DeadStoryReporter.report(order, diagnostics);
    concepts.forEach(
        new GapFinder(encoder, new PlaythroughFinder(story, order), project.names(), diagnostics)
            ::examine);
    new SilentLoopFinder(encoder, diagnostics).report(project.responses(), dead);
    new MisaddressedSignalFinder(project, contents, diagnostics).report(branches);
    return order.dead.keySet();
  }

  /**
   * Returns each concept's branches. Those of picks have no events, and all that fit are offered.
   */
  private Map<String, List<EncodedBranch>> examinePools() {
    List<EncodedBranch> all =
        project.branches().stream()
            .map(branch -> new EncodedBranch(branch, encoder, availability))
            .toList();
    List<EncodedBranch> ofConcepts =
        all.stream().filter(each -> !each.branch.events().isEmpty()).toList();
    Map<String, List<EncodedBranch>> concepts = byEvent(ofConcepts);
    DeadBranchFinder finder = finder(ofConcepts, concepts);
    all.forEach(each -> finder.examine(each, !each.branch.events().isEmpty()));
    return concepts;
  }

  /** A script with no event only says the player's sentences. */
  private void examineResponses() {
    examineScripts(
        project.responses().stream().filter(each -> !each.head().events().isEmpty()).toList(),
        null,
        true,
        encoder);
  }

  /** Scenes do not compete by score, and what one needs of its cast is not in its header. */
  private void examineScenes() {
    if (!project.scenes().isEmpty()) {
      examineScripts(
          project.scenes().stream().map(Scene::script).toList(),
          null,
          false,
          new FormulaEncoder(project, encoder.tags, true));
    }
  }

  private void examineScripts(
      List<Response> scripts, @Nullable Response parent, boolean scored, FormulaEncoder tests) {
    List<EncodedBranch> all =
        scripts.stream()
            .map(
                script ->
                    new EncodedBranch(script, isPromoted(script, parent), tests, availability))
            .toList();
    IntPredicate competes = i -> scored && !scripts.get(i).also();
    DeadBranchFinder finder =
        finder(
            all,
            byEvent(IntStream.range(0, all.size()).filter(competes).mapToObj(all::get).toList()));
    for (int i = 0; i < all.size(); i++) {
      finder.examine(all.get(i), competes.test(i));
      if (!scripts.get(i).followUps().isEmpty()) {
        examineScripts(scripts.get(i).followUps(), scripts.get(i), true, tests);
      }
    }
  }

  private static boolean isPromoted(Response script, @Nullable Response parent) {
    return parent == null
        ? (script.manner().given() & Script.Manner.PRIORITY) != 0
        : script.head().options().priority() < parent.head().options().priority();
  }

  private DeadBranchFinder finder(
      List<EncodedBranch> all, Map<String, List<EncodedBranch>> entrants) {
    Map<String, Contest> contests = new HashMap<>();
    entrants.forEach((event, branches) -> contests.put(event, new Contest(branches)));
    return new DeadBranchFinder(all, contests, dead, diagnostics);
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
