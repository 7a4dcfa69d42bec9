// The game's side of narc. It knows nothing of the page or the drawing.
import { World } from "narc-runtime";
import { HEARING, POINTS, ROUND, STANDS, START, STROLLERS } from "./level.js";

const METRES_A_SECOND = { player: 6, others: 1.3 };
const [SUN] = POINTS;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Market {
  /** By actor: where each is, where it is going, how it stands there, and what it is saying. */
  people = new Map();

  #onLine;
  #inSun = false;

  constructor(tables, seed, onLine) {
    this.#onLine = onLine;
    this.world = World.create(tables, seed);
    this.player = this.#enter("player", START);
    this.world.createRoute("round", ROUND);
    for (const { name, kind, x, y, place, keeper, regulars } of POINTS) {
      const point = this.world.createPoint(name, kind, x, y);
      point.putIn(this.world.createPlace(place));
      if (keeper) {
        point.assign(this.#enter(keeper[0], { x, y }).actor, keeper[1]);
      }
      regulars.forEach((regular) => this.#enter(regular, { x, y }));
    }
    Object.entries(STROLLERS).forEach(([name, start]) => this.#enter(name, start));
  }

  /** The player does something that people will talk about. */
  deed(signal) {
    this.world.raise(signal, this.world.player);
  }

  step(millis) {
    this.people.forEach((person) => this.#walk(person, millis));
    const inSun = distance(this.player, SUN) < 1.5;
    if (inSun && !this.#inSun) {
      this.deed("queue_jumped");
    }
    this.#inSun = inSun;

    this.world.advance(millis);
    for (const event of this.world.events()) {
      this.#handle(event, this.people.get(event.actor));
    }
  }

  #handle(event, person) {
    switch (event.kind) {
      case "line-started":
        this.#speak(person, event.line);
        break;
      case "line-ended":
      case "line-cut":
        person.saying = null;
        break;
      case "go-to":
        Object.assign(person, { goal: { x: event.x, y: event.y }, post: null });
        break;
      case "animate":
        person.goal = null;
        person.post = { point: event.point, stand: this.#freeStand(event, person) };
        break;
      case "stop":
        Object.assign(person, { goal: null, post: null });
        break;
      case "problem":
        console.warn(event.message);
        break;
    }
  }

  /** A scene goes on after the player has walked off, but its words are lost. */
  #speak(person, line) {
    const isHeard = distance(person, this.player) <= HEARING;
    person.saying = isHeard ? line.text : "…";
    if (isHeard) {
      this.#onLine(person.actor.displayName, line);
    }
  }

  #enter(name, { x, y }) {
    const actor = this.world.createActor(name);
    const person = { actor, x, y, goal: null, post: null, saying: null, number: this.people.size };
    actor.moveTo(x, y);
    this.people.set(actor, person);
    return person;
  }

  #walk(person, millis) {
    if (person.goal === null) {
      return;
    }
    const [dx, dy] = [person.goal.x - person.x, person.goal.y - person.y];
    const stride = (METRES_A_SECOND[person === this.player ? "player" : "others"] * millis) / 1000;
    const left = distance(person, person.goal);
    if (left <= stride) {
      Object.assign(person, person.goal, { goal: null });
    } else {
      person.x += (dx * stride) / left;
      person.y += (dy * stride) / left;
    }
    person.actor.moveTo(person.x, person.y);
  }

  #freeStand({ point, slot }, newcomer) {
    const others = [...this.people.values()].filter((it) => it !== newcomer);
    const taken = others.filter(({ post }) => post?.point === point).map(({ post }) => post.stand);
    return STANDS[slot].find((stand) => !taken.includes(stand));
  }
}
