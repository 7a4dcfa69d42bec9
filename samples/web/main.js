import { GROUND } from "./level.js";
import { logLine } from "./log.js";
import { Market } from "./market.js";
import { Picture } from "./picture.js";
import { eachFrame, fetchTables } from "./start.js";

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
const held = new Set();

const market = new Market(await fetchTables("market.narc"), Date.now(), logLine);
const picture = new Picture(canvas);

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
    logLine("You", `${button.textContent[0].toLowerCase()}${button.textContent.slice(1)}.`);
  });
}

eachFrame((millis) => {
  if (held.size > 0) {
    steer();
  }
  market.step(millis);
  picture.draw(market);
});
