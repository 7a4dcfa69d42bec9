import { Actor } from "./actor.js";
import * as check from "./checks.js";
import { Player } from "./java.js";
import { javaOf, unwrap, Wrapper } from "./wrapper.js";

/** The player's side of exchanges and talks. It wraps Java's world. */
export class Controls extends Wrapper {
  #cast;

  constructor(key, world, cast) {
    super(key, world);
    this.#cast = cast;
  }

  exchangesWith(target) {
    return Player.exchangesWith(javaOf(this), unwrap(target, "the target", Actor)).map((java) => ({
      name: Player.exchangeName(java),
      about: this.#cast.actor(Player.about(java)),
    }));
  }

  reply(outcome) {
    Player.reply(javaOf(this), check.string(outcome, "the outcome"));
  }

  startTalk(actor, name) {
    const character = unwrap(actor, "the actor", Actor);
    return Player.startTalk(javaOf(this), character, check.string(name, "the talk"));
  }

  pick(fragments) {
    Player.pick(javaOf(this), Int32Array.from(check.array(fragments, "the fragments", check.int)));
  }

  setLooking(looking) {
    Player.setLooking(javaOf(this), check.boolean(looking, "looking"));
  }

  endTalk() {
    Player.endTalk(javaOf(this));
  }
}
