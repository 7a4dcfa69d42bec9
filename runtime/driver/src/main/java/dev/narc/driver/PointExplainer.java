package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.ChoiceExplainer;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.SceneVerdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Words a point: who is in it, and why each of its scenes could or could not play. */
record PointExplainer(WorldParts parts, ChoiceExplainer why) {
  static PointExplainer of(WorldParts parts) {
    return new PointExplainer(
        parts, new ChoiceExplainer(parts.layout(), new CodePrinter(parts.layout())));
  }

  static String position(double x, double y) {
    return Numbers.print(x) + " " + Numbers.print(y);
  }

  static String position(Position at) {
    return position(at.x(), at.y()) + (at.hasHeight() ? " " + Numbers.print(at.height()) : "");
  }

  static String occupants(PlacedPoint point) {
    List<String> names = new ArrayList<>();
    point.members().forEach(member -> names.add(member.name()));
    return String.join(", ", names);
  }

  static String describe(PlacedRoute route) {
    List<String> waypoints = new ArrayList<>();
    route.waypoints().forEach(waypoint -> waypoints.add(position(waypoint)));
    return "route " + route.name() + ": " + String.join(", ", waypoints);
  }

  List<String> describe(PlacedPoint point) {
    StringBuilder title = new StringBuilder("point " + point.name() + ": " + point.kind());
    title.append(" at ").append(position(point.position()));
    for (Entity place = point.place(); place != null; place = place.place()) {
      title.append(" in ").append(place.name());
    }
    List<String> lines = new ArrayList<>(List.of(title.toString()));
    point.seats().forEach(seat -> lines.add(describe(seat, point)));
    lines.add(visit(point));
    lines.addAll(scenes(new LevelView(parts).explain(point)));
    return lines;
  }

  /** Words the choice that a point has just made. */
  List<String> choice(PlacedPoint point, List<SceneVerdict> sceneVerdicts) {
    List<String> lines =
        new ArrayList<>(List.of("why " + point.name() + ", with " + occupants(point)));
    lines.addAll(scenes(sceneVerdicts));
    return lines;
  }

  private static String describe(PlacedPoint.Seat seat, PlacedPoint point) {
    Entity holder = seat.holder();
    Entity keeper = seat.keptFor();
    String state;
    if (holder != null) {
      state =
          holder.name()
              + (seat.arrived() ? "" : ", on the way")
              + (holder.isMuted() ? ", muted" : "");
    } else if (seat.slot().permanent()) {
      state = keeper == null ? "permanent, and nobody is assigned" : "kept for " + keeper.name();
    } else {
      state = "free";
    }
    return seat.slot().name()
        + (seat.position().isAt(point.position()) ? "" : " at " + position(seat.position()))
        + ": "
        + state
        + (holder != null ? "" : "; needs " + String.join(" or ", seat.slot().tags()));
  }

  private String visit(PlacedPoint point) {
    ScriptRun scene = point.scene();
    if (scene != null) {
      return "playing " + label(scene.firstBranch());
    }
    return switch (point.visit()) {
      case NONE -> "no visit: " + silence(point);
      case OPEN ->
          (isForPlayerAlone() ? "the player" : "a listener")
              + " is in hearing, and no scene fits yet";
      case SERVED -> "this visit has had its scene";
      case RESTING -> "this visit has had a scene, and will have another after a pause";
    };
  }

  private boolean isForPlayerAlone() {
    return new LevelView(parts).listeners().equals(List.of(parts.state().cast().player()));
  }

  private String silence(PlacedPoint point) {
    Entity nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (Entity listener : new LevelView(parts).listeners()) {
      nearest = nearest == null && listener.hasPosition() ? listener : nearest;
      for (Entity occupant : point.members()) {
        if (listener.distanceTo(occupant) < least) {
          nearest = listener;
          least = listener.distanceTo(occupant);
        }
      }
    }
    if (nearest == null) {
      return isForPlayerAlone() ? "the player has no position" : "no listener has a position";
    }
    if (point.members().isEmpty()) {
      return "nobody is here";
    }
    double hearing = parts.layout().scripts().hearing();
    return (nearest == parts.state().cast().player() ? "the player" : nearest.name())
        + " is "
        + Numbers.print(least)
        + " m away, "
        + (least <= hearing ? "but cannot hear" : "and hears " + Numbers.print(hearing));
  }

  private List<String> scenes(List<SceneVerdict> sceneVerdicts) {
    List<SceneVerdict> sorted = new ArrayList<>(sceneVerdicts);
    sorted.sort(Comparator.comparing(sceneVerdict -> sceneVerdict.verdict().result()));
    List<String> lines = new ArrayList<>();
    for (SceneVerdict sceneVerdict : sorted) {
      String sign = sceneVerdict.verdict().result() == Result.CHOSEN ? "+ " : "- ";
      lines.add(sign + label(sceneVerdict.scene().branch()) + ": " + reason(sceneVerdict));
    }
    return lines.isEmpty() ? List.of("it has no scenes") : lines;
  }

  /** Many scenes have a bare header, and are told apart by their first words. */
  private String label(int branch) {
    Layout layout = parts.layout();
    boolean opens =
        layout.branches().termCount(branch) == 0
            && branch + 1 < layout.branches().size()
            && layout.scripts().isPool(branch + 1);
    return why.label(branch)
        + (opens
            ? " "
                + IncidentExplainer.quoted(
                    layout.lines().text(layout.branches().firstLine(branch + 1)))
            : "");
  }

  private String reason(SceneVerdict sceneVerdict) {
    PointTable.Scene scene = sceneVerdict.scene();
    String fit =
        "priority "
            + parts.layout().branches().options(scene.branch()).priority()
            + cast(sceneVerdict.cast());
    int role = (int) sceneVerdict.verdict().detail();
    return switch (sceneVerdict.verdict().result()) {
      case CHOSEN -> "chosen, " + fit;
      case OUTRANKED -> "fits, " + fit;
      case UNCAST ->
          role < scene.required()
              ? "has nobody for `" + scene.roles().get(role).name() + "`"
              : "has nobody to play it";
      case NEEDS_ROLE -> "reads `you`, and has no second role";
      default -> why.reason(sceneVerdict.verdict(), false);
    };
  }

  private static String cast(ArgumentValues roles) {
    StringBuilder text = new StringBuilder();
    for (int role = 0; role < roles.parameters().size(); role++) {
      Entity actor = roles.actor(role);
      if (actor != null) {
        text.append(", ")
            .append(actor.name())
            .append(" as ")
            .append(roles.parameters().get(role).name());
      }
    }
    return text.toString();
  }
}
