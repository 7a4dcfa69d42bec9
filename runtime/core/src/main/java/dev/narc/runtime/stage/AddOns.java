package dev.narc.runtime.stage;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.scene.SavedTown;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.social.SavedSociety;
import dev.narc.runtime.social.Society;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.talk.SavedTalk;
import dev.narc.runtime.talk.Talker;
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
  private final Speech speech;
  private final Director director;
  private final Presence presence;
  private final List<AddOn> all = new ArrayList<>();
  private @Nullable Town scenes;
  private @Nullable Talker talks;
  private @Nullable Society social;

  AddOns(Layout layout, State state, Evaluator evaluator, Speech speech, Director director) {
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.speech = speech;
    this.director = director;
    this.presence = new Presence(state, director.booking());
    attachAll();
  }

  /**
   * Whether this build has the add-ons. The core jar and the npm package's core entry are built
   * with false here.
   */
  static boolean areIncluded() {
    return true;
  }

  void createForTables() {
    if (areIncluded() && layout.addOn(Points.SECTION) != null) {
      openScenes();
    }
    if (areIncluded() && layout.addOn(Talks.SECTION) != null) {
      openTalks();
    }
    if (areIncluded() && layout.addOn(Social.SECTION) != null) {
      openSocial();
    }
  }

  void readScenes(SaveReader save, boolean edited) {
    if (!areIncluded()) {
      throw BadFile.needsAddOn("scenes");
    }
    new SavedTown(openScenes()).read(save, edited);
  }

  void readSocial(SaveReader save, boolean edited) {
    if (!areIncluded()) {
      throw BadFile.needsAddOn("social");
    }
    new SavedSociety(openSocial()).read(save, edited);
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

  public @Nullable Town scenes() {
    return scenes;
  }

  public @Nullable Talker talks() {
    return talks;
  }

  public @Nullable Society social() {
    return social;
  }

  /** Returns the add-on for scenes, which is made if the world has none yet. */
  public Town openScenes() {
    if (scenes == null) {
      scenes = new Town(layout, state, evaluator, director.booking(), presence);
      attachAll();
    }
    return scenes;
  }

  /** Returns the add-on for talks, which is made if the world has none yet. */
  public Talker openTalks() {
    if (talks == null) {
      talks = new Talker(layout, state, evaluator, speech, director.booking(), presence);
      attachAll();
    }
    return talks;
  }

  /** Returns the add-on for exchanges, which is made if the world has none yet. */
  public Society openSocial() {
    if (social == null) {
      social = new Society(layout, state, evaluator, director.booking(), presence);
      attachAll();
    }
    return social;
  }

  /** Returns those that have been made, in the order in which they get to start scripts. */
  List<AddOn> all() {
    return all;
  }

  private void attachAll() {
    all.clear();
    Collections.addAll(all, presence, scenes, talks, social);
    all.removeIf(Objects::isNull);
    director.setSources(all);
  }
}
