package dev.narc.compiler.scenes;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.PointTable.Role;
import dev.narc.runtime.scenes.PointTable.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Casts a point's scenes as the manual describes, by judging every order of the occupants in full.
 * The dice must stand at the visit's luck, and no scene may have an optional role.
 */
record PlainCaster(WorldParts parts, PlacedPoint point) {
  /** A scene that fits, and who plays it. */
  record Casting(int branch, List<Entity> actors, boolean unfinished) {}

  /** Returns the first casting of each scene that has one. */
  List<Casting> fitting() {
    return PointTable.in(parts.layout()).scenes().stream()
        .flatMap(scene -> first(scene, List.of()).stream())
        .toList();
  }

  Optional<Casting> winner() {
    Branches branches = parts.layout().branches();
    return fitting().stream()
        .min(
            Comparator.<Casting>comparingInt(each -> branches.options(each.branch).priority())
                .thenComparing(each -> !each.unfinished)
                .thenComparingInt(each -> -parts.state().dice().tie(branches.key(each.branch), 0)));
  }

  private Optional<Casting> first(Scene scene, List<Entity> cast) {
    if (cast.size() == scene.roles().size()) {
      return judge(scene, cast);
    }
    for (Entity actor : point.members()) {
      if (!cast.contains(actor) && suits(actor, scene.roles().get(cast.size()))) {
        List<Entity> longer = new ArrayList<>(cast);
        longer.add(actor);
        Optional<Casting> found = first(scene, longer);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Casting> judge(Scene scene, List<Entity> cast) {
    ArgumentValues roles =
        ArgumentValues.of(
            scene.roles().stream().map(role -> new Parameter(role.name(), Type.ACTOR)).toList());
    for (int role = 0; role < cast.size(); role++) {
      roles.put(role, 0, cast.get(role));
    }
    ScriptChooser chooser = parts.scheduler().scriptControl().scriptChooser();
    chooser.tryOut(roles, point, cast.get(0), cast.size() > 1 ? cast.get(1) : null);
    return chooser.fits(scene.branch())
        ? Optional.of(new Casting(scene.branch(), cast, chooser.isUnfinished(scene.branch())))
        : Optional.empty();
  }

  private boolean suits(Entity actor, Role role) {
    return !actor.isMuted()
        && switch (role.source()) {
          case FREE -> true;
          case TAG -> actor.carries(parts.state().cast().tag(role.name()));
          case ACTOR -> actor.name().equals(role.name());
          case SLOT ->
              point.seats().stream()
                  .anyMatch(
                      seat -> seat.holder() == actor && seat.slot().name().equals(role.name()));
        };
  }
}
