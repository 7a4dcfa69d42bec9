package dev.narc.runtime.state;

import dev.narc.runtime.format.Container.Section;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the sections of a save, and the things that they refer to. See {@link SaveReader}. */
public final class SaveWriter {
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Integer> names = new HashMap<>();
  private final Map<Entity, Integer> actors = new HashMap<>();
  private final Map<Integer, Integer> branches = new HashMap<>();
  private Encoder out = new Encoder();

  /** Starts the next section. */
  public Encoder next() {
    out = new Encoder();
    sections.add(new Section(sections.size(), true, out));
    return out;
  }

  public Encoder out() {
    return out;
  }

  public List<Section> sections() {
    return sections;
  }

  /** Spells a name out the first time, and after that gives its number. */
  public void name(String name) {
    Integer number = names.putIfAbsent(name, names.size());
    out.optional(number == null ? -1 : number);
    if (number == null) {
      out.string(name);
    }
  }

  /** Writes a time that has passed, or {@link Clock#NEVER}. */
  public void time(long time) {
    out.natural(time + 1);
  }

  void addActor(Entity actor) {
    actors.put(actor, actors.size());
  }

  /** Writes an actor. One that has been removed is nobody. */
  public void actor(@Nullable Entity actor) {
    out.optional(actors.getOrDefault(actor, -1));
  }

  public void addBranch(int branch) {
    branches.put(branch, branches.size());
  }

  /** Writes a branch that has been added, or -1. */
  public void branch(int branch) {
    out.optional(branches.getOrDefault(branch, -1));
  }

  public void tuple(Tuple tuple) {
    out.natural(tuple.parameters().size());
    for (Parameter parameter : tuple.parameters()) {
      name(parameter.name());
      out.choice(parameter.type());
    }
    for (int slot = 0; slot < tuple.parameters().size(); slot++) {
      Type type = tuple.parameters().get(slot).type();
      value(type, tuple.number(slot), tuple.text(slot), tuple.actor(slot));
    }
  }

  /** Writes whichever of the three is of that type. */
  void value(Type type, double number, String text, @Nullable Entity actor) {
    switch (type) {
      case TEXT -> out.string(text);
      case ACTOR -> actor(actor);
      case BOOL -> out.flag(number != 0);
      default -> out.number(number);
    }
  }
}
