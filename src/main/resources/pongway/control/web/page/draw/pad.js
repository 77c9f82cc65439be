import { ROLL } from "../shared/taps.js";

/** @typedef {import("../shared/cells.js").Cells} Cells */
/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Dead, alive, and then resting. The last serves for any longer rest. */
const COLOURS = ["#1d1d22", "#ffc46b", "#e0483c", "#a82848", "#702050"];
/** Zooming in stops when so many cells fill the pad. */
const FEWEST_CELLS = 5;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** A square view of cells. One finger, a mouse or the keyboard paints. Two fingers zoom and pan. */
export class Pad {
  /** The state that a stroke paints. A stroke that starts on that state erases. */
  brush = 1;
  #canvas;
  #onStroke;
  /** @type {Cells} */
  #cells = [[0]];
  /** A stroke counts only when it ends, so that a second finger can call it off.
   * @type {{cells: Cells, ink: number, last: Point, isDrag?: boolean} | undefined} */
  #stroke;
  /** Where each pointer is, in pad widths from the middle. @type {Map<number, Point>} */
  #pointers = new Map();
  #zoom = 1;
  /** The place on the board, in cells, that is in the middle of the pad. */
  #middle = { x: 0.5, y: 0.5 };
  /** The keyboard's cell. @type {Point | undefined} */
  #cursor;

