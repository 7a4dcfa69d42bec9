package dev.narc.stairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The rules. They say what happens, and never what anyone says about it. */
final class Crawl {
  private static final List<Breed> SQUAD =
      List.of(Breed.BOSS, Breed.BRANN, Breed.YSOLDE, Breed.PIP);
  private static final List<Breed> MONSTERS = List.of(Breed.SKELETON, Breed.SPIDER, Breed.OGRE);
  private static final List<String> LOOT = List.of("gold", "potion", "nothing");
  private static final int LULL = 8000;
  private static final int FIRST_AID = 30;

  private final Random random;
  private final Voices voices;
  private final List<Body> squad = new ArrayList<>();
  private final List<Body> lurking = new ArrayList<>();
  private final List<Body> foes = new ArrayList<>();
  private int depth = 1;
  private Floor floor = new Floor(depth);
  private int quiet;

  Crawl(long seed) {
    random = new Random(seed);
    SQUAD.forEach(breed -> squad.add(new Body(breed, floor.starts.get(0))));
    voices = new Voices(squad, seed);
    populate();
  }

  Floor floor() {
    return floor;
  }

  int depth() {
    return depth;
  }

  Body boss() {
    return squad.get(0);
  }

  List<Body> squad() {
    return squad;
  }

  List<Body> foes() {
    return foes;
  }

  Voices voices() {
    return voices;
  }

  /** The boss walks into something, and so opens it, hits it or changes places with it. */
  void push(Way way) {
    Cell next = way.from(boss().cell());
    Optional<Body> occupant = crowd().occupant(next);
    if (occupant.filter(foes::contains).isPresent()) {
      attack(boss(), occupant.get());
    } else if (floor.at(next).isPassable()) {
      crowd().step(boss(), next);
    } else if (floor.at(next) == Floor.Tile.DOOR) {
      openDoor(next);
    } else if (floor.at(next) == Floor.Tile.CHEST) {
      openChest(next);
    }
  }

  void advance(int millis) {
    for (Body body : crowd().everyone().toList()) {
      body.advance(millis);
      if (body != boss() && body.isReady()) {
        act(body);
      }
    }
    if (squad.stream().noneMatch(Body::isUp)) {
      voices.subtitles().caption(boss(), "comes round at the foot of the stairs, with the others");
      foes.clear();
      endFight(boss());
      enter(depth);
    } else if (foes.isEmpty() && boss().isReady() && floor.at(boss().cell()) == Floor.Tile.STAIRS) {
      enter(depth + 1);
    }
    quiet = foes.isEmpty() ? quiet + millis : 0;
    if (quiet >= LULL) {
      quiet = 0;
      voices.lull(anyCompanion());
    }
    voices.advance(millis);
  }

  private void enter(int newDepth) {
    depth = newDepth;
    floor = new Floor(depth);
    populate();
    for (Body member : squad) {
      member.heal(member.breed.health);
      voices.healed(member);
    }
  }

  private void populate() {
    for (int i = 0; i < squad.size(); i++) {
      squad.get(i).appearAt(floor.starts.get(i));
    }
    lurking.clear();
    floor.lairs.forEach(lair -> lurking.add(new Body(anyOf(MONSTERS), lair)));
  }

  private void openDoor(Cell door) {
    floor.openDoor(door);
    boss().pause();
    quiet = 0;
    List<Body> woken = lurking.stream().filter(each -> floor.isSeen(each.cell())).toList();
    lurking.removeAll(woken);
    foes.addAll(woken);
    woken.forEach(monster -> voices.enemySeen(anyCompanion(), monster));
    voices.doorOpened(anyCompanion());
  }

  private void openChest(Cell chest) {
    floor.openChest(chest);
    boss().pause();
    quiet = 0;
    voices.chestOpened(anyCompanion(), anyOf(LOOT));
  }

  private void act(Body body) {
    List<Body> enemies = foes.contains(body) ? squad : foes;
    Optional<Body> enemy =
        enemies.stream()
            .filter(Body::isUp)
            .min(Comparator.comparingInt(each -> each.cell().stepsTo(body.cell())));
    Optional<Body> errand = voices.errandOf(body);
    if (enemy.isPresent()) {
      if (!crowd().approach(body, enemy.get(), 1) && body.cell().stepsTo(enemy.get().cell()) <= 1) {
        attack(body, enemy.get());
      }
    } else if (errand.isEmpty()) {
      crowd().approach(body, boss(), 2);
    } else if (!crowd().approach(body, errand.get(), 1)) {
      // Even if the way is blocked, the script that waits for this must go on.
      voices.arrived(body);
    }
  }

  private void attack(Body attacker, Body victim) {
    if (!attacker.canStrike()) {
      return;
    }
    int amount = attacker.breed.strength + random.nextInt(4);
    attacker.strike(victim, amount);
    if (squad.contains(victim)) {
      voices.hurt(victim, amount);
    } else if (!victim.isUp()) {
      foes.remove(victim);
      voices.enemyKilled(attacker, victim);
      if (foes.isEmpty()) {
        endFight(attacker);
      }
    }
  }

  private void endFight(Body victor) {
    for (Body member : squad) {
      boolean wasDown = !member.isUp();
      member.heal(FIRST_AID);
      voices.healed(member);
      if (wasDown) {
        voices.revived(member, victor);
      }
    }
    voices.combatEnded(anyCompanion());
  }

  private Crowd crowd() {
    return new Crowd(floor, squad, foes);
  }

  private Body anyCompanion() {
    return anyOf(squad.subList(1, squad.size()));
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
