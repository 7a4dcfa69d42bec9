import { scatter } from "./brush.js";

const SNOW = "#dfe7fa";
const WOOD = "#6b4a38";
const LAMPLIGHT = "#ffd98a";
const MIRROR = [13, -12.2];
const WALLS = ["#4a4468", "#5a4660", "#3f5068", "#55506e"];

/** Draws all that never moves and that nobody can stand behind. */
export function drawBackdrop(brush) {
  brush.box("#34406f", -9, -16, 50, 14, 0);
  brush.glow("#f0a67e99", 24, -8, 19);
  for (let i = 0; i < 60; i++) {
    brush.oval("#ffffff99", 50 * scatter(i) - 9, 7 * scatter(i + 99) - 15, 0.05);
  }
  brush.polygon(
    "#2b355c",
    [-9, -4],
    [-9, -9],
    [-2, -11.5],
    [6, -8],
    [33, -8],
    [38, -11],
    [41, -9.5],
    [41, -4],
  );
  brush.polygon(
    "#222a48",
    [-3, -4],
    [8, -10],
    MIRROR,
    [16, -12],
    [21, -14.4],
    [27, -11.4],
    [41, -5],
    [41, -4],
  );
  brush.polygon(
    "#aab6dc",
    [16, -12],
    [21, -14.4],
    [27, -11.4],
    [24, -11.9],
    [22.4, -10.8],
    [20.4, -12],
    [18.4, -11.2],
  );
  brush.box("#66739f", -9, -4.5, 50, 27, 0);
  for (let i = 0; i < 11; i++) {
    brush.at(4.7 * i - 7.5, -4.2, () => drawHouse(brush, i));
  }
  brush.box("#58638c", -1.5, 2.7, 35, 10.8, 3);
  brush.box("#66739f", 1.7, 5.5, 28.6, 5.2, 2);
  for (let i = 0; i < 420; i++) {
    const [x, y] = [50 * scatter(i + 7) - 9, 25 * scatter(i + 700) - 3];
    brush.oval(i % 3 ? "#ffffff12" : "#1d264722", x, y, 0.2 + 0.3 * scatter(i), 0.13);
  }
}

function drawHouse(brush, number) {
  const height = 2.3 + 1.4 * scatter(number + 3);
  brush.box("#3a3550", 0.8, -height - 1.7, 0.5, 1.4);
  brush.box(WALLS[number % WALLS.length], -2, -height, 4, height);
  brush.polygon("#b9c4e6", [-2.35, 0.1 - height], [0, -height - 1.7], [2.35, 0.1 - height]);
  brush.box("#2b2438", -0.4, -1.3, 0.8, 1.3, [0.4, 0.4, 0, 0]);
  for (const x of [-1.5, 0.9]) {
    brush.box(scatter(number + x) < 0.7 ? LAMPLIGHT : "#2b2f4a", x, -1.8, 0.6, 0.8);
  }
}

export function drawSunbeam(brush, bright) {
  const strength = bright ? "66" : "2a";
  brush.polygon(`#ffe9a8${strength}`, MIRROR, [-1.7, 0], [1.7, 0.1]);
  brush.glow("#ffe9a8cc", ...MIRROR, bright ? 2.4 : 1.2);
  brush.oval("#fffdf2", ...MIRROR, 0.22);
  brush.glow(`#ffe9a8${strength}`, 0, -0.5, 4.5);
}

export function drawSnowfall(brush, seconds) {
  for (let i = 0; i < 90; i++) {
    const x = 50 * scatter(i + 40) - 9 + 0.5 * Math.sin(seconds + i);
    const y = ((37 * scatter(i + 400) + seconds * (0.6 + scatter(i))) % 37) - 15;
    brush.oval("#ffffffaa", x, y, 0.04 + 0.05 * scatter(i));
  }
}

