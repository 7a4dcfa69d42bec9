package dev.narc.stairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The game's state and rules. They decide what happens, and never what anyone says about it. */
final class DungeonCrawl {
  private static final List<CreatureKind> SQUAD =
      List.of(CreatureKind.BOSS, CreatureKind.BRANN, CreatureKind.YSOLDE, CreatureKind.PIP);
  private static final List<CreatureKind> MONSTERS =
      List.of(CreatureKind.SKELETON, CreatureKind.SPIDER, CreatureKind.OGRE);
  private static final List<String> LOOT = List.of("gold", "potion", "nothing");
  private static final int LULL = 8000;
  private static final int FIRST_AID = 30;

  private final Random random;
  private final Dialogue dialogue;
  private final List<Creature> squad = new ArrayList<>();
  private final List<Creature> lurking = new ArrayList<>();
  private final List<Creature> foes = new ArrayList<>();
  private int depth = 1;
  private Floor floor = new Floor(depth);
  private int quiet;

  DungeonCrawl(long seed) {
    random = new Random(seed);
    SQUAD.forEach(kind -> squad.add(new Creature(kind, floor.starts.get(0))));
    dialogue = new Dialogue(squad, seed);
    populate();
  }

  Floor floor() {
    return floor;
  }

  int depth() {
    return depth;
  }

  Creature boss() {
    return squad.get(0);
  }

  List<Creature> squad() {
    return squad;
  }

  List<Creature> foes() {
    return foes;
  }

  Dialogue dialogue() {
    return dialogue;
  }

  /** Moves the boss a step. Walking into something opens it, hits it or changes places with it. */
  void push(Direction direction) {
    Cell next = direction.from(boss().cell());
    Optional<Creature> occupant = movement().occupant(next);
    if (occupant.filter(foes::contains).isPresent()) {
      attack(boss(), occupant.get());
    } else if (floor.at(next).isPassable()) {
      movement().step(boss(), next);
    } else if (floor.at(next) == Floor.Tile.DOOR) {
      openDoor(next);
    } else if (floor.at(next) == Floor.Tile.CHEST) {
      openChest(next);
    }
  }

  void advance(int millis) {
    for (Creature creature : movement().everyone().toList()) {
      creature.advance(millis);
      if (creature != boss() && creature.isReady()) {
        act(creature);
      }
    }
    if (squad.stream().noneMatch(Creature::isUp)) {
      dialogue
          .subtitles()
          .caption(boss(), "comes round at the foot of the stairs, with the others");
      foes.clear();
      endFight(boss());
      enter(depth);
    } else if (foes.isEmpty() && boss().isReady() && floor.at(boss().cell()) == Floor.Tile.STAIRS) {
      enter(depth + 1);
    }
    quiet = foes.isEmpty() ? quiet + millis : 0;
    if (quiet >= LULL) {
      quiet = 0;
      dialogue.lull(anyCompanion());
    }
    dialogue.advance(millis);
  }

  private void enter(int newDepth) {
    depth = newDepth;
    floor = new Floor(depth);
    populate();
    for (Creature member : squad) {
      member.heal(member.kind.health);
      dialogue.healed(member);
    }
  }

  private void populate() {
    for (int i = 0; i < squad.size(); i++) {
      squad.get(i).appearAt(floor.starts.get(i));
    }
    lurking.clear();
    floor.lairs.forEach(lair -> lurking.add(new Creature(anyOf(MONSTERS), lair)));
  }

  private void openDoor(Cell door) {
    floor.openDoor(door);
    boss().pause();
    quiet = 0;
    List<Creature> woken = lurking.stream().filter(each -> floor.isSeen(each.cell())).toList();
    lurking.removeAll(woken);
    foes.addAll(woken);
    woken.forEach(monster -> dialogue.enemySeen(anyCompanion(), monster));
    dialogue.doorOpened(anyCompanion());
  }

  private void openChest(Cell chest) {
    floor.openChest(chest);
    boss().pause();
    quiet = 0;
    dialogue.chestOpened(anyCompanion(), anyOf(LOOT));
  }

  private void act(Creature creature) {
    List<Creature> enemies = foes.contains(creature) ? squad : foes;
    Optional<Creature> enemy =
        enemies.stream()
            .filter(Creature::isUp)
            .min(Comparator.comparingInt(each -> each.cell().stepsTo(creature.cell())));
    Optional<Creature> walk = dialogue.walkGoalOf(creature);
    if (enemy.isPresent()) {
      if (!movement().approach(creature, enemy.get(), 1)
          && creature.cell().stepsTo(enemy.get().cell()) <= 1) {
        attack(creature, enemy.get());
      }
    } else if (walk.isEmpty()) {
      movement().approach(creature, boss(), 2);
    } else if (!movement().approach(creature, walk.get(), 1)) {
      // Even if the way is blocked, the script that waits for this must go on.
      dialogue.arrived(creature);
    }
  }

  private void attack(Creature attacker, Creature victim) {
    if (!attacker.canStrike()) {
      return;
    }
    int amount = attacker.kind.strength + random.nextInt(4);
    attacker.strike(victim, amount);
    if (squad.contains(victim)) {
      dialogue.hurt(victim, amount);
    } else if (!victim.isUp()) {
      foes.remove(victim);
      dialogue.enemyKilled(attacker, victim);
      if (foes.isEmpty()) {
        endFight(attacker);
      }
    }
  }

  private void endFight(Creature victor) {
    for (Creature member : squad) {
      boolean wasDown = !member.isUp();
      member.heal(FIRST_AID);
      dialogue.healed(member);
      if (wasDown) {
        dialogue.revived(member, victor);
      }
    }
    dialogue.combatEnded(anyCompanion());
  }

  private Movement movement() {
    return new Movement(floor, squad, foes);
  }

  private Creature anyCompanion() {
    return anyOf(squad.subList(1, squad.size()));
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
