import { drawRows } from "./balls.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A board that is painted with a finger, a mouse or the keyboard. */
export class Pad {
  /** Rows of . and O. */
  rows = ["."];
  #x = 0;
  #y = 0;
  #ink = "O";
  #canvas;
  #onEdit;

  /** @param {HTMLCanvasElement} canvas
   * @param {() => void} onEdit */
  constructor(canvas, onEdit) {
    this.#canvas = canvas;
    this.#onEdit = onEdit;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#moveTo(...this.#cellAt(event));
      this.#toggle();
    };
    canvas.onpointermove = (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) this.#strokeTo(...this.#cellAt(event));
    };
    canvas.onkeydown = (event) => this.#press(event);
    canvas.onfocus = canvas.onblur = () => this.draw();
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(canvas);
  }

  /** @param {string[]} rows */
  load(rows) {
    this.rows = [...rows];
    this.#moveTo(this.#x, this.#y);
    this.draw();
  }

  draw() {
    const pen = drawRows(this.#canvas, this.rows);
    if (this.#canvas.matches(":focus-visible")) {
      pen.strokeStyle = "#38c4ff";
      pen.lineWidth = 0.08;
      pen.strokeRect(this.#x - 0.5, this.#y - 0.5, 1, 1);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = MOVES[event.key];
    if (move) {
      this.#moveTo(this.#x + move[0], this.#y + move[1]);
      this.draw();
    } else if (event.key === " " || event.key === "Enter") {
      this.#toggle();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {PointerEvent} event
   * @returns {[number, number]} */
  #cellAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    const side = box.width / (this.rows[0].length + 0.5);
    return [(event.clientX - box.left) / side - 0.75, (event.clientY - box.top) / side - 0.75];
  }

  /** @param {number} x
   * @param {number} y */
  #moveTo(x, y) {
    this.#x = Math.max(0, Math.min(this.rows[0].length - 1, Math.round(x)));
    this.#y = Math.max(0, Math.min(this.rows.length - 1, Math.round(y)));
  }

  /** A stroke paints what its first cell became: so it draws from a dead cell, and erases from a live one. */
  #toggle() {
    this.#ink = this.rows[this.#y][this.#x] === "O" ? "." : "O";
    this.#strokeTo(this.#x, this.#y);
  }

  /** Paints every cell on the way, since a quick finger skips some.
   * @param {number} x
   * @param {number} y */
  #strokeTo(x, y) {
    const [fromX, fromY, before] = [this.#x, this.#y, this.rows.join()];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x - fromX), Math.abs(y - fromY))));
    for (let step = 1; step <= steps; step++) {
      this.#moveTo(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps);
      const row = this.rows[this.#y];
      this.rows[this.#y] = row.slice(0, this.#x) + this.#ink + row.slice(this.#x + 1);
    }
    if (this.rows.join() !== before) {
      this.draw();
      this.#onEdit();
    }
  }
}
