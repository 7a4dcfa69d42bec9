import { Brush } from "./brush.js";
import { Hub } from "./hub.js";
import { logLine, showLine, wordsOf } from "./log.js";
import { drawPerson } from "./people.js";
import { eachFrame, fetchTables } from "./start.js";
import { Subtitle } from "./subtitle.js";

const PORTRAIT = { width: 240, height: 280, scale: 230 };
const LOOKS = { thrupp: { isOld: true, isOfficial: true }, osk: { isOld: true } };

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

const hub = new Hub(await fetchTables("hub.narc"), Date.now(), logLine);
const cards = hub.staff.map(addCard);
let shown = {};
let subtitle = null;

function addCard(actor, number) {
  const portrait = make("canvas", { width: PORTRAIT.width, height: PORTRAIT.height });
  const brush = new Brush(portrait.getContext("2d"));
  const draw = () =>
    drawPerson(brush, { actor, number: number + 1 }, LOOKS[actor.name] ?? {}, 0, 0);
  brush.at(PORTRAIT.width / 2, PORTRAIT.height - 25, draw, PORTRAIT.scale);

  const mark = make("span", { className: "news", textContent: "!", title: "has news" });
  const button = make("button", { onclick: () => hub.talkTo(actor) });
  button.append(portrait, actor.displayName, mark);
  byId("people").append(button);
  return { actor, button, mark };
}

function buttonsOf(menu) {
  return menu.replies.map((reply, position) => {
    const button = make("button", {
      disabled: !reply.isAvailable,
      className: reply.wasChosen ? "chosen-before" : "",
      onclick: () => hub.choose(menu, position),
    });
    button.append(wordsOf(reply.labelLine));
    return button;
  });
}

/** While a menu is open, the line that it answers stays up. */
function showConversation({ speech, menu }) {
  subtitle = speech === null ? null : new Subtitle(speech.line);
  if (subtitle !== null) {
    showLine(byId("subtitle"), speech.actor.displayName, subtitle.element);
  } else {
    byId("subtitle").replaceChildren(menu?.lastLine ? wordsOf(menu.lastLine) : "");
  }
  if (menu !== shown.menu) {
    byId("menu").replaceChildren(...(menu === null ? [] : buttonsOf(menu)));
  }
  byId("skip").hidden = speech === null;
  shown = { speech, menu };
}

function showDeadline({ menu, world }) {
  const bar = byId("deadline");
  bar.hidden = menu === null || menu.deadline === null;
  if (!bar.hidden) {
    bar.max = menu.deadline - menu.time;
    bar.value = menu.deadline - world.now;
  }
}

function showPlace({ speech, menu, milestone, isFighting, pence }) {
  const isBusy = speech !== null || menu !== null || isFighting;
  byId("office").hidden = milestone !== null;
  byId("pass").hidden = milestone === null;
  byId("milestone").textContent = isFighting ? "The goat objects" : `Milestone ${milestone}`;
  byId("fight").textContent = isFighting ? "Apologise" : "Kick the goat";
  byId("purse").textContent = `You have ${pence}d, and are paid by the milestone.`;
  ["set-out", "walk", "fall"].forEach((id) => (byId(id).disabled = isBusy));
  for (const { actor, button, mark } of cards) {
    button.disabled = isBusy;
    mark.hidden = !hub.hasNews(actor);
  }
}

byId("skip").onclick = () => hub.skipLine();
byId("set-out").onclick = () => hub.setOut();
byId("walk").onclick = () => hub.walk();
byId("fight").onclick = () => hub.toggleFight();
byId("fall").onclick = () => hub.die("ice");
addEventListener("keydown", (event) => event.code === "Escape" && hub.dismiss());

eachFrame((millis) => {
  hub.step(millis);
  if (hub.speech !== shown.speech || hub.menu !== shown.menu) {
    showConversation(hub);
  }
  subtitle?.showUpTo(hub.world.now - hub.speech.time);
  showDeadline(hub);
  showPlace(hub);
});
