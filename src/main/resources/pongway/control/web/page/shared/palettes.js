import { call } from "./api.js";
import { announce, onChange } from "./state.js";

/** @typedef {{name: string, scheme: string, width: number, height: number, rgb: string,
 *   alive: string, staying_alive: string, coming_alive: string, dying: string, staying_dead: string,
 *   old: string, three_neighbours: string, crowded: string, resting: string, ramp: string[]}} Look */

/** @type {Look[]} */
let known = [];

/** Every look, with its colours and its picture. */
export function looks() {
  return known;
}

/** @param {string} name */
export function lookNamed(name) {
  return known.find((look) => look.name === name);
}

export function mountPalettes() {
  onChange(
    (state) => state.revisions.looks,
    async () => {
      known = await call("GET", "looks");
      announce();
    },
  );
}
