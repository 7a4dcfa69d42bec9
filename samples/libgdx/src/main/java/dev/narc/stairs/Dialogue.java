package dev.narc.stairs;

import com.badlogic.gdx.Gdx;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import dev.narc.stairs.Names.Actions;
import dev.narc.stairs.Names.Parameters;
import dev.narc.stairs.Names.Places;
import dev.narc.stairs.Names.Signals;
import dev.narc.stairs.Names.Tags;
import dev.narc.stairs.Names.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Tells narc what happens, and turns what it answers into subtitles and walks. */
final class Dialogue {
  /** A walk that a script is waiting for. */
  private record PendingWalk(Creature walker, Creature goal, long ticket) {}

  private final World world;
  private final Variable health;
  private final List<Creature> squad;
  private final Subtitles subtitles = new Subtitles();
  private final List<PendingWalk> walks = new ArrayList<>();

  Dialogue(List<Creature> squad, long seed) {
    this.squad = squad;
    world = World.create(tables(), seed);
    health = world.variable(Variables.ACTOR_HEALTH);
    squad.forEach(member -> actor(member).putIn(world.createPlace(Places.DUNGEON)));
  }

  private static Tables tables() {
    try {
      return Tables.load(Gdx.files.classpath("dialogue.narc").readBytes());
    } catch (LoadException e) {
      throw new IllegalStateException("the build made tables that do not load", e);
    }
  }

  Subtitles subtitles() {
    return subtitles;
  }

  String nameOf(Creature member) {
    return actor(member).displayName();
  }

  void lull(Creature witness) {
    world.signal(Signals.LULL).raiseOn(actor(witness));
  }

  void doorOpened(Creature witness) {
    world.signal(Signals.DOOR_OPENED).raiseOn(actor(witness));
  }

  void chestOpened(Creature witness, String loot) {
    world
        .signal(Signals.CHEST_OPENED)
        .with(Parameters.CHEST_OPENED_LOOT, loot)
        .raiseOn(actor(witness));
  }

  void enemySeen(Creature witness, Creature enemy) {
    world.tag(Tags.IN_COMBAT);
    world
        .signal(Signals.ENEMY_SEEN)
        .with(Parameters.ENEMY_SEEN_KIND, enemy.kind.word)
        .raiseOn(actor(witness));
  }

  void enemyKilled(Creature victor, Creature enemy) {
    world
        .signal(Signals.ENEMY_KILLED)
        .with(Parameters.ENEMY_KILLED_KIND, enemy.kind.word)
        .raiseOn(actor(victor));
  }

  void combatEnded(Creature witness) {
    world.untag(Tags.IN_COMBAT);
    world.signal(Signals.COMBAT_ENDED).raiseOn(actor(witness));
  }

  /**
   * Reports a wound. The health is set before the signal is raised, since a signal is answered on
   * the facts of that moment.
   */
  void hurt(Creature member, int amount) {
    Actor actor = actor(member);
    actor.set(health, member.health());
    if (member.isUp()) {
      world.signal(Signals.HURT).with(Parameters.HURT_AMOUNT, amount).raiseOn(actor);
    } else {
      world.signal(Signals.DOWNED).raiseOn(actor);
      actor.setMuted(true);
    }
  }

  void healed(Creature member) {
    actor(member).set(health, member.health());
  }

  void revived(Creature member, Creature helper) {
    actor(member).setMuted(false);
    world.signal(Signals.REVIVED).raiseOn(actor(member), actor(helper));
  }

  /** Returns whom a script has asked someone to walk to. */
  Optional<Creature> walkGoalOf(Creature walker) {
    return walks.stream().filter(each -> each.walker == walker).map(PendingWalk::goal).findFirst();
  }

  void arrived(Creature walker) {
    List<PendingWalk> done = walks.stream().filter(each -> each.walker == walker).toList();
    walks.removeAll(done);
    done.forEach(walk -> world.finish(walk.ticket));
  }

  void advance(int millis) {
    world.advance(millis);
    for (Event event; (event = world.poll()) != null; ) {
      switch (event.kind()) {
        case LINE_STARTED ->
            subtitles.start(event.ticket(), creature(event.actor()), event.line().text());
        case LINE_ENDED -> subtitles.stop(event.ticket(), Subtitles.State.SAID);
        case LINE_CUT -> subtitles.stop(event.ticket(), Subtitles.State.CUT);
        case ACTION -> perform(event);
        case PROBLEM -> Gdx.app.error("narc", event.message());
        default -> {}
      }
    }
  }

  private void perform(Event event) {
    switch (event.action()) {
      case Actions.SOUND ->
          subtitles.caption(creature(event.actor()), event.text(0).replace('_', ' '));
      case Actions.WALK_TO -> {
        Actor goal = Objects.requireNonNullElse(event.actor(0), event.actor());
        walks.add(new PendingWalk(creature(event.actor()), creature(goal), event.ticket()));
      }
      default -> world.finish(event.ticket());
    }
  }

  private Actor actor(Creature member) {
    return world.createActor(member.kind.word);
  }

  private Creature creature(Actor actor) {
    return squad.stream().filter(member -> actor(member) == actor).findFirst().orElseThrow();
  }
}
