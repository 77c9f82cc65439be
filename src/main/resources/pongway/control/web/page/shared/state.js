import { call } from "./api.js";

/** @import { Settings, State } from "./api.js" */

/** @type {((state: State) => void)[]} */
const listeners = [];
/** @type {State | undefined} */
let newest;
let asked = 0;
let answered = 0;

/** Whether two values hold the same. @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What the wall last said. */
export function latest() {
  return newest;
}

/** Hears each state, and the same one again whenever the page has more to show.
 * @param {(state: State) => void} listener */
export function onState(listener) {
  listeners.push(listener);
}

/** Hears a state only when some part of it has changed. A listener that fails is tried again.
 * @param {(state: State) => unknown} part
 * @param {(state: State) => unknown} listener */
export function onChange(part, listener) {
  let last = "";
  onState(async (state) => {
    const now = JSON.stringify([part(state)]);
    if (now === last) return;
    last = now;
    try {
      await listener(state);
    } catch {
      last = "";
    }
  });
}

/** What a seed's place and fate depend on.
 * @param {State} state */
export function world({ settings }) {
  return Object.entries(settings).filter(([key]) => key.startsWith("board."));
}

/** The settings with those of the named show on top.
 * @param {State} state
 * @returns {Settings} */
export function inForce({ settings, in_force }) {
  return { ...settings, ...in_force };
}

export function announce() {
  if (newest) for (const listener of listeners) listener(newest);
}

/** Calls a route that answers with the state, and announces that unless a later one came first.
 * @param {string} method
 * @param {string} route
 * @param {object} [body] */
export async function update(method, route, body) {
  const turn = ++asked;
  /** @type {State} */
  const state = await call(method, route, body);
  // A poll that overtook a change knows nothing of it.
  if (turn > answered || body) {
    answered = body ? asked : turn;
    newest = state;
    announce();
  }
  return state;
}

/** @param {string} name such as "next"
 * @param {object} [body] */
export function command(name, body) {
  return update("POST", `commands/${name}`, body);
}

/** Why the wall is dark, or "" if it is lit.
 * @param {State} state */
export function darkness(state) {
  const settings = inForce(state);
  if (!state.dark) return "";
  if (state.dark === "off") return "The wall is switched off";
  if (state.dark === "night")
    return `The wall is dark for the night, until ${settings["night.to"]}`;
  const isBroken = settings["light.brightness"] && state.problems.length;
  return `The wall is dark${isBroken ? " until the config is mended" : ": the brightness is 0"}`;
}
