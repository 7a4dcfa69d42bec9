package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Roles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says which branches can never be kept from winning, by a gate or by a lack of lines. */
final class BranchAvailability {
  private final FormulaEncoder encoder;
  private final Map<String, List<Branch>> concepts = new HashMap<>();
  private final Map<String, Boolean> unfailing = new HashMap<>();

  BranchAvailability(Project project, FormulaEncoder encoder) {
    this.encoder = encoder;
    project
        .branches()
        .forEach(
            branch ->
                branch
                    .events()
                    .forEach(
                        concept ->
                            concepts
                                .computeIfAbsent(concept, unused -> new ArrayList<>())
                                .add(branch)));
  }

  boolean isUnstoppable(Branch branch) {
    return isUngated(branch.options())
        && (branch.options().isFinal() || hasLine(branch, branch.roles()));
  }

  boolean isUnstoppable(Response script) {
    Options options = script.head().options();
    // A menu passes over a branch that has no line, even one that is `final`.
    boolean isInMenu = script.menuRole().reply() || script.menuRole().after() >= 0;
    return isUngated(options)
        && ((options.isFinal() && !isInMenu)
            || script.steps().stream()
                .allMatch(
                    step ->
                        !(step instanceof Response.Speak speak)
                            || hasLine(speak.takes(), script.roles())));
  }

  private static boolean isUngated(Options options) {
    return options.once() == Options.Scope.NOBODY
        && options.cooldown() == 0
        && options.chance() >= 1;
  }

  /** Whether a pool always has a line to say, given that some roles are filled. */
  private boolean hasLine(Branch pool, int roles) {
    List<Branch.Line> lines = pool.lines();
    return lines.isEmpty()
        || switch (pool.options().deal()) {
          case ORDER -> false;
          case HOLD -> isAlwaysSaid(lines.get(lines.size() - 1), roles);
          default -> lines.stream().anyMatch(line -> isAlwaysSaid(line, roles));
        };
  }

  private boolean isAlwaysSaid(Branch.Line line, int roles) {
    return !line.marks().once()
        && line.condition() == null
        && (line.marks().roles() & ~roles) == 0
        && line.text().flatten().noneMatch(this::mayFail);
  }

  private boolean mayFail(TextPiece piece) {
    return (piece instanceof TextPiece.Call call && !isUnfailing(call.concept()))
        || piece.evaluated().filter(encoder::mayMiss).isPresent();
  }

  /**
   * Whether a concept has a branch for anyone at any time, and none that could stop short of it.
   */
  private boolean isUnfailing(String concept) {
    Boolean known = unfailing.get(concept);
    if (known == null) {
      List<Branch> branches = concepts.getOrDefault(concept, List.of());
      known =
          branches.stream().noneMatch(each -> each.options().isFinal())
              && branches.stream()
                  .anyMatch(
                      each ->
                          each.terms().stream().allMatch(Branch.Term::optional)
                              && each.roles() == Roles.NONE
                              && isUnstoppable(each));
      unfailing.put(concept, known);
    }
    return known;
  }
}
