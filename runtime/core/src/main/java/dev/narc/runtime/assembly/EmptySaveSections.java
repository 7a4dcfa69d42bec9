package dev.narc.runtime.assembly;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.SavedScenes;
import dev.narc.runtime.social.SavedSocial;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.SavedTalk;

/**
 * Tells whether an add-on's section of a save holds anything, and passes over one that does not.
 * The first release wrote them all, and its saves must open in a world, or a build, without the
 * add-ons.
 */
final class EmptySaveSections {
  /**
   * What follows an actor's flag {@code busy} when there is no point or route: a flag, three
   * numbers and four zeros.
   */
  private static final int IDLE_ACTOR_BYTES = 1 + 3 * Double.BYTES + 4;

  private EmptySaveSections() {}

  /** With no point and no route, the section says only who is busy or has been sent somewhere. */
  static boolean holdsScenes(SaveReader save, Layout layout, Presence presence) {
    if (!save.has(SavedScenes.FIRST_SECTION)) {
      return false;
    }
    Decoder in = save.open(SavedScenes.FIRST_SECTION);
    if (layout.addOn(PointTable.SECTION) != null || in.copy().fixed(2) != 0) {
      return true;
    }
    in.raw(2);
    for (int left = in.count(); left > 0; left--) {
      Entity actor = save.someActor();
      boolean busy = in.flag();
      in.raw(IDLE_ACTOR_BYTES);
      presence.restore(actor, busy, EngineTask.restoreOptional(save));
    }
    return false;
  }

  /**
   * An unused section has a place's name, a flag, and then no timer, queue, trigger or exchange.
   */
  static boolean holdsSocial(SaveReader save, Layout layout) {
    if (!save.has(SavedSocial.SECTION)) {
      return false;
    }
    Decoder ahead = save.open(SavedSocial.SECTION).copy();
    if (ahead.optional(Integer.MAX_VALUE) < 0) {
      ahead.string();
    }
    ahead.flag();
    if (layout.addOn(SocialTable.SECTION) != null
        || save.has(SavedSocial.TRIGGERS_SECTION)
        || ahead.fixed(4) != 0) {
      return true;
    }
    save.name();
    return false;
  }

  /** An unused section says that the player is not looking, and that no talk is running. */
  static boolean holdsTalk(SaveReader save) {
    return save.has(SavedTalk.SECTION) && save.open(SavedTalk.SECTION).copy().fixed(2) != 0;
  }
}
