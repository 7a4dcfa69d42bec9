package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable.Scene;
import java.util.ArrayList;
import java.util.List;

/** A scene in the pool of some kind of point, with what one world has worked out about it. */
final class PooledScene {
  final Scene scene;
  final int branch;
  final SceneHeader header;

  /** Holds whichever cast is being tried. */
  final ArgumentValues arguments;

  /** The kinds of point that have it. */
  final List<SeatingPlan> plans = new ArrayList<>();

  /** The {@linkplain SceneChanges#now moment} at which something that it reads last changed. */
  long changedAt;

  /** For each step of its script, the roles that decide whether the step can be played. */
  private final int[] rolesOfSteps;

  PooledScene(Layout layout, Scene scene, SceneChanges changes) {
    CodeReads reads = new CodeReads(layout.code(), scene);
    List<Parameter> parameters = new ArrayList<>();
    for (PointTable.Role role : scene.roles()) {
      parameters.add(new Parameter(role.name(), Type.ACTOR));
      if (role.source() == PointTable.Source.SLOT || role.source() == PointTable.Source.TAG) {
        reads.tags.add(role.name());
      }
    }
    this.scene = scene;
    this.branch = scene.branch();
    this.header = new SceneHeader(layout, branch, reads);
    this.arguments = ArgumentValues.of(parameters);
    changes.watch(this, reads.variables, reads.tags);

    List<Script.Step> steps = layout.scripts().of(branch).steps();
    this.rolesOfSteps = new int[steps.size()];
    int recast = 0;
    for (int i = 0; i < rolesOfSteps.length; i++) {
      // Below an `as`, `me` no longer says which role is read.
      recast |= steps.get(i).kind() == Script.Kind.AS ? allRoles() : 0;
      rolesOfSteps[i] = recast | (rolesOfLine(layout, steps.get(i), reads) & allRoles());
    }
  }

  /** Returns a bit for each required role. */
  int allRoles() {
    return (1 << scene.required()) - 1;
  }

  int rolesOfStep(int step) {
    return rolesOfSteps[step];
  }

  private static int rolesOfLine(Layout layout, Script.Step step, CodeReads reads) {
    if (step.kind() != Script.Kind.SPEAK) {
      return 0;
    }
    int roles = reads.roles(step.node());
    // A concept that another role calls is said to `me`, and one that `me` calls to `you`.
    boolean byOther = layout.code().op(step.node()) == Op.PARAMETER && roles > CodeReads.ME;
    int ofCalls = byOther ? CodeReads.ME : CodeReads.ME | CodeReads.YOU;
    Branches branches = layout.branches();
    int lines =
        step.pool() < 0 || branches.isPlain(step.pool()) ? 0 : branches.lineCount(step.pool());
    for (int i = 0; i < lines; i++) {
      int line = branches.firstLine(step.pool()) + i;
      int condition = layout.lines().marks(line).condition();
      int template = layout.lines().template(line);
      roles |= condition < 0 ? 0 : reads.roles(condition);
      roles |= template < 0 ? 0 : reads.roles(template) | (reads.calls(template) ? ofCalls : 0);
    }
    return roles;
  }
}
