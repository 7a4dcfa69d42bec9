import { Events, Menus } from "./java.js";
import { lineOf } from "./line.js";

/** Where an event keeps a function that hands Java's event to a reader. */
const READ = Symbol("read");

/**
 * Returns the description of a getter that all events share. A getter in an object literal would be
 * a new one for each event, which V8 keeps, with all that it refers to, until a full collection.
 */
function getter(reader) {
  return {
    enumerable: true,
    configurable: true,
    get() {
      return this[READ](reader);
    },
  };
}

// The words of lines, picks and replies are getters, so that they follow a change of language.
const LINE = getter((java) => lineOf(Events.line(java)));
const PICKS = getter((java) => Events.picks(java).map((pick) => pick.map(lineOf)));
const REPLIES = getter((java) => Menus.replies(java).map(replyOf));
const LAST_LINE = getter((java) => {
  const line = Menus.lastLine(java);
  return line && lineOf(line);
});

const { defineProperty } = Object;

function attach(event, java) {
  defineProperty(event, READ, { value: (reader) => reader(java) });
}

function addSpeech(event, java) {
  event.channel = Events.channel(java);
  attach(event, java);
  defineProperty(event, "line", LINE);
}

function addAction(event, java, cast) {
  event.action = Events.action(java);
  event.args = cast.values(Events.values(java));
  event.waits = Events.waits(java);
}

function addOrder(event, java) {
  event.x = Events.x(java);
  event.y = Events.y(java);
  event.height = Events.hasHeight(java) ? Events.height(java) : undefined;
  event.point = Events.point(java);
  event.slot = Events.slot(java);
  event.animation = Events.animation(java);
}

function addPrompt(event, java) {
  event.topic = Events.topic(java);
  event.node = Events.node(java);
  attach(event, java);
  defineProperty(event, "picks", PICKS);
}

function addMenu(event, java) {
  const deadline = Menus.deadline(java);
  event.deadline = deadline < 0 ? null : deadline;
  attach(event, java);
  defineProperty(event, "replies", REPLIES);
  defineProperty(event, "lastLine", LAST_LINE);
}

function replyOf(java) {
  return Object.freeze({
    id: Menus.id(java),
    label: Menus.label(java),
    labelLine: lineOf(Menus.labelLine(java)),
    metadata: Object.freeze(Object.fromEntries(Menus.metadata(java))),
    isAvailable: Menus.isAvailable(java),
    wasChosen: Menus.wasChosen(java),
  });
}

/** For each of Java's kinds but a problem, its name here and what adds the parts that only it has. */
const KINDS = {
  LINE_STARTED: ["line-started", addSpeech],
  LINE_ENDED: ["line-ended", addSpeech],
  LINE_CUT: ["line-cut", addSpeech],
  ACTION: ["action", addAction],
  GO_TO: ["go-to", addOrder],
  ANIMATE: ["animate", addOrder],
  STOP: ["stop", () => {}],
  REPLY_WANTED: ["reply-wanted", addPrompt],
  PICKS_OFFERED: ["picks-offered", addPrompt],
  CHOICE_CLOSED: ["choice-closed", addPrompt],
  TALK_ENDED: ["talk-ended", addPrompt],
  MENU_OFFERED: ["menu-offered", addMenu],
  MENU_CLOSED: ["menu-closed", addMenu],
};

export function eventOf(java, cast) {
  const time = Events.time(java);
  const message = Events.message(java);
  const constant = Events.kind(java);
  if (constant === "PROBLEM") {
    return { kind: "problem", time, message };
  }
  const [kind, addParts] = KINDS[constant];
  const event = {
    kind,
    time,
    message,
    actor: cast.actor(Events.actor(java)),
    ticket: Events.ticket(java),
    isRepeat: Events.isRepeat(java),
  };
  addParts(event, java, cast);
  return event;
}
