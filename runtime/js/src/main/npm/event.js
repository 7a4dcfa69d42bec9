import { Events, Menus } from "./java.js";
import { lineOf } from "./line.js";

// The words of lines, picks and replies are getters, so that they follow a change of language.

function speech(java) {
  return {
    channel: Events.channel(java),
    get line() {
      return lineOf(Events.line(java));
    },
  };
}

function action(java, cast) {
  const args = cast.values(Events.values(java));
  return { action: Events.action(java), args, waits: Events.waits(java) };
}

function order(java) {
  return {
    x: Events.x(java),
    y: Events.y(java),
    point: Events.point(java),
    slot: Events.slot(java),
    animation: Events.animation(java),
  };
}

function prompt(java) {
  return {
    topic: Events.topic(java),
    node: Events.node(java),
    get picks() {
      return Events.picks(java).map((pick) => pick.map(lineOf));
    },
  };
}

function menu(java) {
  const deadline = Menus.deadline(java);
  return {
    deadline: deadline < 0 ? null : deadline,
    get replies() {
      return Menus.replies(java).map(replyOf);
    },
    get lastLine() {
      const line = Menus.lastLine(java);
      return line && lineOf(line);
    },
  };
}

function replyOf(java) {
  return Object.freeze({
    id: Menus.id(java),
    label: Menus.label(java),
    metadata: Object.freeze(Object.fromEntries(Menus.metadata(java))),
    isAvailable: Menus.isAvailable(java),
    wasChosen: Menus.wasChosen(java),
  });
}

/** For each of Java's kinds but a problem, its name here and the parts that only it has. */
const KINDS = {
  LINE_STARTED: ["line-started", speech],
  LINE_ENDED: ["line-ended", speech],
  LINE_CUT: ["line-cut", speech],
  ACTION: ["action", action],
  GO_TO: ["go-to", order],
  ANIMATE: ["animate", order],
  STOP: ["stop", () => ({})],
  REPLY_WANTED: ["reply-wanted", prompt],
  PICKS_OFFERED: ["picks-offered", prompt],
  CHOICE_CLOSED: ["choice-closed", prompt],
  TALK_ENDED: ["talk-ended", prompt],
  MENU_OFFERED: ["menu-offered", menu],
  MENU_CLOSED: ["menu-closed", menu],
};

export function eventOf(java, cast) {
  const time = Events.time(java);
  const message = Events.message(java);
  const constant = Events.kind(java);
  if (constant === "PROBLEM") {
    return { kind: "problem", time, message };
  }
  const [kind, partsOf] = KINDS[constant];
  return Object.assign(partsOf(java, cast), {
    kind,
    time,
    message,
    actor: cast.actor(Events.actor(java)),
    ticket: Events.ticket(java),
    isRepeat: Events.isRepeat(java),
  });
}
