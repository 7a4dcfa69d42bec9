package dev.narc.runtime.stage;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Container;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.format.Sections;
import dev.narc.runtime.scene.SavedTown;
import dev.narc.runtime.script.SavedRuns;
import dev.narc.runtime.script.SavedSequels;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.BranchReader;
import dev.narc.runtime.speech.BranchWriter;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveSection;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.SavedCast;
import dev.narc.runtime.state.SavedFacts;
import dev.narc.runtime.state.SavedHistory;
import dev.narc.runtime.state.SavedMinds;
import dev.narc.runtime.state.SavedProgress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a world into a save and back. Reading builds a new stage, so a failure harms no other. What
 * the tables have no place for is reported among the new stage's problems.
 */
public final class Saves {
  public static final int VERSION = 1;
  private static final Container CONTAINER =
      new Container('S', VERSION, SaveSection.NAMES, "a narc save");

  private Saves() {}

  public static byte[] write(Stage stage) {
    Declarations names = stage.layout().names();
    State state = stage.state();
    SaveWriter save = new SaveWriter();
    Encoder first = save.open(SaveSection.CLOCK_AND_DICE).fixed(stage.layout().checksum(), 4);
    state.clock().save(first);
    state.dice().save(first);
    SavedCast cast = new SavedCast(names, state.cast());
    SavedRuns runs = new SavedRuns(stage.director());

    List<Integer> branches = runs.branches();
    stage.addOns().all().forEach(addOn -> branches.addAll(addOn.savedBranches()));
    branches.addAll(state.unfinished().branches());
    SavedFacts facts = new SavedFacts(names.variables(), state);
    if (!stage.layout().renames().names().isEmpty()) {
      stage.layout().renames().writeOldNames(save.open(SaveSection.OLD_NAMES));
    }
    cast.write(save);
    facts.write(save, cast.residents());
    new BranchWriter(stage.speech()).write(save, branches);
    new SavedHistory(state, names.concepts()).write(save);
    new SavedProgress(stage.layout(), state, facts).write(save);
    runs.write(save);

    new SavedMinds(state).write(save);

    new SavedSequels(stage.director()).write(save);
    stage.addOns().all().forEach(addOn -> addOn.write(save));
    return CONTAINER.write(save.finish());
  }

  /** Restores a save for an engine that knows nothing of it, or throws {@link BadFile}. */
  public static Stage read(Layout layout, byte[] bytes) {
    return read(layout, bytes, true);
  }

  /** Returns a stage that goes on from another with other tables, under the same engine. */
  public static Stage reload(Stage stage, Layout layout) {
    Stage next = read(layout, write(stage), false);
    next.state().problems().inherit(stage.state().problems());
    return next;
  }

  /** Whether bytes begin as a save does, whatever state the rest is in. */
  public static boolean isSave(byte[] bytes) {
    return CONTAINER.isOfKind(bytes);
  }

  private static Stage read(Layout layout, byte[] bytes, boolean retell) {
    Sections sections = CONTAINER.read(bytes);
    Decoder first = sections.get(SaveSection.CLOCK_AND_DICE);
    boolean edited = (int) first.fixed(4) != layout.checksum();
    Stage stage = Stage.withoutAddOns(layout, State.initial(layout, 0, first));
    Declarations names = layout.names();
    State state = stage.state();
    SaveReader save = new SaveReader(sections, state, layout.renames());
    SavedRuns runs = new SavedRuns(stage.director());
    List<Entity> residents = new SavedCast(names, state.cast()).read(save);
    SavedFacts facts = new SavedFacts(names.variables(), state);
    BranchReader branches = new BranchReader(stage.speech());
    facts.read(save, residents);
    branches.read(save, edited);
    new SavedHistory(state, names.concepts()).read(save);
    branches.presumeUsers();
    new SavedProgress(layout, state, facts).read(save);
    boolean reviewDue = runs.read(save);
    readOptionalSections(stage, save, edited);
    save.finish();
    if (retell) {
      List<Task> standing = new ArrayList<>();
      stage.addOns().all().forEach(addOn -> standing.addAll(addOn.standingTasks()));
      runs.retell(standing);
    }
    state.changes().restart(reviewDue);
    if (edited) {
      state.changes().record();
    }
    return stage;
  }

  /** The order is that of the first release, whose names are spelt where they first come. */
  private static void readOptionalSections(Stage stage, SaveReader save, boolean edited) {
    AddOns addOns = stage.addOns();
    addOns.createForTables();
    addOns.presence().read(save);
    if (save.has(SavedTown.SECTION) || UnusedSections.holdsScenes(save, addOns)) {
      addOns.readScenes(save, edited);
    }

    if (save.has(SaveSection.TIES)) {
      new SavedMinds(stage.state()).read(save);
    }
    if (UnusedSections.holdsSocial(save, addOns)) {
      addOns.readSocial(save, edited);
    }
    if (UnusedSections.holdsTalk(save)) {
      addOns.readTalk(save);
    }
    if (save.has(SaveSection.DELAYED_SIGNALS)) {
      new SavedSequels(stage.director()).read(save);
    }
  }
}
