package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SocialTieValues;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.Tags;
import dev.narc.runtime.core.state.VariableValues;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.scenes.PlacedRoute;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words everything about an actor, a place or the world. */
final class EntityPrinter {
  private final CodePrinter printer;
  private final State state;
  private final Entity subject;
  private final List<String> lines = new ArrayList<>();

  private EntityPrinter(CodePrinter printer, State state, Entity subject) {
    this.printer = printer;
    this.state = state;
    this.subject = subject;
  }

  static List<String> describe(WorldParts parts, Entity subject) {
    State state = parts.state();
    EntityPrinter entity = new EntityPrinter(new CodePrinter(parts.layout()), state, subject);
    List<Variable> variables = parts.layout().names().variables();
    if (subject == state.cast().world()) {
      entity.lines.add("world, " + CodePrinter.duration(state.clock().now()) + " in");
      entity.addTags();
      entity.addValues(variables, false);
      entity.addNames("actors", state.cast().actors().values(), false);
      entity.addNames("places", state.cast().places().values(), false);
    } else if (subject == state.cast().actor(subject.name())) {
      entity.addTitle("actor " + subject.name() + " \"" + subject.displayName() + "\"");
      entity.addTags();
      entity.addValues(variables, true);
      entity.addOwnTies();
      entity.addVoice(parts.scheduler().lineOf(subject));
      LevelView level = new LevelView(parts);
      if (level.listeners().contains(subject) != (subject == state.cast().player())) {
        entity.lines.add(subject == state.cast().player() ? "not a listener" : "a listener");
      }
      if (level.isBusy(subject) || level.orderOf(subject) != null) {
        entity.lines.add(pendingAction(level, subject));
      }
    } else {
      entity.addTitle("place " + subject.name());
      entity.addTags();
      entity.addNames("actors", state.cast().actors().values(), true);
      entity.addNames("places", state.cast().places().values(), true);
    }
    return entity.lines;
  }

  /** Words what an actor is doing with its time. */
  static String pendingAction(LevelView level, Entity actor) {
    Order order = level.orderOf(actor);
    PlacedRoute route = level.routeOf(actor);
    if (order == null) {
      return level.isBusy(actor) ? "busy" : "with nowhere to go";
    }
    if (route != null) {
      return "wandering " + route.name();
    }
    return (order.verb() == Order.Verb.ANIMATE ? "at " : "heading for ")
        + order.point()
        + "."
        + order.slot();
  }

  private void addTitle(String name) {
    StringBuilder title = new StringBuilder(name);
    for (Entity place = subject.place(); place != null; place = place.place()) {
      title.append(" in ").append(place.name());
    }
    if (subject.hasPosition()) {
      title.append(" at ").append(PointExplainer.position(subject.position()));
    }
    lines.add(title.toString());
  }

  private void addTags() {
    Tags tags = state.tags();
    List<String> carried = new ArrayList<>();
    for (String tag : tags.namesOn(subject)) {
      carried.add(tag + lasting(tags.remaining(subject, tag)));
    }
    carried.sort(String::compareTo);
    lines.add(carried.isEmpty() ? "no tags" : "tags: " + String.join(", ", carried));
  }

  private void addValues(List<Variable> variables, boolean personal) {
    for (int i = 0; i < variables.size(); i++) {
      Variable variable = variables.get(i);
      if (variable.personal() == personal) {
        lines.add((personal ? variable.member() : variable.name()) + " = " + value(variable, i));
      }
    }
  }

  private String value(Variable variable, int number) {
    VariableValues values = state.values();
    Entity actor = values.actor(subject, number);
    String shown =
        switch (variable.type()) {
          case NUMBER -> CodePrinter.value(values.number(subject, number));
          case BOOL -> CodePrinter.value(values.number(subject, number) != 0);
          case TEXT -> CodePrinter.value(values.text(subject, number));
          case ACTOR, PLACE, SPEECH, ACTION -> actor == null ? "nobody" : actor.name();
        };
    return shown + lasting(values.remaining(subject, number));
  }

  private void addOwnTies() {
    SocialTieValues tieValues = state.tieValues();
    for (boolean liked : List.of(true, false)) {
      List<String> tags = new ArrayList<>();
      for (int taste : tieValues.tastes(subject)) {
        if ((taste >= 0) == liked) {
          tags.add(state.tags().name(liked ? taste : ~taste));
        }
      }
      if (!tags.isEmpty()) {
        lines.add((liked ? "likes: " : "dislikes: ") + String.join(", ", tags));
      }
    }
    tieValues.known(subject).forEach(this::addBond);
  }

  private void addBond(Entity other) {
    SocialTieValues tieValues = state.tieValues();
    List<String> held = new ArrayList<>();
    for (int strand = 0; strand < tieValues.ties().strands(); strand++) {
      double value = tieValues.get(strand, subject, other);
      if (value != 0 && !tieValues.ties().isHidden(strand)) {
        held.add(
            tieValues.ties().name(strand)
                + (tieValues.ties().isRelation(strand) ? "" : " " + Numbers.print(value))
                + lasting(tieValues.remaining(strand, subject, other)));
      }
    }
    if (!held.isEmpty()) {
      lines.add("to " + other.name() + ": " + String.join(", ", held));
    }
  }

  private String lasting(long duration) {
    return duration == Clock.FOREVER ? "" : " for " + printer.lasting(duration);
  }

  private void addVoice(@Nullable SpokenLine line) {
    if (subject.isMuted() || line != null) {
      lines.add(line == null ? "muted" : "saying: " + line.text());
    }
  }

  private void addNames(String label, Collection<Entity> entities, boolean onlyInside) {
    List<String> names = new ArrayList<>();
    for (Entity entity : entities) {
      if (!onlyInside || entity.place() == subject) {
        names.add(entity.name());
      }
    }
    if (!names.isEmpty()) {
      lines.add(label + ": " + String.join(", ", names));
    }
  }
}
