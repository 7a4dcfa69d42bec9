import { Actor } from "./actor.js";
import { Cast } from "./cast.js";
import * as check from "./checks.js";
import { Controls } from "./controls.js";
import { eventOf } from "./event.js";
import { LanguagePack, Tables } from "./files.js";
import { castOf, Holder } from "./holder.js";
import { Files, Locations, Menus, Passenger, Peeks, Queries, Signals, Worlds } from "./java.js";
import { lineOf } from "./line.js";
import { peekOf } from "./peek.js";
import { Point, Route } from "./points.js";
import { javaOf, KEY, unwrap, unwrapOptional } from "./wrapper.js";

const NO_OPTIONS = {};

const WITH = {
  number: Signals.withNumber,
  boolean: Signals.withBool,
  string: Signals.withText,
  actor: Signals.withActor,
};

const REPLY = {
  number: Queries.replyNumber,
  boolean: Queries.replyBool,
  string: Queries.replyText,
  actor: Queries.replyActor,
};

export class World extends Holder {
  #controls = new Controls(KEY, javaOf(this), castOf(this));

  static create(tables, seed) {
    const bits = typeof seed === "bigint" ? BigInt.asIntN(64, seed) : check.long(seed, "the seed");
    return wrap(Worlds.create(unwrap(tables, "the tables", Tables), bits));
  }

  static restore(tables, save) {
    return wrap(Files.restore(unwrap(tables, "the tables", Tables), check.bytes(save, "the save")));
  }

  get player() {
    return castOf(this).actor(Worlds.player(javaOf(this)));
  }

  get controls() {
    return this.#controls;
  }

  get now() {
    return Worlds.now(javaOf(this));
  }

  save() {
    return new Uint8Array(Files.save(javaOf(this)));
  }

  startRecording() {
    Files.startRecording(javaOf(this));
  }

  takeRecording() {
    return new Uint8Array(Files.takeRecording(javaOf(this)));
  }

  setExplaining(explaining) {
    Worlds.setExplaining(javaOf(this), check.boolean(explaining, "explaining"));
  }

  lastChoice() {
    return Worlds.lastChoice(javaOf(this));
  }

  reload(tables) {
    Worlds.reload(javaOf(this), unwrap(tables, "the tables", Tables));
  }

  addLanguage(pack) {
    Worlds.addLanguage(javaOf(this), unwrap(pack, "the pack", LanguagePack));
  }

  setLanguage(code) {
    return Worlds.setLanguage(javaOf(this), check.string(code, "the language"));
  }

  createActor(name) {
    return castOf(this).actor(Worlds.createActor(javaOf(this), check.string(name, "the name")));
  }

  createPlace(name) {
    return castOf(this).place(Locations.createPlace(javaOf(this), check.string(name, "the name")));
  }

  createPoint(name, kind, x, y, height) {
    const create = height === undefined ? Locations.createPoint : Locations.createPointWithHeight;
    const point = create(
      javaOf(this),
      check.string(name, "the name"),
      check.string(kind, "the kind"),
      ...check.position(x, y, height),
    );
    return new Point(KEY, point);
  }

  createRoute(name, coordinates) {
    return this.#lay(Locations.createRoute, name, coordinates);
  }

  createRouteWithHeights(name, coordinates) {
    return this.#lay(Locations.createRouteWithHeights, name, coordinates);
  }

