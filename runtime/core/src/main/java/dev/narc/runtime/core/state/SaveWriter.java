package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Container.Section;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.StoryDuration;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the sections of a save, and the things that they refer to. See {@link SaveReader}. */
public final class SaveWriter {
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Integer> names = new HashMap<>();
  private final Encoder spellings = new Encoder();
  private final Map<Entity, Integer> actors = new HashMap<>();
  private final Set<StateOwner> owners = new LinkedHashSet<>();
  private final SavedHeights heights = new SavedHeights();
  private Encoder out = new Encoder();
  private int section;
  private int nameCount;

  /** For each branch of the world, one more than its position in the save, or 0 if it has none. */
  private int[] branches = {};

  /** How many story clocks the save has. */
  int clocks;

  /** Starts a section. */
  public Encoder open(int number) {
    out = new Encoder();
    section = number;
    sections.add(new Section(number, true, out));
    return out;
  }

  /** Starts a section that is a list of so many items. An empty one is left out. */
  public void openList(int number, int size) {
    if (size > 0) {
      open(number).natural(size);
    }
  }

  public Encoder out() {
    return out;
  }

  /** Ends the save with the lists of heights, of owners and of names, and returns its sections. */
  public List<Section> finish() {
    heights.write(this);
    open(SaveSection.OWNERS).natural(owners.size());
    for (StateOwner owner : owners) {
      out.choice(owner.kind());
      name(owner.name());
    }
    open(SaveSection.NAMES).natural(nameCount).raw(spellings);
    sections.sort(Comparator.comparingInt(Section::number));
    return sections;
  }

  /** Writes a name, as its position in the list of names. */
  public void name(String name) {
    out.optional(positionOf(name));
  }

  /** Returns a name's position in the list of names, to which it is added if need be. */
  int positionOf(String name) {
    Integer number = names.get(name);
    if (number == null) {
      number = nameCount++;
      names.put(name, number);
      spellings.string(name);
    }
    return number;
  }

  /** Adds the bytes of a name that is unlikely to come again, and returns its position. */
  public int addName(Encoder spelling) {
    spellings.natural(spelling.size()).raw(spelling);
    return nameCount++;
  }

  /** Notes that the save holds state of something that its tables have. */
  public void noteOwner(StateOwner.Kind kind, String name) {
    owners.add(new StateOwner(kind, name));
  }

  /** Writes lines whose branches have positions. */
  public void lines(Collection<LineRef> lines) {
    out.natural(lines.size());
    for (LineRef line : lines) {
      branch(line.branch());
      out.optional(line.position());
    }
  }

  public void position(Position position) {
    out.number(position.x()).number(position.y());
    heights.add(section, position.height());
  }

  /** Writes a time that has passed, or {@link Clock#NEVER}. */
  public void time(long time) {
    out.natural(time + 1);
  }

  /**
   * Writes what is left of a timer: milliseconds, a {@link StoryDuration} or {@link Clock#FOREVER}.
   */
  void remaining(long duration) {
    StoryDuration.write(duration, 1, out);
  }

  /** Writes a reading of the story clocks, which without any is nothing. */
  void reading(long[] reading) {
    for (int clock = 0; clock < clocks; clock++) {
      out.natural(clock < reading.length ? reading[clock] : 0);
    }
  }

  void addActor(Entity actor) {
    actors.put(actor, actors.size());
  }

  /** Writes an actor. One that has been removed is nobody. */
  public void actor(@Nullable Entity actor) {
    out.optional(actors.getOrDefault(actor, -1));
  }

  /** Gives positions to some of the tables' rows, and then to all that the world carries along. */
  public void numberBranches(int[] rows, int rowCount, int absentCount) {
    branches = new int[rowCount + absentCount];
    for (int i = 0; i < rows.length; i++) {
      branches[rows[i]] = i + 1;
    }
    for (int i = 0; i < absentCount; i++) {
      branches[rowCount + i] = rows.length + i + 1;
    }
  }

  /** Writes a branch that has a position, or -1. */
  public void branch(int branch) {
    out.natural(branch < 0 ? 0 : branches[branch]);
  }

  public void tuple(ArgumentValues tuple) {
    out.natural(tuple.parameters().size());
    for (Parameter parameter : tuple.parameters()) {
      name(parameter.name());
      out.choice(parameter.type());
    }
    for (int slot = 0; slot < tuple.parameters().size(); slot++) {
      Type type = tuple.parameters().get(slot).type();
      value(type, tuple.number(slot), type == Type.TEXT ? tuple.text(slot) : tuple.actor(slot));
    }
  }

  /** Writes the number or the reference, whichever a value of that type is stored as. */
  void value(Type type, double number, @Nullable Object reference) {
    switch (type) {
      case TEXT -> out.string(reference instanceof String text ? text : "");
      case ACTOR -> actor(reference instanceof Entity actor ? actor : null);
      case BOOL -> out.flag(number != 0);
      default -> out.number(number);
    }
  }
}
