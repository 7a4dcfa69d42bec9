package dev.narc.runtime.state;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Sections;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sections of a save in order, and finds what they refer to in the world that is being
 * restored. It throws {@link BadFile} at anything that no world could have written.
 */
public final class SaveReader {
  private final Sections sections;
  private final State state;
  private final List<String> names = new ArrayList<>();
  private final List<Entity> actors = new ArrayList<>();
  private final List<Integer> branches = new ArrayList<>();
  private int section;
  private Decoder in;

  /** Makes a reader that is in the first section, from which the state got its clock. */
  public SaveReader(Sections sections, State state) {
    this.sections = sections;
    this.state = state;
    this.in = sections.get(0);
  }

  /** Goes on to the next section. */
  public Decoder next() {
    in = sections.get(++section);
    return in;
  }

  public boolean hasNext() {
    return sections.has(section + 1);
  }

  public Decoder in() {
    return in;
  }

  /** Tells the game of something that could not be kept. */
  public void lose(String what) {
    state.problems().reportOnce(what);
  }

  public String name() {
    int number = in.optional(names.size());
    if (number < 0) {
      names.add(in.string());
    }
    return names.get(number < 0 ? names.size() - 1 : number);
  }

  public long time() {
    return in.natural(state.clock().now() + 1) - 1;
  }

  void addActor(Entity actor) {
    actors.add(actor);
  }

  public @Nullable Entity actor() {
    int number = in.optional(actors.size());
    return number < 0 ? null : actors.get(number);
  }

  /** Reads an actor that cannot be nobody. */
  public Entity someActor() {
    Entity actor = actor();
    BadFile.require(actor != null, "actor");
    return Objects.requireNonNull(actor);
  }

  /** Says what the save's next branch is in these tables, or with -1 that it is gone. */
  public void addBranch(int branch) {
    branches.add(branch);
  }

  /** Returns a branch of these tables, or -1. */
  public int branch() {
    int number = in.optional(branches.size());
    return number < 0 ? -1 : branches.get(number);
  }

  public Tuple tuple() {
    List<Parameter> parameters = in.list(i -> new Parameter(name(), Type.readValueType(i)));
    Tuple tuple = Tuple.of(parameters);
    for (int slot = 0; slot < parameters.size(); slot++) {
      Type type = parameters.get(slot).type();
      tuple.put(slot, number(type), reference(type));
    }
    return tuple;
  }

  /** Reads a value if its type is stored as a number, and otherwise nothing. */
  double number(Type type) {
    if (type == Type.BOOL) {
      return in.flag() ? 1 : 0;
    }
    return type == Type.NUMBER ? in.number() : 0;
  }

  /** Reads a value if its type is stored as a reference, and otherwise nothing. */
  @Nullable Object reference(Type type) {
    if (type == Type.TEXT) {
      return in.string();
    }
    return type == Type.ACTOR ? actor() : null;
  }
}
