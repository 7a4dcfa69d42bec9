import { Tables } from "narc-runtime";
import { GROUND } from "./level.js";
import { Market } from "./market.js";
import { Picture } from "./picture.js";

/** After the tab has been hidden, the market goes on from where it was. */
const LONGEST_FRAME = 100;
const LOG_LENGTH = 100;
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

const canvas = document.querySelector("canvas");
const log = document.querySelector("ol");
const held = new Set();

const file = await (await fetch("market.narc")).arrayBuffer();
const market = new Market(Tables.load(new Uint8Array(file)), Date.now(), overhear);
const picture = new Picture(canvas);

/** What writers wrote goes into the page as text, and never as markup. */
function overhear(name, text) {
  const [item, speaker] = [document.createElement("li"), document.createElement("b")];
  speaker.textContent = name;
  item.append(speaker, " ", text);
  log.append(item);
  if (log.children.length > LOG_LENGTH) {
    log.firstChild.remove();
  }
  log.scrollTop = log.scrollHeight;
}

function headFor({ x, y }) {
  market.player.goal = {
    x: Math.min(Math.max(x, GROUND.left), GROUND.right),
    y: Math.min(Math.max(y, GROUND.top), GROUND.bottom),
  };
}

function steer() {
  let { x, y } = market.player;
  for (const [dx, dy] of [...held].map((key) => KEYS[key])) {
    [x, y] = [x + 0.6 * dx, y + 0.6 * dy];
  }
  headFor({ x, y });
}

addEventListener("keydown", (event) => {
  if (event.code in KEYS && !event.ctrlKey && !event.metaKey && !event.altKey) {
    held.add(event.code);
    event.preventDefault();
  }
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());
canvas.addEventListener("click", (event) =>
  headFor(picture.groundAt(event.offsetX, event.offsetY)),
);
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    market.deed(button.value);
    overhear("You", `${button.textContent[0].toLowerCase()}${button.textContent.slice(1)}.`);
  });
}

let before;
requestAnimationFrame(function frame(time) {
  // narc counts whole milliseconds. Rounding the clock, and not each step, loses none.
  const now = Math.floor(time);
  if (held.size > 0) {
    steer();
  }
  market.step(Math.min(now - (before ?? now), LONGEST_FRAME));
  picture.draw(market);
  before = now;
  requestAnimationFrame(frame);
});
