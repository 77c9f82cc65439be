import { call } from "./api.js";
import { announce, onChange } from "./state.js";

/** @typedef {{name: string, scheme: string, width: number, height: number, rgb: string,
 *   alive: string, staying_alive: string, coming_alive: string, dying: string, staying_dead: string,
 *   old: string, three_neighbours: string, crowded: string, resting: string, ramp: string[]}} Look */

/** @type {Look[]} */
let known = [];

/** Every look. It is the same array for as long as none changes. */
export function looks() {
  return known;
}

/** @param {string} name */
export function lookNamed(name) {
  return known.find((look) => look.name === name);
}

/** @param {string} name */
export function liveColour(name) {
  return lookNamed(name)?.alive ?? "#ffc46b";
}

onChange(
  (state) => state.revisions.looks,
  async () => {
    known = await call("GET", "looks");
    announce();
  },
);
