// The game's side of narc for the post office. It knows nothing of the page.
import { World } from "narc-runtime";

const STAFF = ["thrupp", "parcel", "dilys", "osk"];
const LAST_MILESTONE = 9;
const PENCE_A_MILESTONE = 1;

export class Hub {
  /** The event of the line that is being said, and that of the open menu. Either may be null. */
  speech = null;
  menu = null;

  /** How far up the pass the player is, or null in the office. */
  milestone = null;

  #onLine;

  constructor(tables, seed, onLine) {
    this.#onLine = onLine;
    this.world = World.create(tables, seed);
    this.player = this.world.player;
    this.staff = STAFF.map((name) => this.world.createActor(name));
    this.dilys = this.world.createActor("dilys");
    this.osk = this.world.createActor("osk");
    this.world.tag("snow");
  }

  get pence() {
    return this.player.getNumber("actor.pence");
  }

  get isFighting() {
    return this.world.hasTag("in-combat");
  }

  /** A peek uses nothing up, and is cheap enough for every frame. */
  hasNews(actor) {
    const isNew = (signal) => this.world.peekSignal(signal, actor, { target: this.player })?.isNew;
    // Talking to Osk leads to his shop by a `go`, which a peek does not follow.
    return Boolean(isNew("talk_to") || (actor === this.osk && isNew("shop")));
  }

  talkTo(actor) {
    this.world.raise("talk_to", actor, { target: this.player });
  }

  /** The menu may have closed since it was drawn. Its ticket is then stale, and nothing happens. */
  choose(menu, position) {
    this.world.choose(menu.ticket, position);
  }

  dismiss() {
    if (this.menu !== null) {
      this.world.dismiss(this.menu.ticket);
    }
  }

  skipLine() {
    if (this.speech !== null) {
      this.world.finish(this.speech.ticket);
    }
  }

  /** The signal advances the clock that the story counts its runs by. */
  setOut() {
    this.milestone = 0;
    this.world.raise("run_began", this.player);
  }

  walk() {
    this.milestone++;
    this.player.set("actor.pence", this.pence + PENCE_A_MILESTONE);
    if (this.milestone === LAST_MILESTONE) {
      this.#comeBack("delivered", {});
    } else if (this.milestone % 3 === 1) {
      this.world.raise("radio_call", this.dilys, { target: this.player });
    }
  }

  /** A fight cuts a call, which then comes back with the time that it had left. */
  toggleFight() {
    if (this.isFighting) {
      this.world.untag("in-combat");
    } else {
      this.world.raise("ambushed", this.player);
    }
  }

  /** The cause is text of the kind `hazard`. One that the kind does not list gives a problem. */
  die(cause) {
    this.#comeBack("died", { cause, milestone: this.milestone });
  }

  step(millis) {
    this.world.advance(millis);
    for (const event of this.world.events()) {
      this.#handle(event);
    }
  }

  #handle(event) {
    switch (event.kind) {
      case "line-started":
        this.speech = event;
        this.#onLine(event.actor.displayName, event.line);
        break;
      case "line-ended":
      case "line-cut":
        if (event.ticket === this.speech?.ticket) {
          this.speech = null;
        }
        break;
      case "menu-offered":
        this.menu = event;
        break;
      case "menu-closed":
        this.menu = null;
        break;
      case "problem":
        console.warn(event.message);
        break;
    }
  }

  #comeBack(signal, args) {
    this.milestone = null;
    this.world.raise(signal, this.player, { args });
  }
}
