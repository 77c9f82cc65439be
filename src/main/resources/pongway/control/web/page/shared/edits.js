import { address, call, Refusal } from "./api.js";
import { toast } from "./dom.js";
import { announce, onChange, onState, update } from "./state.js";

/** @typedef {Record<string, unknown>} Changes */
/** A setting's value, or null. "shows" gives the shows' names.
 * @typedef {(key: string) => any} Read */
/** Works out changes from the settings that it reads. It may be run more than once.
 * @typedef {(read: Read) => Changes} Plan */

const TRIES = 8;

/** @type {Changes} */
let known = {};
/** @type {string[]} */
let written = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {Read} */
export function setting(key) {
  return known[key] ?? null;
}

/** Whether the owner has set an ordinary key, even to its default.
 * @param {string} key */
export function isWritten(key) {
  return written.includes(key);
}

export async function readWritten() {
  written = await call("GET", "written");
  announce();
}

/** A plan's changes, on condition that what it read is still so.
 * @param {Plan} plan */
function request(plan) {
  /** @type {Changes} */
  const seen = {};
  const set = plan((key) => {
    seen[key] = setting(key);
    return seen[key];
  });
  return { if: seen, set };
}

/** Carries out a plan after those before it. If another phone came first, it plans again.
 * @param {Plan} plan */
export function edit(plan) {
  const done = queue.then(async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await update("POST", "edit", request(plan));
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 412) || tries === TRIES) throw error;
        await update("GET", "state");
      }
    }
  });
  queue = done.catch(announce);
  return done;
}

/** Sends a plan from a page that is closing.
 * @param {Plan} plan */
export function editOnLeaving(plan) {
  fetch(address("edit"), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request(plan)),
    keepalive: true,
  });
}

/** Unsets keys, and offers to put back those that nobody has set again since.
 * @param {string[]} keys
 * @param {string} message */
export async function reset(keys, message) {
  await queue;
  await readWritten();
  /** @type {[string, unknown][]} */
  let before = [];
  /** @param {string} key
   * @param {Read} read */
  const isSet = (key, read) => read(key) !== null && (key.startsWith("shows.") || isWritten(key));
  await edit((read) => {
    before = keys.filter((key) => isSet(key, read)).map((key) => [key, read(key)]);
    return Object.fromEntries(before.map(([key]) => [key, null]));
  });
  // A second tap finds nothing to reset, and must not take the first one's Undo away.
  if (!before.length) return;
  const undo = async () => {
    await readWritten();
    await edit((read) => Object.fromEntries(before.filter(([key]) => !isSet(key, read))));
    await readWritten();
  };
  toast(message, { label: "Undo", run: undo });
  await readWritten();
}

onState(({ settings, shows }) => {
  known = { ...settings, shows };
});

onChange(
  ({ settings }) =>
    Object.entries(settings).filter(([key]) => /^(board\.rule|show\.(rules|shuffle))/.test(key)),
  readWritten,
);