  #lay(create, name, coordinates) {
    const route = create(
      javaOf(this),
      check.string(name, "the name"),
      Float64Array.from(check.array(coordinates, "the coordinates", check.number)),
    );
    return new Route(KEY, route);
  }

  answer(query, answerer) {
    const cast = castOf(this);
    check.callback(answerer, "the answerer");
    Queries.answer(javaOf(this), check.string(query, "the query"), (question, values) => {
      try {
        const { type, java } = cast.typed(answerer(cast.values(values)), `the answer to ${query}`);
        REPLY[type](question, java);
      } catch (thrown) {
        throw new Passenger(thrown);
      }
    });
  }

  setCanHear(answerer) {
    if (answerer === null) {
      Queries.unsetCanHear(javaOf(this));
      return;
    }
    check.callback(answerer, "the answerer");
    const cast = castOf(this);
    const ask = ([listener, speaker]) => answerer(cast.actor(listener), cast.actor(speaker));
    Queries.setCanHear(javaOf(this), yesOrNo(ask, "the answer about hearing"));
  }

  setCanReach(answerer) {
    if (answerer === null) {
      Queries.unsetCanReach(javaOf(this));
      return;
    }
    check.callback(answerer, "the answerer");
    const cast = castOf(this);
    const ask = ([actor, name, x, y, height]) =>
      answerer(cast.actor(actor), { name, x, y, height });
    Queries.setCanReach(javaOf(this), yesOrNo(ask, "the answer about reach"));
  }

  answersChanged() {
    Queries.answersChanged(javaOf(this));
  }

  say(speaker, concept, listener) {
    const line = Worlds.say(
      javaOf(this),
      unwrap(speaker, "the speaker", Actor),
      castOf(this).handles.concept(concept),
      unwrapOptional(listener, "the listener", Actor),
    );
    return line && lineOf(line);
  }

  peek(speaker, concept, listener) {
    const peek = Peeks.atConcept(
      javaOf(this),
      unwrap(speaker, "the speaker", Actor),
      castOf(this).handles.concept(concept),
      unwrapOptional(listener, "the listener", Actor),
    );
    return peek && peekOf(peek);
  }

  raise(name, actor, options) {
    this.#withSignal(Signals.raise, name, actor, options);
  }

  peekSignal(name, actor, options) {
    const peek = this.#withSignal(Peeks.atSignal, name, actor, options);
    return peek && peekOf(peek);
  }

  /** Makes a call with Java's signal, which has been given its arguments, and its two actors. */
  #withSignal(call, name, actor, options = NO_OPTIONS) {
    const { target, args } = check.record(options, "the options");
    const me = unwrap(actor, "the actor", Actor);
    const you = unwrapOptional(target, "the target", Actor);
    let signal = castOf(this).handles.signal(name);
    if (args !== undefined) {
      for (const [parameter, value] of Object.entries(check.record(args, "the arguments"))) {
        const { type, java } = castOf(this).typed(value, `the argument ${parameter}`);
        signal = WITH[type](signal, parameter, java);
      }
    }
    return call(signal, me, you);
  }

  choose(ticket, position) {
    return Menus.choose(
      javaOf(this),
      check.long(ticket, "the ticket"),
      check.int(position, "the position"),
    );
  }

  dismiss(ticket) {
    Menus.dismiss(javaOf(this), check.long(ticket, "the ticket"));
  }

  startExchange(name, initiator, target, about) {
    return Signals.start(
      castOf(this).handles.exchange(name),
      unwrap(initiator, "the initiator", Actor),
      unwrap(target, "the target", Actor),
      unwrapOptional(about, "the third party", Actor),
    );
  }

  skip(millis) {
    Worlds.skip(javaOf(this), check.long(millis, "the duration"));
  }

  advance(millis) {
    Worlds.advance(javaOf(this), check.long(millis, "the duration"));
  }

  setEngineTiming(byEngine) {
    Worlds.setEngineTiming(javaOf(this), check.boolean(byEngine, "byEngine"));
  }

  finish(ticket) {
    Worlds.finish(javaOf(this), check.long(ticket, "the ticket"));
  }

  upcomingAudioFiles(ticket) {
    return ticket === undefined
      ? Worlds.upcomingAudioFiles(javaOf(this))
      : Worlds.upcomingAudioFilesOf(javaOf(this), check.long(ticket, "the ticket"));
  }

  poll() {
    const event = Worlds.poll(javaOf(this));
    return event && eventOf(event, castOf(this));
  }

  *events() {
    for (let event = this.poll(); event !== null; event = this.poll()) {
      yield event;
    }
  }
}

/** Returns a function that Java can call: its answer is a boolean, and it throws only passengers. */
function yesOrNo(ask, what) {
  return (question) => {
    try {
      return check.boolean(ask(question), what);
    } catch (thrown) {
      throw new Passenger(thrown);
    }
  };
}

function wrap(java) {
  return new World(KEY, java, new Cast(java));
}
