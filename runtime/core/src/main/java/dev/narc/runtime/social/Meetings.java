package dev.narc.runtime.social;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.SpatialAnswers;
import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** Says whether the two of an exchange can get to speak to each other, and who can hear them. */
record Meetings(Entity player, Presence presence, ScriptControl scriptControl) {
  /** How much further apart than {@code arrival} two actors stand to speak, in metres. */
  static final double ELBOW_ROOM = 1;

  /** Whether the initiator goes to a target in the same place, or speaks from where it is. */
  boolean walks(Volition volition) {
    Entity me = volition.me();
    return me != player
        && !presence.of(me).isBusy()
        && me.hasPosition()
        && volition.you().hasPosition();
  }

  /** Whether an initiator who walks is near enough to speak, with nothing in between. */
  boolean hasArrived(Volition volition) {
    Entity you = volition.you();
    return volition.me().gapTo(you.x(), you.y(), you.height()) <= presence.arrival() + ELBOW_ROOM
        && scriptControl.spatialAnswers().canHear(you, volition.me());
  }

  boolean hasWay(Volition volition) {
    return scriptControl.spatialAnswers().canReach(volition.me(), volition.you());
  }

  /** Whether the game's answers let an actor try an exchange of its own accord. */
  boolean canMeet(Volition volition) {
    ExchangeObstacle obstacle = obstacle(volition);
    if (obstacle != null) {
      scriptControl.trace().report(new SocialReports.KeptApart(volition, obstacle));
    }
    return obstacle == null;
  }

  private @Nullable ExchangeObstacle obstacle(Volition volition) {
    if (walks(volition)) {
      return hasArrived(volition) || hasWay(volition) ? null : ExchangeObstacle.NO_WAY;
    }
    boolean heard = scriptControl.spatialAnswers().canHear(volition.you(), volition.me());
    return heard ? null : ExchangeObstacle.UNHEARD;
  }

  /** Whether a bystander can hear either of the two. */
  boolean overhears(Entity bystander, Volition volition) {
    Entity me = Entity.present(volition.me());
    Entity you = Entity.present(volition.you());
    SpatialAnswers answers = scriptControl.spatialAnswers();
    // The game is never asked about an actor that it has removed.
    boolean hears =
        me == null
            || you == null
            || answers.canHear(bystander, me)
            || answers.canHear(bystander, you);
    if (!hears) {
      scriptControl.trace().report(new SpatialAnswers.Unheard(bystander, volition.me()));
    }
    return hears;
  }
}
