import { cellsOf } from "./cells.js";

/** @typedef {[number, number, number]} Rgb */

const PANEL = "#060608";
const ALIVE = "#ffc46b";
const RESTING = ["#c81e28", "#800030", "#400028"];
const RADIUS = 0.41;

/** A larger picture is too slow to draw 30 times a second, so the browser stretches this one. */
const MAX_PIXELS = 1400;

/** Gradients cost too much on a board with more balls than this. */
const MAX_GLOWING = 1024;

/** Draws a wall of balls, each lit from within.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => Rgb} colourAt */
function drawBalls(canvas, width, height, colourAt) {
  const pixels = Math.min(MAX_PIXELS, (canvas.clientWidth || 160) * Math.min(devicePixelRatio, 2));
  const side = Math.max(2, pixels / (Math.max(width, height) + 0.5));
  // Setting a size gives a canvas new memory, which Safari is slow to take back.
  const [across, down] = [width, height].map((balls) => Math.floor(side * (balls + 0.5)));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = PANEL;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(side, 0, 0, side, 0.75 * side, 0.75 * side);
  pen.globalCompositeOperation = "lighter";

  /** @type {(x: number, y: number, radius: number, fill: string | string[]) => void} */
  const disc = (x, y, radius, fill) => {
    if (typeof fill === "string") {
      pen.fillStyle = fill;
    } else {
      const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
      for (const [n, stop] of fill.entries()) gradient.addColorStop(n / (fill.length - 1), stop);
      pen.fillStyle = gradient;
    }
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      const peak = Math.max(...colour);
      /** @type {(share: number, white?: number) => string} */
      const light = (share, white = 0) =>
        `rgb(${colour.map((level) => level * share + white).join(" ")})`;
      if (peak === 0 && side < 4) continue;
      if (peak === 0 || width * height > MAX_GLOWING) {
        disc(x, y, RADIUS, light(1, 18));
      } else {
        disc(x, y, 1.1, [light(0.3), light(0.2), light(0.05), light(0)]);
        disc(x, y, RADIUS, [
          light(0.6, 18 + peak * 0.25),
          light(0.6, 18 + peak * 0.1),
          light(0.5, 18),
        ]);
      }
    }
  }
}

/** The ball under a pointer, as x and y. It may be beyond the wall's edge.
 * @param {HTMLCanvasElement} canvas whose picture is centred in it, as large as fits
 * @param {{width: number, height: number}} size in balls
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {[number, number]} */
export function positionOn(canvas, { width, height }, { clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const side = Math.min(box.width / (width + 0.5), box.height / (height + 0.5));
  return [
    Math.floor((clientX - box.x - box.width / 2) / side + width / 2),
    Math.floor((clientY - box.y - box.height / 2) / side + height / 2),
  ];
}

/** Draws a picture as the API gives it.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number, rgb: string}} picture */
export function drawPicture(canvas, { width, height, rgb }) {
  const bytes = atob(rgb);
  drawBalls(canvas, width, height, (x, y) => {
    const at = 3 * (y * width + x);
    return [bytes.charCodeAt(at), bytes.charCodeAt(at + 1), bytes.charCodeAt(at + 2)];
  });
}

/** Draws rows of state numbers: 0 is dead, 1 alive, and the rest are resting.
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} states
 * @param {string} colour a live cell's
 * @param {string[]} ramp the colours of rest, of which the last serves for any longer rest */
export function drawStates(canvas, states, colour = ALIVE, ramp = RESTING) {
  const colours = ["#000000", colour, ...ramp].map(rgb);
  /** @type {(x: number, y: number) => Rgb} */
  const colourAt = (x, y) => colours[Math.min(states[y][x], colours.length - 1)];
  drawBalls(canvas, states[0].length, states.length, colourAt);
}

/** Draws a seed as it starts, all of it if it is larger than the wall, or a cross if it is bad.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./api.js").Seed | {error: string}} seed */
export function drawSeed(canvas, seed) {
  if (seed.error !== undefined)
    return drawStates(canvas, cellsOf(["O...O", ".O.O.", "..O..", ".O.O.", "O...O"]), "#6b1a1f");
  const { pattern, board, states } = seed;
  const large = pattern.length > board.length || pattern[0]?.length > board[0].length;
  drawStates(canvas, states ?? cellsOf(large ? pattern : board));
}

/** @param {string} colour as #rrggbb */
function rgb(colour) {
  return /** @type {Rgb} */ ([1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)));
}
