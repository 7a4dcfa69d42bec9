import { COATS, SKINS } from "./level.js";

const INK = "#26283a";

/** In pixels of the picture, since some browsers will not set type that is less than a pixel high. */
const BUBBLE = { width: 250, line: 19, padding: 10 };

export function heightOf({ actor }) {
  return actor.hasTag("child") ? 1.7 : 2.3;
}

export function looksOf({ actor }) {
  return { isOld: actor.hasTag("old"), isOfficial: actor.hasTag("official") };
}

/** Draws someone whose feet are at the origin, and who looks left (-1) or right (1). */
export function drawPerson(brush, person, looks, facing, seconds) {
  const { actor, number, goal, saying } = person;
  const isPlayer = actor.name === "player";
  const stride = goal ? 0.16 * Math.sin(11 * seconds + number) : 0;
  const bob = Math.abs(stride) / 2 + 0.02 * Math.sin(2 * seconds + number);
  const hat = COATS[(number + 3) % COATS.length];

  brush.oval("#141a2e44", 0, 0, 0.3, 0.08);
  [-1, 1].forEach((side) =>
    brush.box(INK, side * (0.09 + stride / 2) - 0.05, -0.15, 0.1, 0.16, 0.03),
  );
  brush.at(0, -bob / 2, () => {
    brush.box(
      isPlayer ? "#f4efe2" : COATS[number % COATS.length],
      -0.22,
      -0.6,
      0.44,
      0.5,
      [0.18, 0.18, 0.05, 0.05],
    );
    if (looks.isOld) {
      brush.oval("#e9e9f2", 0, -0.74, 0.215, 0.15);
    }
    brush.oval(SKINS[number % SKINS.length], 0, -0.72, 0.17);
    brush.box(isPlayer ? "#d8432f" : hat, -0.18, -0.59, 0.36, 0.08, 0.04);
    [-0.06, 0.06].forEach((x) => brush.oval(INK, x + 0.04 * facing, -0.73, 0.02));
    if (saying) {
      brush.oval(
        "#7a2f2f",
        0.04 * facing,
        -0.645,
        0.035,
        0.012 + 0.02 * Math.abs(Math.sin(12 * seconds)),
      );
    }
    if (isPlayer || looks.isOfficial) {
      const colour = isPlayer ? "#d8432f" : INK;
      brush.box(colour, -0.26, -0.86, 0.52, 0.05, 0.02);
      brush.box(colour, -0.14, -1.05, 0.28, 0.21, 0.04);
    } else {
      brush.dome(hat, 0, -0.8, 0.175, 0.14);
      brush.oval("#f4efe2", 0, -0.96, 0.045);
    }
  });
}

/** Draws what someone says, with its tail at a pixel. It stays within the picture's width. */
export function drawBubble(brush, { actor, saying }, x, y, pictureWidth) {
  const { pen } = brush;
  pen.font = "15px Georgia, serif";
  const rows = [actor.displayName, ...wrap(pen, saying)];
  const width = Math.max(...rows.map((row) => pen.measureText(row).width)) + 2 * BUBBLE.padding;
  const height = rows.length * BUBBLE.line + 1.5 * BUBBLE.padding;
  const left = Math.min(Math.max(x - width / 2, 6), pictureWidth - width - 6);
  const top = y - height - 9;

  brush.box("#fffaf0", left, top, width, height, 10);
  brush.polygon("#fffaf0", [x - 7, y - 10], [x, y], [x + 7, y - 10]);
  rows.forEach((row, i) => {
    pen.fillStyle = i === 0 ? "#a8483f" : INK;
    pen.fillText(row, left + BUBBLE.padding, top + (i + 1) * BUBBLE.line + 3);
  });
}

function wrap(pen, text) {
  const rows = [];
  for (const word of text.split(" ")) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && pen.measureText(longer).width <= BUBBLE.width) {
      rows[rows.length - 1] = longer;
    } else {
      rows.push(word);
    }
  }
  return rows;
}
