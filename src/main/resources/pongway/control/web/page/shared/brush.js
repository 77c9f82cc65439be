import { positionOn } from "./balls.js";
import { placed } from "./stamps.js";
import { offerTools } from "./stamptools.js";
import { ROLL } from "./taps.js";
import { queueTouches } from "./touchqueue.js";

/** @import { Cell, Size } from "./stamps.js" */

/** The cells after one, up to another, so that a quick drag leaves no gaps.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]} */
function line([fromX, fromY], [toX, toY]) {
  const length = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  return Array.from({ length }, (_, n) => [
    Math.round(fromX + ((toX - fromX) * (n + 1)) / length),
    Math.round(fromY + ((toY - fromY) * (n + 1)) / length),
  ]);
}

/** Lets one finger, or a mouse, draw, erase and stamp on a picture of the wall.
 * @param {HTMLCanvasElement} canvas
 * @param {() => Size | undefined} wallSize
 * @param {(touch: import("./touchqueue.js").Touch) => Promise<unknown>} send */
export function makeTouchable(canvas, wallSize, send) {
  const tool = offerTools();
  const touch = queueTouches(send);
  /** @type {{start: PointerEvent, size: Size, last?: Cell} | undefined} */
  let stroke;

  /** @type {(cell: Cell, size: Size) => boolean} */
  const isOnWall = ([x, y], { width, height }) => x >= 0 && y >= 0 && x < width && y < height;

  /** @param {PointerEvent} event */
  function drawTo(event) {
    if (!stroke) return;
    const { start, size, last } = stroke;
    const from = last ?? positionOn(canvas, size, start);
    stroke.last = positionOn(canvas, size, event);
    const cells = [...(last ? [] : [from]), ...line(from, stroke.last)];
    touch({ cells: cells.filter((cell) => isOnWall(cell, size)), alive: tool().alive });
  }

  // A second finger, wherever it lands, ends the stroke.
  addEventListener("pointerdown", (event) => {
    const size = wallSize();
    const begins = event.target === canvas && event.isPrimary && event.button === 0;
    stroke = begins && size ? { start: event, size } : undefined;
    if (stroke) canvas.setPointerCapture(event.pointerId);
  });

  canvas.onpointermove = (event) => {
    if (event.pointerId !== stroke?.start.pointerId || tool().stamp) return;
    const { clientX, clientY } = stroke.start;
    const moved = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (stroke.last || moved > ROLL) drawTo(event);
  };

  canvas.onpointerup = (event) => {
    if (event.pointerId !== stroke?.start.pointerId) return;
    const { start, size, last } = stroke;
    const { stamp } = tool();
    const centre = positionOn(canvas, size, event);
    if (!stamp) drawTo(last ? event : start);
    else if (isOnWall(centre, size)) touch({ cells: placed(stamp, centre, size), alive: true });
    stroke = undefined;
  };

  canvas.onpointercancel = () => {
    stroke = undefined;
  };
}
