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
  private Proofs() {}

  /** Returns the findings, but for those that are allowed. */
  public static List<Diagnostic> of(Project project, Set<Fault> allowed) {
    Diagnostics diagnostics = new Diagnostics(allowed);
    Inventory inventory = new Inventory(project);
    TagFormulas tags = new TagFormulas(project.names(), inventory);
    Encoding encoding = new Encoding(project, tags, false);
    Unread.report(project, inventory, diagnostics);
    examinePools(project, encoding, diagnostics);
    examineScripts(project.responses(), true, encoding, diagnostics);
    // A scene is chosen by priority alone, and then cools down.
    examineScripts(
        project.scenes().stream().map(Scene::script).toList(),
        false,
        new Encoding(project, tags, !project.scenes().isEmpty()),
        diagnostics);
    return diagnostics.sorted();
  }

  private static void examinePools(Project project, Encoding encoding, Diagnostics diagnostics) {
    List<Contender> all =
        project.branches().stream().map(branch -> new Contender(branch, encoding)).toList();
    // The branches of picks have no events, and all that fit are offered.
    List<Contender> ofConcepts =
        all.stream().filter(each -> !each.branch.events().isEmpty()).toList();
    Map<String, List<Contender>> concepts = byEvent(ofConcepts);
    DeadBranches dead = new DeadBranches(ofConcepts, concepts, diagnostics);
    all.forEach(each -> dead.examine(each, !each.branch.events().isEmpty()));
    concepts.forEach(new Gaps(encoding, project.names(), diagnostics)::examine);
  }

  private static void examineScripts(
      List<Response> scripts, boolean scored, Encoding encoding, Diagnostics diagnostics) {
    List<Contender> all = scripts.stream().map(script -> new Contender(script, encoding)).toList();
    IntPredicate competes = i -> scored && !scripts.get(i).also();
    DeadBranches dead =
        new DeadBranches(
            all,
            byEvent(IntStream.range(0, all.size()).filter(competes).mapToObj(all::get).toList()),
            diagnostics);
    for (int i = 0; i < all.size(); i++) {
      dead.examine(all.get(i), competes.test(i));
      if (!scripts.get(i).followUps().isEmpty()) {
        examineScripts(scripts.get(i).followUps(), true, encoding, diagnostics);
      }
    }
  }

  private static Map<String, List<Contender>> byEvent(List<Contender> contenders) {
    Map<String, List<Contender>> contests = new LinkedHashMap<>();
    contenders.forEach(
        each ->
            each.branch
                .events()
                .forEach(
                    event ->
                        contests.computeIfAbsent(event, unused -> new ArrayList<>()).add(each)));
    return contests;
  }
}
