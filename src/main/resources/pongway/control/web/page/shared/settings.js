import { call, Refusal } from "./api.js";
import { offerUndo } from "./messages.js";
import { announce, isSame, latest, onChange, update } from "./state.js";

/** New values by their keys, with null to unset one. "shows" puts the shows in order.
 * @typedef {Record<string, unknown>} Changes */
/** A setting's value, or null. "shows" gives the shows' names. @typedef {(key: string) => any} Read */
/** Works out changes from the settings that it reads. It may be run more than once.
 * @typedef {(read: Read) => Changes} Plan */

const TRIES = 8;

/** The latest change of each key that the wall has not answered yet. @type {Map<string, Changes>} */
const ahead = new Map();
/** @type {string[]} */
let written = [];
let readingWritten = Promise.resolve();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {Read} */
function onWall(key) {
  return (key === "shows" ? latest()?.shows : latest()?.settings[key]) ?? null;
}

/** A setting as the page shows it, which may be ahead of the wall. @type {Read} */
export function setting(key) {
  return ahead.get(key)?.[key] ?? onWall(key);
}

/** What the owner has set a key to, or null if it is left at its default. A whole show, such as
 * shows.party, gives its fields.
 * @param {string} key
 * @returns {any} */
export function ownSetting(key, read = setting) {
  const [table, show, field] = key.split(".");
  if (table !== "shows" && table !== "looks") return written.includes(key) ? read(key) : null;
  if (field) return read(key);
  if (!read("shows").includes(show)) return null;
  const keys = Object.keys(latest()?.settings ?? {}).filter((each) => each.startsWith(`${key}.`));
  return Object.fromEntries(keys.map((each) => [each.slice(key.length + 1), read(each)]));
}

/** Asks which keys the owner has set, one request at a time so that the last answer is the newest. */
function readWritten() {
  const ask = async () => {
    written = await call("GET", "written");
    announce();
  };
  readingWritten = readingWritten.then(ask, ask);
  return readingWritten;
}

/** Sends a plan's changes, on condition that what it read is still so.
 * @param {Plan} plan */
async function send(plan) {
  await readingWritten.catch(readWritten);
  /** @type {Changes} */
  const seen = {};
  /** @type {Read} */
  const read = (key) => (seen[key] = onWall(key));
  const { shows: order, ...set } = plan(read);
  for (const [table, show, field] of Object.keys(set).map((key) => key.split("."))) {
    // Setting one field would bring a removed show back.
    if (table === "shows" && field && !read("shows").includes(show))
      throw new Error(`${show} has been removed.`);
  }
  if (!order && !Object.keys(set).length) return undefined;
  const state = await update("POST", "edit", { if: seen, set, order });
  readWritten().catch(announce);
  return state;
}

/** Carries out a plan after those before it. If another phone came first, it plans again.
 * @param {Plan} plan */
export function edit(plan) {
  const done = queue.then(async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await send(plan);
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 412) || tries === TRIES) throw error;
        await update("GET", "state");
      }
    }
  });
  queue = done.catch(announce);
  return done;
}

/** Makes changes that show at once. A slider makes many, and those that are overtaken aren't sent.
 * The others give the wall's new state.
 * @param {Changes} changes
 * @param {Plan} [more] what goes with them */
export function change(changes, more) {
  const inDate = () => Object.keys(changes).filter((key) => ahead.get(key) === changes);
  for (const key of Object.keys(changes)) ahead.set(key, changes);
  announce();
  return edit((read) => (inDate().length ? { ...more?.(read), ...changes } : {})).finally(() => {
    for (const key of inDate()) ahead.delete(key);
    announce();
  });
}

/** Offers to put back each value that nobody has changed again since.
 * @param {string} done what to say, such as "Removed party."
 * @param {{key: string, before: unknown, after: unknown}[]} steps
 * @param {Plan} [withUndo] what else Undo must do */
export function offerRevert(done, steps, withUndo) {
  /** @type {Plan} */
  const undo = (read) => {
    const untouched = steps.filter(({ key, after }) => isSame(ownSetting(key, read), after));
    if (!untouched.length) throw new Error("That can't be undone, because it has changed since.");
    return Object.fromEntries(untouched.map(({ key, before }) => [key, before]));
  };
  offerUndo(done, () => edit((read) => ({ ...undo(read), ...withUndo?.(read) })));
}

/** Carries out a plan, and offers to revert what it changed.
 * @param {string} done
 * @param {Plan} plan
 * @param {Plan} [withUndo] */
export async function undoable(done, plan, withUndo) {
  /** @type {Parameters<typeof offerRevert>[1]} */
  let steps = [];
  const state = await edit((read) => {
    const set = plan(read);
    steps = Object.entries(set)
      .map(([key, after]) => ({ key, before: ownSetting(key, read), after }))
      .filter(({ before, after }) => !isSame(before, after));
    return set;
  });
  // The wall may spell a value in its own way.
  for (const step of steps) if (step.after !== null) step.after = state?.settings[step.key];
  if (steps.length) offerRevert(done, steps, withUndo);
}

/** Unsets keys, with an Undo.
 * @param {string} done
 * @param {string[]} keys */
export function reset(done, ...keys) {
  return undoable(done, () => Object.fromEntries(keys.map((key) => [key, null])));
}

export function mountSettings() {
  onChange((state) => state.settings, readWritten);
}