function drawStall(brush, stripe, drawWare) {
  brush.glow("#ffd98a55", 0, -1, 4.5);
  [-2, 1.85].forEach((x) => brush.box(WOOD, x, -3.6, 0.15, 3.8));
  for (let i = 0; i < 8; i++) {
    brush.box(i % 2 ? "#f1e6d0" : stripe, 0.58 * i - 2.32, -4.3, 0.59, 1, [0, 0, 0.3, 0.3]);
  }
  brush.box(SNOW, -2.4, -4.5, 4.8, 0.35, 0.2);
  brush.box(WOOD, -2.1, -0.9, 4.2, 1.2);
  brush.box("#8d6848", -2.2, -1, 4.4, 0.25);
  [-1.6, -0.95, 0.95, 1.6].forEach((x) => brush.at(x, -1, drawWare));
}

/** How to draw each thing that stands on the ground, with its foot at the origin. */
export const PROPS = {
  patch(brush) {
    brush.oval("#ffe9a8", 0, 0, 1.7, 0.75);
  },
  mushrooms: (brush) =>
    drawStall(brush, "#a8483f", () => {
      brush.box("#f1e6d0", -0.07, -0.3, 0.14, 0.3);
      brush.dome("#d9674f", 0, -0.25, 0.28);
    }),
  sundials: (brush) =>
    drawStall(brush, "#3f7c8c", () => {
      brush.oval("#d9b45a", 0, -0.08, 0.29, 0.12);
      brush.polygon("#f6df9a", [-0.15, -0.08], [0.12, -0.5], [0.12, -0.08]);
    }),
  soup(brush, seconds) {
    brush.glow("#ff9f4a77", 0, 0, 4.5 + 0.15 * Math.sin(7 * seconds));
    [-0.5, 0, 0.5].forEach((x) =>
      brush.dome("#ffb347", x, 0.4, 0.3, 0.6 + 0.1 * Math.sin(9 * (seconds + x))),
    );
    brush.box("#26283a", -0.9, -1.3, 1.8, 1.3, [0.2, 0.2, 0.7, 0.7]);
    brush.oval("#c9a24f", 0, -1.25, 0.78, 0.2);
    for (let i = 0; i < 4; i++) {
      const age = (0.3 * seconds + i / 4) % 1;
      brush.oval(
        `rgb(255 255 255 / ${0.4 * (1 - age)})`,
        0.3 * Math.sin(5 * age + i),
        -1.5 - 2 * age,
        0.2 + 0.4 * age,
      );
    }
  },
  bench(brush) {
    [-2.1, 1.9].forEach((x) => brush.box("#4d3529", x, -1.5, 0.2, 1.7));
    [-1.5, -1.05, -0.5].forEach((y) => brush.box("#8d6848", -2.4, y, 4.8, 0.32));
  },
  trough(brush, seconds) {
    [-4, 3.9].forEach((x) => brush.box(WOOD, x, -4.6, 0.14, 3.6));
    brush.box(SNOW, -4, -4.45, 8, 0.04);
    [-3.3, -1.6, 0.4, 2.2].forEach((x, i) => {
      const sway = 0.12 * Math.sin(1.5 * seconds + i);
      brush.polygon(
        i % 2 ? "#e6c9cf" : SNOW,
        [x, -4.45],
        [x + 1.2, -4.45],
        [x + 1.2 + sway, -3.2],
        [x + sway, -3.2],
      );
    });
    brush.box("#8b90a8", -1.8, -0.8, 3.6, 1.1, 0.2);
    brush.box("#9fd0ea", -1.6, -0.7, 3.2, 0.35, 0.15);
  },
  lamp(brush) {
    brush.glow("#ffd98a66", 0, -2.4, 4.5);
    brush.box("#26283a", -0.07, -3, 0.14, 3);
    brush.box(LAMPLIGHT, -0.25, -3.5, 0.5, 0.6, 0.12);
    brush.dome("#26283a", 0, -3.45, 0.38, 0.3);
  },
  fir(brush) {
    brush.box(WOOD, -0.15, -0.7, 0.3, 0.7);
    [1.5, 1.15, 0.8].forEach((half, i) => {
      const foot = -0.6 - 0.95 * i;
      brush.polygon("#2d5a55", [-half, foot], [0, foot - 1.7], [half, foot]);
    });
    brush.polygon(SNOW, [-0.38, -3.4], [0, -4.2], [0.38, -3.4]);
  },
};
