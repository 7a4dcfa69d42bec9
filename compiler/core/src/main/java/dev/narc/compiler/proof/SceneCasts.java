package dev.narc.compiler.proof;

import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Scene;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds who could be cast in the roles of a scene, by their names and the slots of its points. */
final class SceneCasts {
  private final VoiceTags tags;
  private final Map<String, List<PointTable.Slot>> slots = new HashMap<>();

  SceneCasts(Project project, VoiceTags tags) {
    this.tags = tags;
    project
        .points()
        .forEach(
            point -> slots.put(project.names().events().get(point.event()).name(), point.slots()));
  }

  RoleFacts of(Scene scene) {
    VoiceSet named = VoiceSet.NONE;
    for (PointTable.Role role : scene.roles().subList(0, scene.required())) {
      named = role.source() == PointTable.Source.ACTOR ? named.or(tags.actor(role.name())) : named;
    }
    Map<Expr, VoiceSet> starts = new HashMap<>();
    for (PointTable.Role role : scene.roles()) {
      VoiceSet voices = VoiceSet.NONE;
      for (String point : scene.script().head().events()) {
        voices = voices.or(candidates(role, slots.getOrDefault(point, List.of())));
      }
      // Each role goes to a different occupant.
      starts.put(
          parameter(role),
          role.source() == PointTable.Source.ACTOR ? voices : voices.without(named));
    }
    // With no role that must be cast, `me` is any occupant.
    List<PointTable.Role> cast = scene.required() == 0 ? List.of() : scene.roles();
    return RoleFacts.ofScene(
        starts,
        cast.isEmpty() ? Expr.Role.ME : parameter(cast.get(0)),
        cast.size() < 2 ? Expr.Role.YOU : parameter(cast.get(1)));
  }

  private VoiceSet candidates(PointTable.Role role, List<PointTable.Slot> ofPoint) {
    List<PointTable.Slot> own =
        ofPoint.stream().filter(slot -> slot.name().equals(role.name())).toList();
    return switch (role.source()) {
      case FREE -> occupants(ofPoint);
      case ACTOR -> tags.actor(role.name());
      // At a point without the slot that it is named for, a role goes by the tag of that name.
      case SLOT ->
          own.isEmpty() ? occupants(ofPoint).and(tags.mayCarry(role.name())) : occupants(own);
      case TAG -> occupants(ofPoint).and(tags.mayCarry(role.name()));
    };
  }

  private VoiceSet occupants(List<PointTable.Slot> ofSlots) {
    return ofSlots.stream()
        .flatMap(slot -> slot.tags().stream())
        .map(tags::mayCarry)
        .reduce(VoiceSet.NONE, VoiceSet::or)
        .without(tags.actor(VoiceCast.PLAYER));
  }

  private static Expr parameter(PointTable.Role role) {
    return new Expr.Parameter(Type.ACTOR, role.name());
  }
}
