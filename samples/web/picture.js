import { Brush } from "./brush.js";
import { HEARING, ORNAMENTS, POINTS } from "./level.js";
import { drawBubble, drawPerson, heightOf, looksOf } from "./people.js";
import { drawBackdrop, drawSnowfall, drawSunbeam, PROPS } from "./scenery.js";

/** In metres. */
const VIEW = { left: -9, top: -15, width: 50, height: 37 };
const PIXELS_A_METRE = 20;
const WIDTH = VIEW.width * PIXELS_A_METRE;

/** Draws the market, from the back to the front. It only reads the world. */
export class Picture {
  #canvas;
  #brush;
  #backdrop = document.createElement("canvas");
  #density = Math.min(2, Math.max(1, devicePixelRatio));

  /** By person, how far each is drawn from where it is. It eases towards its stand. */
  #offsets = new Map();

  constructor(canvas) {
    this.#canvas = canvas;
    this.#brush = this.#brushFor(canvas);
    const behind = this.#brushFor(this.#backdrop);
    inMetres(behind, () => drawBackdrop(behind));
  }

  /** Returns the ground under a position in the element. */
  groundAt(x, y) {
    const scale = VIEW.width / this.#canvas.clientWidth;
    return { x: VIEW.left + x * scale, y: VIEW.top + y * scale };
  }

  draw({ world, people, player }) {
    const brush = this.#brush;
    const seconds = world.now / 1000;
    const figures = [...people.values()].map((person) => this.#figureOf(person));
    const props = [...POINTS, ...ORNAMENTS];

    brush.pen.drawImage(this.#backdrop, 0, 0, WIDTH, VIEW.height * PIXELS_A_METRE);
    inMetres(brush, () => {
      brush.oval("#ffffff10", player.x, player.y, HEARING);
      for (const { x, y, kind, person, facing } of [...props, ...figures].sort(
        (a, b) => a.y - b.y,
      )) {
        if (person) {
          const draw = () => drawPerson(brush, person, looksOf(person), facing, seconds);
          brush.at(x, y, draw, heightOf(person));
        } else {
          brush.at(x, y, () => PROPS[kind](brush, seconds));
        }
      }
      drawSunbeam(brush, world.hasTag("bright"));
      drawSnowfall(brush, seconds);
    });
    for (const { x, y, person } of figures.filter((figure) => figure.person.saying)) {
      const [across, down] = [x - VIEW.left, y - 1.1 * heightOf(person) - VIEW.top];
      drawBubble(brush, person, across * PIXELS_A_METRE, down * PIXELS_A_METRE, WIDTH);
    }
  }

  #figureOf(person) {
    const stand = person.post?.stand ?? [0, 0];
    const offset = (this.#offsets.get(person) ?? stand).map((at, i) => at + (stand[i] - at) / 20);
    this.#offsets.set(person, offset);
    const facing = Math.sign(person.goal ? person.goal.x - person.x : -stand[0]);
    return { person, facing, x: person.x + offset[0], y: person.y + offset[1] };
  }

  #brushFor(canvas) {
    canvas.width = WIDTH * this.#density;
    canvas.height = VIEW.height * PIXELS_A_METRE * this.#density;
    const pen = canvas.getContext("2d");
    pen.scale(this.#density, this.#density);
    return new Brush(pen);
  }
}

function inMetres(brush, draw) {
  brush.at(-VIEW.left * PIXELS_A_METRE, -VIEW.top * PIXELS_A_METRE, draw, PIXELS_A_METRE);
}
