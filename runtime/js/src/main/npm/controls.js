import { Actor } from "./actor.js";
import * as check from "./checks.js";
import { Player } from "./java.js";
import { javaOf, unwrap, Wrapper } from "./wrapper.js";

const OUTCOMES = ["accepted", "neutral", "rejected"];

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
    if (!OUTCOMES.includes(check.string(outcome, "the outcome"))) {
      throw new RangeError(`the outcome must be one of ${OUTCOMES.join(", ")}`);
    }
    Player.reply(javaOf(this), outcome.toUpperCase());
  }

  startTalk(actor, name) {
    const character = unwrap(actor, "the actor", Actor);
    return Player.startTalk(javaOf(this), character, check.string(name, "the talk"));
  }

  pick(fragments) {
    Player.pick(javaOf(this), check.array(fragments, "the fragments", check.int));
  }

  setLooking(looking) {
    Player.setLooking(javaOf(this), check.boolean(looking, "looking"));
  }

  endTalk() {
    Player.endTalk(javaOf(this));
  }
}
