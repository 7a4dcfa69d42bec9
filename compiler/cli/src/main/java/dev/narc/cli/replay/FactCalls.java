package dev.narc.cli.replay;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Relation;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.recording.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Makes the recorded calls that tell a world how things stand: its cast, its facts and its level.
 */
record FactCalls(World world, RecordedNames names) {
  void make(Entry call) {
    switch (call.kind()) {
      case CREATE_ACTOR -> createActor(call.name(0));
      case CREATE_PLACE -> names.place(call.name(0));
      case REMOVE -> remove(names.holder(call));
      case PUT_IN -> putIn(names.holder(call), names.placeOrNone(call.name(2)));
      case MOVE -> move(call);
      case SET_DISPLAY_NAME -> actor(call).setDisplayName(call.name(1));
      case SET_LISTENER -> actor(call).setListener(call.flag(0));
      case SET_BUSY -> actor(call).setBusy(call.flag(0));
      case SET_MUTED -> actor(call).setMuted(call.flag(0));
      case TAG -> tag(call);
      case UNTAG -> names.holder(call).untag(names.tag(call.name(2)));
      case SET ->
          set(names.holder(call), names.variable(call.name(2)), RecordedValue.in(call, 3, 0));
      case UNSET -> names.holder(call).unset(names.variable(call.name(2)));
      case SET_FEELING ->
          actor(call).set(world.network(call.name(2)), names.actor(call.name(1)), call.number(0));
      case SET_RELATED -> relate(call);
      case SET_OPINION -> actor(call).setOpinion(names.tag(call.name(1)), (int) call.number(0));
      case CREATE_POINT -> createPoint(call);
      case PUT_POINT_IN -> point(call).putIn(names.placeOrNone(call.name(1)));
      case ASSIGN -> point(call).assign(names.actor(call.name(2)), call.name(1));
      case PLACE_SLOT -> placeSlot(call);
      case REMOVE_POINT -> point(call).remove();
      case CREATE_ROUTE -> createRoute(call);
      case REMOVE_ROUTE -> new Inspector(world).route(call.name(0)).remove();
      default -> throw BadFile.damaged("bad order of entries");
    }
  }

  private Actor actor(Entry call) {
    return names.actor(call.name(0));
  }

  private Point point(Entry call) {
    return new Inspector(world).point(call.name(0));
  }

  private void createActor(String name) {
    if (names.existingActor(name) == null) {
      world.createActor(name);
    }
  }

  private static void remove(Holder holder) {
    if (holder instanceof Actor actor) {
      actor.remove();
    } else if (holder instanceof Place place) {
      place.remove();
    }
  }

  private static void putIn(Holder holder, @Nullable Place outer) {
    if (holder instanceof Actor actor) {
      actor.putIn(outer);
    } else if (holder instanceof Place place) {
      place.putIn(outer);
    }
  }

  private void move(Entry call) {
    if (call.numbers().size() > 2) {
      actor(call).moveTo(call.number(0), call.number(1), call.number(2));
    } else {
      actor(call).moveTo(call.number(0), call.number(1));
    }
  }

  private void tag(Entry call) {
    if (call.numbers().isEmpty()) {
      names.holder(call).tag(names.tag(call.name(2)));
    } else {
      names.holder(call).tag(names.tag(call.name(2)), call.whole(0));
    }
  }

  private void set(Holder holder, Variable variable, RecordedValue value) {
    switch (value.type()) {
      case NUMBER -> holder.set(variable, value.number());
      case BOOL -> holder.set(variable, value.number() != 0);
      case TEXT -> holder.set(variable, value.text());
      default -> holder.set(variable, names.actorOrNobody(value.text()));
    }
  }

  private void relate(Entry call) {
    Relation relation = world.relation(call.name(2));
    if (call.flag(0)) {
      actor(call).tag(relation, names.actor(call.name(1)));
    } else {
      actor(call).untag(relation, names.actor(call.name(1)));
    }
  }

  private void createPoint(Entry call) {
    String kind = names.event(call.name(1));
    if (call.numbers().size() > 2) {
      world.createPoint(call.name(0), kind, call.number(0), call.number(1), call.number(2));
    } else {
      world.createPoint(call.name(0), kind, call.number(0), call.number(1));
    }
  }

  private void placeSlot(Entry call) {
    int seat = (int) call.number(0);
    if (call.numbers().size() > 3) {
      point(call).placeSlot(call.name(1), seat, call.number(1), call.number(2), call.number(3));
    } else {
      point(call).placeSlot(call.name(1), seat, call.number(1), call.number(2));
    }
  }

  private void createRoute(Entry call) {
    double[] coordinates = call.numbers().stream().skip(1).mapToDouble(each -> each).toArray();
    if (call.flag(0)) {
      world.createRouteWithHeights(call.name(0), coordinates);
    } else {
      world.createRoute(call.name(0), coordinates);
    }
  }
}
