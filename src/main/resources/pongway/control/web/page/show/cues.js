/** @import { Cue, Entry } from "../shared/api.js" */
/** Where the owner saw an entry: the playlist as it was on the screen, and a place in it.
 * @typedef {{show: string, entries: Entry[], index: number}} Spot */

/** @param {Entry} entry */
export function asCue(entry) {
  return typeof entry === "string" ? { seed: entry } : entry;
}

/** A seed's name, with a soup's in words: "Mirror soup 42" for soup:mirror:42.
 * @param {string} seed */
export function seedTitle(seed) {
  const soup = seed.toLowerCase().match(/^soup(?::([a-z])([a-z]+))?(?::(\d+))?$/);
  if (!soup) return seed.replace(/^clock:(12|24)$/i, "$1-hour clock");
  const [, initial = "p", rest = "lain", number = ""] = soup;
  return `${initial.toUpperCase()}${rest} soup ${number}`.trim();
}

/** Finds an entry again in a playlist that another phone may have changed. It never guesses.
 * @param {Spot} spot
 * @param {Entry[]} now */
export function find({ entries, index }, now) {
  const { seed } = asCue(entries[index]);
  /** @param {Entry[]} list */
  const places = (list) => list.flatMap((entry, n) => (asCue(entry).seed === seed ? [n] : []));
  const [before, after] = [places(entries), places(now)];
  if (after.length < before.length)
    throw new Error(`${seedTitle(seed)} has been removed meanwhile.`);
  return after[before.indexOf(index)];
}

/** A playlist in which one cue has other fields.
 * @param {Spot} spot
 * @param {Entry[]} now
 * @param {Partial<Cue>} fields undefined for one to remove */
export function amended(spot, now, fields) {
  const at = find(spot, now);
  const cue = JSON.parse(JSON.stringify({ ...asCue(now[at]), ...fields }));
  return now.map((entry, n) => (n !== at ? entry : Object.keys(cue).length > 1 ? cue : cue.seed));
}
