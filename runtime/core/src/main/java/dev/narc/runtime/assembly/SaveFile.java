package dev.narc.runtime.assembly;

import dev.narc.runtime.core.choose.SavedUnseen;
import dev.narc.runtime.core.choose.SavedUsageReader;
import dev.narc.runtime.core.choose.SavedUsageWriter;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.SavedRuns;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.SavedCast;
import dev.narc.runtime.core.state.SavedFacts;
import dev.narc.runtime.core.state.SavedHistory;
import dev.narc.runtime.core.state.SavedProgress;
import dev.narc.runtime.core.state.SavedSocialTies;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.SavedScenes;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a world into a save and back. Reading builds a new world, so a failure harms no other. What
 * the tables have no place for is reported among the new world's problems.
 */
public final class SaveFile {
  public static final int VERSION = 1;
  private static final Container CONTAINER =
      new Container('S', VERSION, SaveSection.LAST, "a narc save");

  /** Why a save is read. */
  private enum Purpose {
    RESTORE,
    RELOAD,
    RESUME,
    RESUME_EDITED
  }

  private SaveFile() {}

  public static byte[] write(WorldParts parts) {
    Declarations names = parts.layout().names();
    State state = parts.state();
    SaveWriter save = new SaveWriter();
    Encoder first = save.open(SaveSection.CLOCK_AND_DICE).fixed(parts.layout().checksum(), 4);
    state.clock().save(first);
    state.dice().save(first);
    SavedCast cast = new SavedCast(names, state.cast());
    SavedRuns runs = new SavedRuns(parts.scheduler());

    List<Integer> branches = runs.branches();
    parts.addOns().all().forEach(addOn -> branches.addAll(addOn.savedBranches()));
    branches.addAll(state.unfinished().branches());
    SavedFacts facts = new SavedFacts(names.variables(), state);
    if (!parts.layout().renames().names().isEmpty()) {
      parts.layout().renames().writeOldNames(save.open(SaveSection.OLD_NAMES));
    }
    state.clock().stories().write(save);
    cast.write(save);
    facts.write(save, cast.residents());
    new SavedUsageWriter(parts.lineChooser()).write(save, branches);
    new SavedHistory(state, names.concepts()).write(save);
    new SavedProgress(parts.layout(), state, facts).write(save);
    runs.write(save);
    new SavedUnseen(parts.lineChooser()).write(save);

    new SavedSocialTies(state).write(save);

    runs.delayedSignals().write(save);
    parts.addOns().all().forEach(addOn -> addOn.write(save));
    return CONTAINER.write(save.finish());
  }

  /** Restores a save for an engine that knows nothing of it, or throws {@link BadFile}. */
  public static WorldParts read(Layout layout, byte[] bytes) {
    return read(layout, bytes, Purpose.RESTORE);
  }

  /** Returns a world that goes on from another with other tables, under the same engine. */
  public static WorldParts reload(WorldParts parts, Layout layout) {
    WorldParts next = read(layout, write(parts), Purpose.RELOAD);
    next.state().problems().inherit(parts.state().problems());
    return next;
  }

  /**
   * Restores a save for an engine that has heard all that came before it, or throws {@link
   * BadFile}.
   *
   * @param sameSource whether its tables are known to be these, stripped or not
   */
  public static WorldParts resume(Layout layout, byte[] bytes, boolean sameSource) {
    return read(layout, bytes, sameSource ? Purpose.RESUME : Purpose.RESUME_EDITED);
  }

  /** Whether bytes begin as a save does, whatever state the rest is in. */
  public static boolean isSave(byte[] bytes) {
    return CONTAINER.isOfKind(bytes);
  }

  private static WorldParts read(Layout layout, byte[] bytes, Purpose purpose) {
    Sections sections = CONTAINER.read(bytes);
    Decoder first = sections.get(SaveSection.CLOCK_AND_DICE);
    boolean edited = (int) first.fixed(4) != layout.checksum() && purpose != Purpose.RESUME;
    WorldParts parts = WorldParts.withoutAddOns(layout, State.initial(layout, 0, first));
    Declarations names = layout.names();
    State state = parts.state();
    SaveReader save = new SaveReader(sections, state, layout.renames());
    state.clock().stories().read(save, layout.renames());
    SavedRuns runs = new SavedRuns(parts.scheduler());
    List<Entity> residents = new SavedCast(names, state.cast()).read(save);
    SavedFacts facts = new SavedFacts(names.variables(), state);
    SavedUsageReader branches = new SavedUsageReader(parts.lineChooser());
    facts.read(save, residents);
    branches.read(save, edited);
    new SavedHistory(state, names.concepts()).read(save);
    branches.presumeUsers();
    new SavedProgress(layout, state, facts).read(save);
    boolean reviewDue = runs.read(save);
    List<Integer> underWay = runs.branches();
    underWay.addAll(state.unfinished().branches());
    new SavedUnseen(parts.lineChooser()).read(save, underWay);
    // To seat everyone afresh would ask a replay about reach where the recorded game was not asked.
    readOptionalSections(parts, save, edited, edited && purpose != Purpose.RESUME_EDITED);
    if (save.has(SaveSection.DELAYED_SIGNALS)) {
      runs.delayedSignals().read(save);
    }
    save.finish();
    if (purpose == Purpose.RESTORE) {
      List<EngineTask> standing = new ArrayList<>();
      parts.addOns().all().forEach(addOn -> standing.addAll(addOn.standingTasks()));
      runs.retell(standing, edited);
    }
    state.changes().restart(reviewDue);
    if (edited) {
      state.changes().record();
    }
    return parts;
  }

  /** The order is that of the first release, whose names are spelt where they first come. */
  private static void readOptionalSections(
      WorldParts parts, SaveReader save, boolean edited, boolean reseat) {
    AddOns addOns = parts.addOns();
    addOns.createForTables();
    addOns.presence().read(save);
    if (save.has(SavedScenes.SECTION)
        || EmptySaveSections.holdsScenes(save, parts.layout(), addOns.presence())) {
      addOns.readScenes(save, reseat);
    }

    if (save.has(SaveSection.TIES)) {
      new SavedSocialTies(parts.state()).read(save);
    }
    if (EmptySaveSections.holdsSocial(save, parts.layout())) {
      addOns.readSocial(save, edited);
    }
    if (EmptySaveSections.holdsTalk(save)) {
      addOns.readTalk(save);
    }
  }
}
