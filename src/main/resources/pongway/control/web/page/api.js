/**
 * @typedef {Record<string, string | number | boolean | string[] | null>} Settings
 * @typedef {{seed: string, generation: number, halfway: boolean, board: string[], start?: string[],
 *   rule?: string, paused: boolean, lit: boolean, milliamps: number, saved: boolean,
 *   settings: Settings}} State
 * @typedef {{kind: string, settles_at?: number, period?: number}} Fate
 * @typedef {{name: string, rule: string, board: string[], plays: {fate: Fate}, comment?: string}} Seed
 */

/** Announces each fresh state as a "state" event. */
const states = new EventTarget();
let asked = 0;
let announced = 0;

/** An address beside the page, without any password that the page's own address holds.
 * @param {string} route */
export function address(route) {
  return new URL(`api/${route}`, location.origin + location.pathname);
}

/** Calls the API. Rejects with a message that is fit to show.
 * @template T
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<T>} */
export async function call(method, route, body) {
  const reply = await fetch(address(route), {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(route === "state" ? 3000 : 60000),
  }).catch(() => Promise.reject(new Error("The wall is unreachable.")));
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.error);
  return answer;
}

/** Calls a route that answers with the state, and announces that unless a later one came first.
 * @param {string} method
 * @param {string} route
 * @param {object} [body] */
export async function update(method, route, body) {
  const turn = ++asked;
  const detail = await call(method, route, body);
  if (turn > announced) {
    announced = turn;
    states.dispatchEvent(new CustomEvent("state", { detail }));
  }
}

/** @param {(state: State) => void} listener */
export function onState(listener) {
  states.addEventListener("state", (event) =>
    listener(/** @type {CustomEvent<State>} */ (event).detail),
  );
}

/** Plays a seed or a drawing, on a wall that may be paused.
 * @param {{seed: string} | {text: string}} what */
export async function play(what) {
  await update("POST", "commands/play", what);
  await update("POST", "commands/resume");
}

/** @param {Fate} fate */
export function describe({ kind, settles_at: start, period }) {
  const after = start ? ` after ${start} generation${start === 1 ? "" : "s"}` : "";
  if (kind === "empty") return start ? `Dies out${after}` : "Empty";
  if (kind === "still") return `Still${after}`;
  if (kind === "oscillator") return `Period ${period}${after}`;
  if (kind === "spaceship") return `Travels, period ${period}${after}`;
  return "Still going as far as we looked";
}
