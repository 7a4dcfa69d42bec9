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
import dev.narc.runtime.social.SavedSociety;
import dev.narc.runtime.speech.BranchReader;
import dev.narc.runtime.speech.BranchWriter;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.state.Clock;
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
import dev.narc.runtime.talk.SavedTalk;
import java.util.List;

/**
 * Turns a world into a save and back. Reading builds a new stage, so a failure harms no other. What
 * the tables have no place for is reported among the new stage's problems.
 */
public final class Saves {
  public static final int VERSION = 1;
  private static final Container CONTAINER =
      new Container('S', VERSION, SaveSection.OLD_NAMES.number, "a narc save");

  private Saves() {}

  public static byte[] write(Stage stage) {
    Declarations names = stage.layout().names();
    State state = stage.state();
    SaveWriter save = new SaveWriter();
    Encoder first = save.next().fixed(stage.layout().checksum(), 4);
    state.clock().save(first);
    stage.dice().save(first);
    SavedCast cast = new SavedCast(names, state.cast());
    SavedRuns runs = new SavedRuns(stage.director());
    SavedSociety society = new SavedSociety(stage.society());
    List<Integer> branches = runs.branches();
    branches.addAll(society.branches());
    branches.addAll(state.unfinished().branches());
    SavedFacts facts = new SavedFacts(names.variables(), state);
    stage.layout().renames().writeOldNames(save.open(SaveSection.OLD_NAMES));
    cast.write(save);
    facts.write(save, cast.residents());
    new BranchWriter(stage.speech()).write(save, branches);
    new SavedHistory(state, names.concepts()).write(save);
    new SavedProgress(stage.layout(), state, facts).write(save);
    runs.write(save);
    new SavedTown(stage.town(), state, stage.director().booking()).write(save);
    new SavedMinds(state).write(save);
    society.write(save);
    new SavedTalk(stage.talker()).write(save);
    new SavedSequels(stage.director()).write(save);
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
    Decoder first = sections.get(0);
    boolean edited = (int) first.fixed(4) != layout.checksum();
    Stage stage = Stage.create(layout, new Clock(first), new Dice(first));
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
    runs.read(save);
    SavedTown town = new SavedTown(stage.town(), state, stage.director().booking());
    if (save.hasNext()) {
      town.read(save, edited);
    }
    if (save.hasNext()) {
      new SavedMinds(state).read(save);
      new SavedSociety(stage.society()).read(save, edited);
      new SavedTalk(stage.talker()).read(save);
    }
    if (save.hasNext()) {
      new SavedSequels(stage.director()).read(save);
    }
    save.finish();
    if (retell) {
      List<Task> standing = town.orders();
      standing.addAll(stage.prompts());
      runs.retell(standing);
    }
    if (edited) {
      stage.director().touch();
      stage.director().booking().stir();
    }
    return stage;
  }
}
