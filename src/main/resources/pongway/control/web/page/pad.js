import { drawRows } from "./balls.js";
import { Finger } from "./touch.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A board that is painted with a finger, a mouse or the keyboard. A finger that goes up or down scrolls. */
export class Pad {
  /** Rows of . and O. */
  #rows = ["."];
  #x = 0;
  #y = 0;
  /** What the stroke under way paints, if one is. */
  #ink = "";
  #keyboard = false;
  #canvas;
  #onStroke;
  #onEdit;

  /** @param {HTMLCanvasElement} canvas
   * @param {() => void} onStroke told before each stroke
   * @param {(rows: string[]) => void} onEdit */
  constructor(canvas, onStroke, onEdit) {
    this.#canvas = canvas;
    this.#onStroke = onStroke;
    this.#onEdit = onEdit;
    const finger = new Finger(canvas, (was) => was === "resting" && this.#toggle());
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#keyboard = false;
      this.#ink = "";
      this.#moveTo(...this.#cellAt(event));
      if (finger.doing === "away") this.#toggle();
    };
    canvas.onpointermove = (event) => {
      if (finger.doing === "sliding" && !this.#ink) this.#toggle();
      if (this.#ink && canvas.hasPointerCapture(event.pointerId))
        this.#strokeTo(...this.#cellAt(event));
    };
    canvas.onkeydown = (event) => this.#press(event);
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(canvas);
  }

  /** A locked pad takes no strokes. */
  get locked() {
    return this.#canvas.classList.contains("locked");
  }

  set locked(locked) {
    this.#canvas.classList.toggle("locked", locked);
  }

  /** @param {string[]} rows */
  load(rows) {
    this.#rows = [...rows];
    this.#canvas.style.setProperty("--shape", String((rows[0].length + 0.5) / (rows.length + 0.5)));
    this.#moveTo(this.#x, this.#y);
    this.#draw();
  }

  #draw() {
    const pen = drawRows(this.#canvas, this.#rows);
    if (this.#keyboard) {
      pen.strokeStyle = "#38c4ff";
      pen.lineWidth = 0.08;
      pen.strokeRect(this.#x - 0.5, this.#y - 0.5, 1, 1);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = MOVES[event.key];
    if (!move && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    this.#keyboard = true;
    if (move) {
      this.#moveTo(this.#x + move[0], this.#y + move[1]);
      this.#draw();
    } else {
      this.#toggle();
    }
  }

  /** @param {PointerEvent} event
   * @returns {[number, number]} */
  #cellAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    const side = box.width / (this.#rows[0].length + 0.5);
    return [(event.clientX - box.left) / side - 0.75, (event.clientY - box.top) / side - 0.75];
  }

  /** @param {number} x
   * @param {number} y */
  #moveTo(x, y) {
    this.#x = Math.max(0, Math.min(this.#rows[0].length - 1, Math.round(x)));
    this.#y = Math.max(0, Math.min(this.#rows.length - 1, Math.round(y)));
  }

  /** A stroke paints what its first cell became: so it draws from a dead cell, and erases from a live one. */
  #toggle() {
    if (this.locked) return;
    this.#onStroke();
    this.#ink = this.#rows[this.#y][this.#x] === "O" ? "." : "O";
    this.#strokeTo(this.#x, this.#y);
  }

  /** Paints every cell on the way, since a quick finger skips some.
   * @param {number} x
   * @param {number} y */
  #strokeTo(x, y) {
    const [fromX, fromY, before] = [this.#x, this.#y, this.#rows.join()];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x - fromX), Math.abs(y - fromY))));
    for (let step = 1; step <= steps; step++) {
      this.#moveTo(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps);
      const row = this.#rows[this.#y];
      this.#rows[this.#y] = row.slice(0, this.#x) + this.#ink + row.slice(this.#x + 1);
    }
    if (this.#rows.join() !== before) this.#onEdit([...this.#rows]);
  }
}
