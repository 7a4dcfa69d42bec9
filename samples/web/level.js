// The level of tour.play, in metres. On the screen, y runs downwards.

export const GROUND = { left: -7, right: 39, top: -1.5, bottom: 20.5 };
export const START = { x: 8, y: 8 };

/** The market's `@set hearing`. */
export const HEARING = 6;

/** A keeper has the point's permanent slot. The regulars only start there. */
export const POINTS = [
  {
    name: "sun",
    kind: "patch",
    x: 0,
    y: 0,
    place: "square",
    keeper: ["quill", "warden"],
    regulars: ["hetty", "osric", "lumb"],
  },
  {
    name: "fenns",
    kind: "mushrooms",
    x: 16,
    y: 0,
    place: "square",
    keeper: ["fenn", "seller"],
    regulars: ["abery", "sallow"],
  },
  {
    name: "dials",
    kind: "sundials",
    x: 32,
    y: 0,
    place: "square",
    keeper: ["lovibond", "seller"],
    regulars: ["prewitt", "winnie"],
  },
  {
    name: "pot",
    kind: "soup",
    x: 32,
    y: 16,
    place: "square",
    keeper: ["dorcas", "cook"],
    regulars: ["noll", "bram", "sexton"],
  },
  {
    name: "seat",
    kind: "bench",
    x: 16,
    y: 16,
    place: "lane",
    regulars: ["ottilie", "eb", "mungo"],
  },
  {
    name: "wash",
    kind: "trough",
    x: 0,
    y: 16,
    place: "lane",
    regulars: ["peg", "marj", "tib", "jory"],
  },
];

export const ROUND = [0, 4, 32, 4, 32, 12, 0, 12, 0, 4];

export const STROLLERS = { cuddy: { x: 8, y: 4 }, isa: { x: 24, y: 12 } };

/** Where those in a slot are drawn, beside their point. narc is told only the point itself. */
export const STANDS = {
  warden: [[-2.6, 0]],
  basker: [[0, 0]],
  queue: [
    [2.7, 0.3],
    [4.3, 0.7],
  ],
  seller: [[0, -0.75]],
  customer: [
    [-2.9, 0.9],
    [2.9, 0.9],
  ],
  cook: [[-1.7, -0.2]],
  diner: [
    [2, -0.2],
    [3.3, 0.9],
    [-3.2, 1],
  ],
  sitter: [
    [0, 0.1],
    [-1.4, 0.1],
    [1.4, 0.1],
  ],
  washer: [
    [-0.8, -0.5],
    [0.8, -0.5],
  ],
  helper: [
    [-2.8, 0.8],
    [2.8, 0.8],
  ],
};

export const COATS = ["#b5533c", "#4f8a6d", "#c9963f", "#7d5ba6", "#3f7cac", "#b0567f", "#7d8a45"];
export const SKINS = ["#f3cfb0", "#c98f66", "#e8b894", "#96623f"];

export const ORNAMENTS = [
  ...[
    [8, 2],
    [24, 2],
    [11.5, 16],
    [24, 15],
  ].map(([x, y]) => ({ kind: "lamp", x, y })),
  ...[
    [16, 8.6],
    [-6.5, 9],
    [38.5, 8],
    [-7.3, 20.5],
    [39, 21],
    [7.5, 21],
  ].map(([x, y]) => ({ kind: "fir", x, y })),
];