  /** @param {HTMLCanvasElement} canvas
   * @param {(cells: Cells) => void} onStroke */
  constructor(canvas, onStroke) {
    this.#canvas = canvas;
    this.#onStroke = onStroke;
    canvas.onpointerdown = (event) => this.#down(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = (event) => {
      this.#pointers.delete(event.pointerId);
      this.#endStroke();
    };
    canvas.onpointercancel = (event) => {
      this.#pointers.delete(event.pointerId);
      this.#dropStroke();
    };
    canvas.onkeydown = (event) => this.#press(event);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(canvas);
  }

  /** Shows cells. With none, the pad dims what it showed, and takes no strokes.
   * @param {Cells | undefined} cells */
  show(cells) {
    this.#canvas.classList.toggle("locked", !cells);
    const resized = cells && (cells.length !== this.#height || cells[0].length !== this.#width);
    if (!cells) this.#stroke = undefined;
    this.#cells = cells ?? this.#cells;
    if (resized) this.fit();
    else this.#draw();
  }

  #dropStroke() {
    this.#stroke = undefined;
    this.#draw();
  }

  /** Starts afresh, with all the cells in view. */
  fit() {
    this.#stroke = undefined;
    this.#cursor = undefined;
    this.zoomBy(0);
  }

  /** Zooms, and moves what was at one point of the pad to another.
   * @param {number} factor */
  zoomBy(factor, from = { x: 0, y: 0 }, to = from) {
    const held = this.#onBoard(from);
    const most = Math.max(1, Math.max(this.#width, this.#height) / FEWEST_CELLS);
    this.#zoom = clamp(this.#zoom * factor, 1, most);
    const span = this.#span;
    /** @type {(middle: number, side: number) => number} */
    const within = (middle, side) =>
      span >= side + 0.5 ? side / 2 : clamp(middle, span / 2 - 0.25, side + 0.25 - span / 2);
    this.#middle = {
      x: within(held.x - to.x * span, this.#width),
      y: within(held.y - to.y * span, this.#height),
    };
    this.#draw();
  }

  get #width() {
    return this.#cells[0].length;
  }

  get #height() {
    return this.#cells.length;
  }

  /** How many cells fit across the pad. */
  get #span() {
    return (Math.max(this.#width, this.#height) + 0.5) / this.#zoom;
  }

  /** @param {MouseEvent} event */
  #onPad({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    return { x: (clientX - left) / width - 0.5, y: (clientY - top) / width - 0.5 };
  }

  /** @param {Point} point */
  #onBoard({ x, y }) {
    return { x: this.#middle.x + x * this.#span, y: this.#middle.y + y * this.#span };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#onPad(event));
    this.#cursor = undefined;
    if (this.#pointers.size === 1) this.#startStroke(this.#onBoard(this.#onPad(event)));
    else this.#dropStroke();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#onPad(event);
    if (this.#stroke) {
      const moved = Math.hypot(to.x - from.x, to.y - from.y) * this.#canvas.clientWidth;
      this.#stroke.isDrag ||= moved > ROLL;
      if (!this.#stroke.isDrag) return;
    }
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    if (!other) {
      this.#strokeTo(this.#onBoard(to));
    } else if (this.#pointers.size === 2) {
      /** @param {Point} point */
      const gap = ({ x, y }) => Math.max(0.01, Math.hypot(x - other.x, y - other.y));
      /** @param {Point} point */
      const between = ({ x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      this.zoomBy(gap(to) / gap(from), between(from), between(to));
    }
  }

  /** A wheel pans a pad that is zoomed in. With Ctrl, as a trackpad's pinch sends it, it zooms.
   * @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && this.#zoom === 1) return;
    event.preventDefault();
    const side = this.#canvas.clientWidth;
    if (event.ctrlKey) this.zoomBy(Math.exp(-event.deltaY / 200), this.#onPad(event));
    else this.zoomBy(1, { x: event.deltaX / side, y: event.deltaY / side }, { x: 0, y: 0 });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = MOVES[event.key];
    if (!move && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const { x, y } = this.#cursor ?? this.#middle;
    this.#cursor = {
      x: clamp(Math.floor(x) + (move?.[0] ?? 0), 0, this.#width - 1),
      y: clamp(Math.floor(y) + (move?.[1] ?? 0), 0, this.#height - 1),
    };
    this.#middle = { x: this.#cursor.x + 0.5, y: this.#cursor.y + 0.5 };
    this.zoomBy(1);
    if (move) return;
    this.#startStroke(this.#cursor);
    this.#endStroke();
  }

  /** @param {Point} place */
  #startStroke(place) {
    if (this.#canvas.classList.contains("locked")) return;
    const state = this.#cells[Math.floor(place.y)]?.[Math.floor(place.x)];
    const cells = this.#cells.map((row) => [...row]);
    this.#stroke = { cells, ink: state === this.brush ? 0 : this.brush, last: place };
    this.#strokeTo(place);
  }

  /** Paints every cell on the way, since a quick finger skips some.
   * @param {Point} place */
  #strokeTo(place) {
    if (!this.#stroke) return;
    const { cells, ink, last } = this.#stroke;
    const [across, down] = [place.x - last.x, place.y - last.y];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(across), Math.abs(down))));
    for (let step = 1; step <= steps; step++) {
      const row = cells[Math.floor(last.y + (down * step) / steps)];
      const x = Math.floor(last.x + (across * step) / steps);
      if (row && x in row) row[x] = ink;
    }
    this.#stroke.last = place;
    this.#draw();
  }

  #endStroke() {
    const cells = this.#stroke?.cells;
    this.#stroke = undefined;
    if (cells && cells.join() !== this.#cells.join()) this.#onStroke(cells);
  }

  #draw() {
    const canvas = this.#canvas;
    const pixels = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
    if (!pixels) return;
    if (canvas.width !== pixels || canvas.height !== pixels)
      Object.assign(canvas, { width: pixels, height: pixels });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const side = pixels / this.#span;
    const { x: left, y: top } = this.#onBoard({ x: -0.5, y: -0.5 });
    pen.resetTransform();
    pen.clearRect(0, 0, pixels, pixels);
    pen.setTransform(side, 0, 0, side, -left * side, -top * side);
    const cells = this.#stroke?.cells ?? this.#cells;
    const right = Math.min(this.#width, left + this.#span);
    const bottom = Math.min(this.#height, top + this.#span);
    for (let y = Math.max(0, Math.floor(top)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(left)); x < right; x++) {
        if (!cells[y][x] && side < 4) continue;
        pen.fillStyle = COLOURS[Math.min(cells[y][x], COLOURS.length - 1)];
        pen.beginPath();
        pen.arc(x + 0.5, y + 0.5, 0.42, 0, 2 * Math.PI);
        pen.fill();
      }
    }
    if (this.#cursor) {
      pen.strokeStyle = "#38c4ff";
      pen.lineWidth = 0.08;
      pen.strokeRect(this.#cursor.x, this.#cursor.y, 1, 1);
    }
  }
}
