import { call } from "./api.js";

/** @typedef {import("./api.js").State} State */
/** @typedef {import("./api.js").Settings} Settings */

/** @type {((state: State) => void)[]} */
const listeners = [];
/** @type {State | undefined} */
let latest;
let asked = 0;
let answered = 0;

/** Changes on their way, and those that wait for them. A slider makes many, and only the last is sent.
 * @type {Settings} */
let sending = {};
/** @type {Settings} */
let waiting = {};

/** Hears each state, with the owner's changes in it before the wall has answered them.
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

/** Hears that the wall answers again, after it could not be reached.
 * @param {() => void} listener */
export function onReconnect(listener) {
  addEventListener("reconnect", listener);
}

export function announce() {
  if (!latest) return;
  const changes = Object.entries({ ...sending, ...waiting }).filter(([, value]) => value !== null);
  const state = { ...latest, settings: { ...latest.settings }, in_force: { ...latest.in_force } };
  for (const [key, value] of changes)
    state[key in state.in_force ? "in_force" : "settings"][key] = value;
  for (const listener of listeners) listener(state);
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
    latest = state;
    announce();
  }
}

/** @param {Settings} changes */
export async function change(changes) {
  Object.assign(waiting, changes);
  announce();
  if (Object.keys(sending).length) return;
  let failure;
  while (Object.keys(waiting).length) {
    [sending, waiting] = [waiting, {}];
    await update("PATCH", "settings", sending).catch((error) => {
      failure = error;
    });
    sending = {};
  }
  announce();
  if (failure) throw failure;
}

/** Plays a seed or a drawing, on a wall that may be paused.
 * @param {{seed: string} | {text: string}} what */
export async function play(what) {
  await update("POST", "commands/play", what);
  await update("POST", "commands/resume");
}
