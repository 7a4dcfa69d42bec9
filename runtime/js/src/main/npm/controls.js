import { Actor } from "./actor.js";
import * as check from "./checks.js";
import { PlayerControls } from "./java.js";
import { javaOf, unwrap, Wrapper } from "./wrapper.js";

/** The player's side of exchanges and talks. It wraps Java's world. */
export class Controls extends Wrapper {
  #cast;

  constructor(key, world, cast) {
    super(key, world);
    this.#cast = cast;
  }

  exchangesWith(target) {
    return PlayerControls.exchangesWith(javaOf(this), unwrap(target, "the target", Actor)).map(
      (java) => ({
        name: PlayerControls.exchangeName(java),
        about: this.#cast.actor(PlayerControls.about(java)),
      }),
    );
  }

  reply(outcome) {
    PlayerControls.reply(javaOf(this), check.string(outcome, "the outcome"));
  }

  startTalk(actor, name) {
    const character = unwrap(actor, "the actor", Actor);
    return PlayerControls.startTalk(javaOf(this), character, check.string(name, "the talk"));
  }

  pick(fragments) {
    PlayerControls.pick(
      javaOf(this),
      Int32Array.from(check.array(fragments, "the fragments", check.int)),
    );
  }

  setLooking(looking) {
    PlayerControls.setLooking(javaOf(this), check.boolean(looking, "looking"));
  }

  endTalk() {
    PlayerControls.endTalk(javaOf(this));
  }
}
