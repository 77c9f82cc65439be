/** @typedef {[number, number]} Cell */
/** @typedef {{width: number, height: number}} Size */

/** Unturned, the glider goes down and to the right, and the spaceship goes right.
 * @type {Record<string, string[]>} */
export const STAMPS = {
  Glider: [".O.", "..O", "OOO"],
  Spaceship: ["O..O.", "....O", "O...O", ".OOOO"],
  "R-pentomino": [".OO", "OO.", ".O."],
};

/** @param {string[]} rows
 * @param {number} turns how many quarter turns, clockwise
 * @returns {string[]} */
export function turned(rows, turns) {
  if (!turns) return rows;
  const upwards = [...rows].reverse();
  const once = [...rows[0]].map((_, x) => upwards.map((row) => row[x]).join(""));
  return turned(once, turns - 1);
}

/** @param {string[]} rows
 * @returns {Cell[]} */
export function liveCells(rows) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "O" ? [/** @type {Cell} */ ([x, y])] : [])),
  );
}

/** A stamp's cells around a centre. It is moved in from an edge, and wraps on a smaller wall.
 * @param {string[]} rows
 * @param {Cell} centre
 * @param {Size} size
 * @returns {Cell[]} */
export function placed(rows, [centreX, centreY], { width, height }) {
  /** @type {(centre: number, length: number, room: number) => number} */
  const start = (centre, length, room) =>
    Math.max(0, Math.min(centre - Math.floor(length / 2), room - length));
  const left = start(centreX, rows[0].length, width);
  const top = start(centreY, rows.length, height);
  return liveCells(rows).map(([x, y]) => [(left + x) % width, (top + y) % height]);
}
