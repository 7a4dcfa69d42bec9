package dev.narc.runtime.assembly;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.script.Scheduler;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.SavedScenes;
import dev.narc.runtime.scenes.ScenesAddOn;
import dev.narc.runtime.social.SavedSocial;
import dev.narc.runtime.social.SocialAddOn;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.SavedTalk;
import dev.narc.runtime.talks.TalkTable;
import dev.narc.runtime.talks.TalksAddOn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a world's add-ons, each when the tables, a save or the game first need it. */
public final class AddOns {
  private final Layout layout;
  private final State state;
  private final Evaluator evaluator;
  private final LineChooser lineChooser;
  private final Scheduler scheduler;
  private final Presence presence;
  private final List<AddOn> all = new ArrayList<>();

  // These are not of their own types, so that a build without the add-ons has no class of theirs.
  private @Nullable AddOn scenes;
  private @Nullable AddOn talks;
  private @Nullable AddOn social;

  AddOns(
      Layout layout,
      State state,
      Evaluator evaluator,
      LineChooser lineChooser,
      Scheduler scheduler) {
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.lineChooser = lineChooser;
    this.scheduler = scheduler;
    this.presence = new Presence(state, scheduler.scriptControl());
    attachAll();
  }

  /**
   * Whether this build has the add-ons. The core jar and the npm package's core entry are built
   * with false here, which leaves the code that follows each test of it unreachable. So test it in
   * the very method that names an add-on.
   */
  public static boolean areIncluded() {
    return true;
  }

  /** Returns the refusal of a call that needs an add-on, for a build that has none. */
  public static IllegalStateException leftOut(String quotedName) {
    return new IllegalStateException(
        "this call needs the add-on "
            + quotedName
            + ", which narc's core leaves out; use the whole runtime");
  }

  void createForTables() {
    if (layout.addOn(PointTable.SECTION) != null) {
      openScenes();
    }
    if (layout.addOn(TalkTable.SECTION) != null) {
      openTalks();
    }
    if (layout.addOn(SocialTable.SECTION) != null) {
      openSocial();
    }
  }

  void readScenes(SaveReader save, boolean reseat) {
    if (!areIncluded()) {
      throw BadFile.needsAddOn("scenes");
    }
    new SavedScenes(openScenes()).read(save, reseat);
  }

  void readSocial(SaveReader save, boolean edited) {
    if (!areIncluded()) {
      throw BadFile.needsAddOn("social");
    }
    new SavedSocial(openSocial()).read(save, edited);
  }

  void readTalk(SaveReader save) {
    if (!areIncluded()) {
      throw BadFile.needsAddOn("talks");
    }
    new SavedTalk(openTalks()).read(save);
  }

  public Presence presence() {
    return presence;
  }

  public @Nullable ScenesAddOn scenes() {
    return (ScenesAddOn) scenes;
  }

  public @Nullable TalksAddOn talks() {
    return (TalksAddOn) talks;
  }

  public @Nullable SocialAddOn social() {
    return (SocialAddOn) social;
  }

  /** Returns the add-on for scenes, which is made if the world has none yet. */
  public ScenesAddOn openScenes() {
    if (!areIncluded()) {
      throw leftOut("`scenes`");
    }
    if (scenes == null) {
      scenes = new ScenesAddOn(layout, state, evaluator, scheduler.scriptControl(), presence);
      attachAll();
    }
    return (ScenesAddOn) scenes;
  }

  /** Returns the add-on for talks, which is made if the world has none yet. */
  public TalksAddOn openTalks() {
    if (!areIncluded()) {
      throw leftOut("`talks`");
    }
    if (talks == null) {
      talks =
          new TalksAddOn(
              layout, state, evaluator, lineChooser, scheduler.scriptControl(), presence);
      attachAll();
    }
    return (TalksAddOn) talks;
  }

  /** Returns the add-on for exchanges, which is made if the world has none yet. */
  public SocialAddOn openSocial() {
    if (!areIncluded()) {
      throw leftOut("`social`");
    }
    if (social == null) {
      social = new SocialAddOn(layout, state, evaluator, scheduler.scriptControl(), presence);
      attachAll();
    }
    return (SocialAddOn) social;
  }

  /** Returns those that have been made, in the order in which they get to start scripts. */
  List<AddOn> all() {
    return all;
  }

  private void attachAll() {
    all.clear();
    Collections.addAll(all, presence, scenes, talks, social);
    all.removeIf(Objects::isNull);
    scheduler.setSources(all);
  }
}
