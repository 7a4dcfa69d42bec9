package dev.narc.stairs;

import dev.narc.stairs.Names.Actors;

/** The cast and the monsters, with what the dialogue calls each. */
enum CreatureKind {
  BOSS(Actors.PLAYER, 100, 8),
  BRANN(Actors.BRANN, 100, 8),
  YSOLDE(Actors.YSOLDE, 100, 5),
  PIP(Actors.PIP, 100, 3),
  SKELETON("skeleton", 55, 7),
  SPIDER("spider", 45, 5),
  OGRE("ogre", 90, 14);

  final String word;
  final int health;
  final int strength;

  CreatureKind(String word, int health, int strength) {
    this.word = word;
    this.health = health;
    this.strength = strength;
  }
}
