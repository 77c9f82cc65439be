import { report } from "./messages.js";

/** @typedef {{cells: import("./stamps.js").Cell[], alive: boolean}} Touch */

/** The wall takes up to 256 cells in a touch, and 20 touches a second from a guest. */
const MAX_CELLS = 256;
const GAP_MS = 70;

/** Sends touches one at a time. Cells that come meanwhile go together in the next one.
 * @param {(touch: Touch) => Promise<unknown>} send rejects with a message that is fit to show
 * @returns {(touch: Touch) => Promise<void>} */
export function queueTouches(send) {
  /** @type {Touch[]} */
  const waiting = [];
  let sending = false;

  return async ({ cells, alive }) => {
    for (const cell of cells) {
      const last = waiting[waiting.length - 1];
      if (last?.alive === alive && last.cells.length < MAX_CELLS) last.cells.push(cell);
      else waiting.push({ cells: [cell], alive });
    }
    if (sending) return;
    sending = true;
    for (let touch = waiting.shift(); touch; touch = waiting.shift()) {
      const gap = new Promise((resolve) => setTimeout(resolve, GAP_MS));
      await send(touch).catch((error) => {
        waiting.length = 0;
        report(error);
      });
      await gap;
    }
    sending = false;
  };
}
