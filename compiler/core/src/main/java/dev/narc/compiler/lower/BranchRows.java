package dev.narc.compiler.lower;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Script.Kind;
import dev.narc.runtime.core.table.Script.Step;
import dev.narc.runtime.core.table.Scripts;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/**
 * Lays a project's branches out in one list, concepts' first, and sorts them into contests. A
 * response becomes a row for its header, a row for each line's takes, and a script.
 */
final class BranchRows {
  final List<Branch> branches = new ArrayList<>();

  /** For each row, the {@link Roles} that it cannot do without. */
  final List<Integer> roles = new ArrayList<>();

  /** For each contest, the rows that compete in it. */
  final List<List<Integer>> candidates = new ArrayList<>();

  private final List<List<Integer>> also = new ArrayList<>();
  private final List<Script> scripts = new ArrayList<>();
  private final List<PointTable.Scene> scenes = new ArrayList<>();

  /** The rows of the branches that are in no contest, and of the triggers. */
  private final IdentityHashMap<Branch, Integer> named = new IdentityHashMap<>();

  private final Project project;
  private final CodeBuilder code;

  BranchRows(Project project, CodeBuilder code) {
    this.project = project;
    this.code = code;
    NameNumbers events = NameNumbers.ofEvents(project.names());
    project.names().events().forEach(event -> newContest());
    for (Branch branch : project.branches()) {
      int row = add(branch, branch.roles());
      branch.events().forEach(event -> candidates.get(events.of(event)).add(row));
    }
    for (Response response : project.responses()) {
      int row = add(response, -1);
      response.head().events().forEach(event -> enter(response, row, events.of(event)));
    }
    for (Scene scene : project.scenes()) {
      int row = add(scene.script(), -1);
      scene.script().head().events().forEach(event -> candidates.get(events.of(event)).add(row));
      scenes.add(new PointTable.Scene(row, scene.roles(), scene.required()));
    }
  }

  int of(Branch branch) {
    return Objects.requireNonNull(named.get(branch));
  }

  Scripts scripts() {
    return new Scripts(scripts, also, project.distances().hearing());
  }

  PointTable points() {
    return new PointTable(
        project.points(), scenes, project.distances().reach(), project.distances().arrival());
  }

  private int newContest() {
    candidates.add(new ArrayList<>());
    also.add(new ArrayList<>());
    return candidates.size() - 1;
  }

  private void enter(Response response, int row, int contest) {
    (response.also() ? also : candidates).get(contest).add(row);
  }

  private int add(Branch branch, int needed) {
    if (branch.events().isEmpty() || branch.events().contains(SocialRules.TRIGGERS)) {
      named.put(branch, branches.size());
    }
    branches.add(branch);
    roles.add(needed);
    return branches.size() - 1;
  }

  private int add(Response response, int parent) {
    int row = add(response.head(), response.roles());
    List<Step> steps = response.steps().stream().map(this::lower).toList();
    int followUps = response.followUps().isEmpty() ? -1 : newContest();
    scripts.add(new Script(row, parent, response.manner(), steps, followUps, response.menuRole()));
    for (Response followUp : response.followUps()) {
      enter(followUp, add(followUp, row), followUps);
    }
    return row;
  }

  private Step lower(Response.Step step) {
    return switch (step.kind()) {
      case SPEAK -> {
        Response.Speak speak = (Response.Speak) step;
        yield new Step(
            Kind.SPEAK, code.expression(speak.speaker()), add(speak.takes(), Roles.NONE), 0);
      }
      case ACT -> {
        Response.Act act = (Response.Act) step;
        yield new Step(Kind.ACT, code.actions(act.effects()), -1, act.delay());
      }
      case AS -> new Step(Kind.AS, code.expression(((Response.As) step).actor()), -1, 0);
      case GO -> new Step(Kind.GO, code.actions(List.of(((Response.Go) step).signal())), -1, 0);
      case RECITE -> new Step(Kind.SPEAK, code.expression(Expr.Role.YOU), -1, 0);
      case WAIT -> new Step(Kind.WAIT, -1, -1, ((Response.Wait) step).millis());
    };
  }
}
