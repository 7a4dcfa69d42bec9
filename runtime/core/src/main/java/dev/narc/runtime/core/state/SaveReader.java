package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Sections;
import dev.narc.runtime.core.patch.BranchMapping;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.StoryDuration;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sections of a save, and finds what they refer to in the world that is being restored.
 * It throws {@link BadFile} at anything that no world could have written.
 */
public final class SaveReader {
  private final Sections sections;
  private final State state;
  private final List<Entity> actors = new ArrayList<>();
  private final Map<StateOwner, String> lacking = new LinkedHashMap<>();
  private final Renames renames;
  private final SavedHeights heights = new SavedHeights();
  private Decoder in;
  private int section;
  private int branchCount;
  private @Nullable IntFunction<Branch> branches;

  final SavedNames names;

  /** For each story clock of the save, its number now. */
  final List<Integer> clocks = new ArrayList<>();

  /**
   * A branch of the save.
   *
   * @param number its row, or a number past the rows while it is carried along, or -1 if it is
   *     dropped
   */
  public record Branch(int number, BranchMapping counterpart) {
    public boolean isAbsent() {
      return counterpart.row() < 0;
    }
  }

  public SaveReader(Sections sections, State state, Renames renames) {
    this.renames =
        sections.has(SaveSection.OLD_NAMES)
            ? renames.without(sections.get(SaveSection.OLD_NAMES))
            : renames;
    this.sections = sections;
    this.state = state;
    this.in = sections.get(SaveSection.CLOCK_AND_DICE);
    this.names = new SavedNames(sections.find(SaveSection.NAMES));
    heights.read(this);
  }

  public boolean has(int section) {
    return sections.has(section);
  }

  /** Whether the save is of the first release, which alone wrote no list of names. */
  boolean isOfFirstRelease() {
    return !has(SaveSection.NAMES);
  }

  /** Goes to a section, which the save must have. */
  public Decoder open(int section) {
    this.section = section;
    in = sections.get(section);
    return in;
  }

  /** Goes to a section that is a list, and returns its length, which is 0 if the save lacks it. */
  public int openList(int section) {
    return has(section) ? open(section).count() : 0;
  }

  public Decoder in() {
    return in;
  }

  /** Tells the game of something that could not be kept. */
  public void lose(String what) {
    state.problems().reportOnce(what);
  }

  /**
   * Reads a name. A save with no list of names spells each where it first comes, so its sections
   * must be read in order.
   */
  public String name() {
    return names.get(names.read(in));
  }

  /** Reads a name, and returns what that thing is called now. */
  public String name(Renames.Kind kind) {
    return current(kind, name());
  }

  String current(Renames.Kind kind, String name) {
    return renames.current(kind, name);
  }

  /** Notes that the tables lack something whose state is being carried along. */
  public void lacks(StateOwner.Kind kind, String name) {
    lacks(kind, name, "is gone");
  }

  void lacks(StateOwner.Kind kind, String name, String change) {
    lacking.putIfAbsent(new StateOwner(kind, name), change);
  }

  /** Reports what the tables lack, if the tables of the save had it. */
  public void finish() {
    boolean listed = has(SaveSection.OWNERS);
    Set<StateOwner> owners =
        new HashSet<>(
            listed
                ? open(SaveSection.OWNERS)
                    .list(i -> new StateOwner(i.choice(StateOwner.Kind.values()), name()))
                : List.of());
    lacking.forEach(
        (owner, change) -> {
          if (listed ? owners.contains(owner) : owner.kind().needsDeclaring()) {
            lose(
                "the "
                    + owner.kind().word()
                    + " `"
                    + owner.name()
                    + "` "
                    + change
                    + ", so what was saved of it is set aside");
          }
        });
  }

  public Position position() {
    return new Position(in.finite(), in.finite(), heights.next(section));
  }

  public long time() {
    return in.natural(state.clock().now() + 1) - 1;
  }

  /**
   * Reads what is left of a timer: milliseconds, a {@link StoryDuration} or {@link Clock#FOREVER}.
   */
  long remaining() {
    long saved = StoryDuration.read(Clock.END, 1, in);
    if (!StoryDuration.is(saved)) {
      return saved;
    }
    BadFile.require(StoryDuration.clock(saved) < clocks.size(), "clock");
    return StoryDuration.of(clocks.get(StoryDuration.clock(saved)), StoryDuration.count(saved));
  }

  /** Reads a reading of the story clocks, which without any is nothing. */
  long[] reading() {
    if (clocks.isEmpty()) {
      return StoryClocks.NO_READING;
    }
    long[] now = state.clock().stories().reading();
    long[] reading = new long[now.length];
    for (int clock : clocks) {
      reading[clock] = in.natural(now[clock]);
    }
    return reading;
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

  /** Says how many branches the save describes, and how to get each by its position. */
  public void setBranches(int count, IntFunction<Branch> byPosition) {
    branchCount = count;
    branches = byPosition;
  }

  /** Reads a branch, whether or not these tables have it. Returns null for none. */
  public @Nullable Branch savedBranch() {
    int number = in.optional(branchCount);
    return number < 0 || branches == null ? null : branches.apply(number);
  }

  /** Returns a branch of these tables, or -1. */
  public int branch() {
    Branch branch = savedBranch();
    return branch == null ? -1 : branch.counterpart.row();
  }

  /** Returns a branch of these tables, or the number of one that is carried along, or -1. */
  public int branchOrAbsent() {
    Branch branch = savedBranch();
    return branch == null ? -1 : branch.number;
  }

  /** Reads lines, and returns those that these tables have or, if asked, that are carried along. */
  public List<LineRef> lines(boolean withAbsent) {
    List<LineRef> lines = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      Branch branch = savedBranch();
      int position =
          in.optional(branch == null ? Integer.MAX_VALUE : branch.counterpart.lineCount());
      LineRef line = branch == null || position < 0 ? null : branch.counterpart.line(position);
      if (line != null) {
        lines.add(line);
      } else if (branch != null
          && (branch.isAbsent() ? withAbsent && branch.number >= 0 : position < 0)) {
        lines.add(new LineRef(branch.number, position));
      }
    }
    return lines;
  }

  public ArgumentValues tuple() {
    List<Parameter> parameters = in.list(i -> new Parameter(name(), Type.readValueType(i)));
    ArgumentValues tuple = ArgumentValues.of(parameters);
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
