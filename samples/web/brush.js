/** Draws flat shapes on a canvas, in metres. */
export class Brush {
  constructor(pen) {
    this.pen = pen;
  }

  /** Draws with the origin moved, and at another size. */
  at(x, y, draw, size = 1) {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.scale(size, size);
    draw();
    this.pen.restore();
  }

  box(colour, x, y, width, height, rounding = 0.06) {
    this.#fill(colour, () => this.pen.roundRect(x, y, width, height, rounding));
  }

  oval(colour, x, y, across, down = across) {
    this.#fill(colour, () => this.pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI));
  }

  /** The top half of an oval. */
  dome(colour, x, y, across, down = across) {
    this.#fill(colour, () => this.pen.ellipse(x, y, across, down, 0, Math.PI, 0));
  }

  polygon(colour, ...corners) {
    this.#fill(colour, () => corners.forEach(([x, y]) => this.pen.lineTo(x, y)));
  }

  glow(colour, x, y, radius) {
    const gradient = this.pen.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.oval(gradient, x, y, radius);
  }

  #fill(colour, trace) {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    trace();
    this.pen.fill();
  }
}

/** Returns a number from 0 up to 1 that is always the same for the same one, to scatter things by. */
export function scatter(number) {
  return Math.abs(Math.sin(number * 127.1) * 43758.5) % 1;
}
