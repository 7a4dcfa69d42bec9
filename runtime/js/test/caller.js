// Makes the calls of a file through the built package, and prints what comes back:
//
//     node caller.js CALLS
//
// Caller.java, in tests/portability, defines the calls and the answers.
import { readFileSync } from "node:fs";
import { LanguagePack, LoadError, StateError, Tables, World } from "../target/package/index.js";
import {
  answer,
  answers,
  describeEvent,
  describeFiles,
  describePeek,
  describeSaid,
  describeValues,
} from "./answers.js";

let tables;
let world;
let fields;
let refusalPeriod = 1;
let questions = 0;

const text = () => fields.shift();
const number = () => Number(text());
const flag = () => text() === "true";
const file = () => readFileSync(text());
const orNone = (name, create) => (name === "-" ? null : create(name));
const actor = () => orNone(text(), (name) => world.createActor(name));
const place = () => orNone(text(), (name) => world.createPlace(name));
const value = () => ({ n: number, b: flag, t: text, a: actor })[text()]();

function signal() {
  const [on, target, name, args] = [actor(), actor(), text(), {}];
  while (fields.length > 0) {
    args[text()] = value();
  }
  return [name, on, { target, args }];
}

function canHear(listener, speaker) {
  answer("hear", listener, speaker);
  return ++questions % refusalPeriod !== 0;
}

function canReach(me, { name, x, y, height }) {
  answer("reach", me, name, x, y, height);
  return ++questions % refusalPeriod !== 0;
}

/** Makes whichever call the next field names. */
const next = (calls, receiver) => calls[text()](receiver);

const ON_HOLDER = {
  tag: (holder) => holder.tag(text()),
  "tag-for": (holder) => holder.tag(text(), number()),
  untag: (holder) => holder.untag(text()),
  tagged: (holder) => answer(holder.hasTag(text())),
  set: (holder) => holder.set(text(), value()),
  get(holder) {
    const variable = text();
    const getter = { n: "getNumber", b: "getBool", t: "getText", a: "getActor" }[text()];
    answer(holder[getter](variable));
  },
  unset: (holder) => holder.unset(text()),
  written: (holder) => answer(holder.isSet(text())),
};

const ON_SOMEWHERE = {
  put: (inner) => inner.putIn(place()),
  remove: (inner) => inner.remove(),
};

const ON_PLACE = { ...ON_HOLDER, ...ON_SOMEWHERE };

const ON_POINT = {
  ...ON_SOMEWHERE,
  assign: (point) => point.assign(actor(), text()),
  slot: (point) => point.placeSlot(text(), number(), number(), number()),
  "high-slot": (point) => point.placeSlot(text(), number(), number(), number(), number()),
};

const ON_ACTOR = {
  ...ON_PLACE,
  name: (me) => answer(me.name, me.displayName),
  rename: (me) => (me.displayName = text()),
  move: (me) => me.moveTo(number(), number()),
  "high-move": (me) => me.moveTo(number(), number(), number()),
  listen: (me) => me.setListener(flag()),
  busy: (me) => me.setBusy(flag()),
  mute: (me) => me.setMuted(flag()),
  opinion: (me) => me.setOpinion(text(), number()),
  feel: (me) => me.setFeeling(text(), actor(), number()),
  feeling: (me) => answer(me.getFeeling(text(), actor())),
  relate: (me) => me.relate(text(), actor()),
  unrelate: (me) => me.unrelate(text(), actor()),
  related: (me) => answer(me.isRelated(text(), actor())),
};

const ON_WORLD = {
  load: () => (tables = Tables.load(file())),
  create: () => (world = World.create(tables, BigInt(text()))),
  restore: () => (world = World.restore(tables, Buffer.from(text(), "hex"))),
  reload: () => world.reload(tables),
  save: () => answer("save", Buffer.from(world.save()).toString("hex")),
  record: () => world.startRecording(),
  take: () => answer("recording", Buffer.from(world.takeRecording()).toString("hex")),
  explain: () => world.setExplaining(flag()),
  "last-choice": () => answer("choice", world.lastChoice()),
  source: () => answer("source", tables.sourceOf(text())),
  pack() {
    const pack = LanguagePack.load(file());
    world.addLanguage(pack);
    answer(pack.language);
  },
  language: () => answer(world.setLanguage(text())),
  advance: () => world.advance(number()),
  skip: () => world.skip(number()),
  now: () => answer(String(world.now)),
  timing: () => world.setEngineTiming(flag()),
  finish: () => world.finish(number()),
  // An action's arguments arrive with their types, so the caller need not be told them.
  action() {},
  answer() {
    const [query, , type, reply] = fields;
    const replies = { n: Number(reply), b: reply === "true", t: reply, a: world.player };
    world.answer(query, (args) => {
      describeValues(args);
      return replies[type];
    });
  },
  say() {
    const speaker = actor();
    describeSaid(speaker, world.say(speaker, text(), actor()));
  },
  upcoming() {
    const ticket = number();
    describeFiles(ticket === 0 ? world.upcomingAudioFiles() : world.upcomingAudioFiles(ticket));
  },
  peek: () => describePeek(world.peek(actor(), text(), actor())),
  signal: () => world.raise(...signal()),
  "peek-signal": () => describePeek(world.peekSignal(...signal())),
  choose: () => answer("chosen", world.choose(number(), number())),
  dismiss: () => world.dismiss(number()),
  poll() {
    for (const event of world.events()) {
      describeEvent(event);
    }
  },
  point: () => next(ON_POINT, world.createPoint(text(), text(), number(), number())),
  "high-point": () =>
    next(ON_POINT, world.createPoint(text(), text(), number(), number(), number())),
  "high-route": () => world.createRouteWithHeights(text(), fields.map(Number)),
  "can-hear": () => world.setCanHear(flag() ? canHear : null),
  "can-reach": () => world.setCanReach(flag() ? canReach : null),
  refusals() {
    refusalPeriod = number();
    world.answersChanged();
  },
  route() {
    const [name, then, ...coordinates] = fields;
    const route = world.createRoute(name, coordinates.map(Number));
    if (then === "remove") {
      route.remove();
    }
  },
  start() {
    const [initiator, target, about] = [actor(), actor(), actor()];
    answer(world.startExchange(text(), initiator, target, about));
  },
  offers: () => world.controls.exchangesWith(actor()).forEach((it) => answer(it.name, it.about)),
  reply: () => world.controls.reply(text().toLowerCase()),
  talk: () => answer(world.controls.startTalk(actor(), text())),
  pick: () => world.controls.pick(fields.map(Number)),
  look: () => world.controls.setLooking(flag()),
  "end-talk": () => world.controls.endTalk(),
  world: () => next(ON_HOLDER, world),
  place: () => next(ON_PLACE, world.createPlace(text())),
  actor: () => next(ON_ACTOR, world.createActor(text())),
};

function call(line) {
  fields = line.split("\t");
  try {
    next(ON_WORLD);
  } catch (error) {
    if (error instanceof LoadError) {
      answer("!load", error.reason.toUpperCase());
    } else if (error instanceof RangeError) {
      answer("!argument");
    } else if (error instanceof StateError) {
      answer("!state");
    } else {
      throw new Error(`the call failed: ${line}`, { cause: error });
    }
  }
}

readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean).forEach(call);
process.stdout.write(answers.join(""));
