package dev.narc.driver;

import dev.narc.runtime.scene.Path;
import dev.narc.runtime.scene.Prospect;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Words a point: who is in it, and why each of its scenes could or could not play. */
record Survey(Stage stage, Why why) {
  static Survey of(Stage stage) {
    return new Survey(stage, new Why(stage.layout(), new Listing(stage.layout())));
  }

  static String position(double x, double y) {
    return Numbers.print(x) + " " + Numbers.print(y);
  }

  static String occupants(Spot spot) {
    List<String> names = new ArrayList<>();
    spot.members().forEach(member -> names.add(member.name()));
    return String.join(", ", names);
  }

  static String describe(Path path) {
    List<String> waypoints = new ArrayList<>();
    for (int i = 0; i < path.waypoints(); i++) {
      waypoints.add(position(path.x(i), path.y(i)));
    }
    return "route " + path.name() + ": " + String.join(", ", waypoints);
  }

  List<String> describe(Spot spot) {
    StringBuilder title = new StringBuilder("point " + spot.name() + ": " + spot.kind());
    title.append(" at ").append(position(spot.x(), spot.y()));
    for (Entity place = spot.place(); place != null; place = place.place()) {
      title.append(" in ").append(place.name());
    }
    List<String> lines = new ArrayList<>(List.of(title.toString()));
    spot.seats().forEach(seat -> lines.add(describe(seat)));
    lines.add(visit(spot));
    lines.addAll(scenes(new LevelView(stage).explain(spot)));
    return lines;
  }

  /** Words the choice that a spot has just made. */
  List<String> choice(Spot spot, List<Prospect> prospects) {
    List<String> lines =
        new ArrayList<>(List.of("why " + spot.name() + ", with " + occupants(spot)));
    lines.addAll(scenes(prospects));
    return lines;
  }

  private static String describe(Spot.Seat seat) {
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
        + ": "
        + state
        + (holder != null ? "" : "; needs " + String.join(" or ", seat.slot().tags()));
  }

  private String visit(Spot spot) {
    Run scene = spot.scene();
    if (scene != null) {
      return "playing " + label(scene.firstBranch());
    }
    return switch (spot.visit()) {
      case NONE -> "no visit: " + silence(spot);
      case OPEN -> "the player is in hearing, and no scene fits yet";
      case SERVED -> "this visit has had its scene";
      case RESTING -> "this visit has had a scene, and will have another after a pause";
    };
  }

  private String silence(Spot spot) {
    Entity player = stage.state().cast().player();
    double nearest = Double.POSITIVE_INFINITY;
    for (Entity occupant : spot.members()) {
      nearest = Math.min(nearest, player.distanceTo(occupant));
    }
    if (spot.members().isEmpty() || !player.hasPosition()) {
      return player.hasPosition() ? "nobody is here" : "the player has no position";
    }
    return "the player is "
        + Numbers.print(nearest)
        + " m away, and hears "
        + Numbers.print(stage.layout().scripts().hearing());
  }

  private List<String> scenes(List<Prospect> prospects) {
    List<Prospect> sorted = new ArrayList<>(prospects);
    sorted.sort(Comparator.comparing(prospect -> prospect.verdict().result()));
    List<String> lines = new ArrayList<>();
    for (Prospect prospect : sorted) {
      String sign = prospect.verdict().result() == Result.CHOSEN ? "+ " : "- ";
      lines.add(sign + label(prospect.scene().branch()) + ": " + reason(prospect));
    }
    return lines.isEmpty() ? List.of("it has no scenes") : lines;
  }

  /** Many scenes have a bare header, and are told apart by their first words. */
  private String label(int branch) {
    Layout layout = stage.layout();
    boolean opens =
        layout.branches().termCount(branch) == 0
            && branch + 1 < layout.branches().size()
            && layout.scripts().isPool(branch + 1);
    return why.label(branch)
        + (opens
            ? " " + Setbacks.quoted(layout.lines().text(layout.branches().firstLine(branch + 1)))
            : "");
  }

  private String reason(Prospect prospect) {
    Points.Scene scene = prospect.scene();
    String fit =
        "priority "
            + stage.layout().branches().options(scene.branch()).priority()
            + cast(prospect.cast());
    int role = (int) prospect.verdict().detail();
    return switch (prospect.verdict().result()) {
      case CHOSEN -> "chosen, " + fit;
      case OUTRANKED -> "fits, " + fit;
      case UNCAST ->
          role < scene.required()
              ? "has nobody for `" + scene.roles().get(role).name() + "`"
              : "has nobody to play it";
      case NEEDS_ROLE -> "reads `you`, and has no second role";
      default -> why.reason(prospect.verdict(), false);
    };
  }

  private static String cast(Tuple roles) {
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
