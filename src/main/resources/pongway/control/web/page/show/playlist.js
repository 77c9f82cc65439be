import { call, plain } from "../shared/api.js";
import { attempt, button, byId, make, toast } from "../shared/dom.js";
import { edit, isWritten, setting } from "../shared/edits.js";
import { announce, onChange, onState, play, world } from "../shared/state.js";
import { keepTiles } from "../shared/tiles.js";
import { cueForm, fillCueForm } from "./cueform.js";
import { asCue, find, seedTitle } from "./cues.js";
import { rules } from "./rules.js";
import { keyOf, listOf, listPlan, selected } from "./selected.js";
import "./show.js";

/** @typedef {import("../shared/api.js").Entry} Entry */
/** @typedef {import("./cues.js").Spot} Spot */
/** @typedef {{index: number, seed: string, details: string, error: string, isLast: boolean,
 *   isPlaying: boolean, isOpen: boolean}} Row */

/** After a row has gone or moved, a second tap this soon would land on another. */
const DOUBLE_TAP_MS = 500;

const list = byId("playlist", HTMLElement);
const shuffle = byId("show-shuffle", HTMLInputElement);
const soup = byId("soup", HTMLSelectElement);
/** The playlist as its rows show it. @type {{show: string, entries: Entry[]}} */
let shown = { show: "", entries: [] };
/** The entry whose form is open. @type {Spot | undefined} */
let opened;
/** Why each entry can't play, by its JSON. @type {Map<string, string | undefined>} */
let errors = new Map();
let lockedUntil = 0;

/** Adds a seed to the playlist of the selected show.
 * @param {string} name */
export async function addToPlaylist(name) {
  const show = selected();
  await edit(listPlan(show, "playlist", (now) => [...now, name]));
  const ordinary = setting("shows").length ? "the Everyday playlist" : "the playlist";
  toast(`Added ${seedTitle(name)} to ${show ? `the playlist of ${show}` : ordinary}.`);
}

/** The shows whose own playlists have a seed, with "" for the ordinary one.
 * @param {string} name
 * @returns {string[]} */
export function playlistsUsing(name) {
  /** @param {Entry} entry */
  const isIt = (entry) => {
    const seed = asCue(entry).seed.toLowerCase();
    return [seed, seed.replace(/\.[^.]+$/, "")].includes(name.toLowerCase());
  };
  return ["", ...(setting("shows") ?? [])].filter((show) =>
    setting(keyOf(show, "playlist"))?.some(isIt),
  );
}

/** Takes an entry out, and lets a function put it back or not. Ignores a double tap.
 * @param {number} index
 * @param {(rest: Entry[], at: number, entry: Entry) => void} place
 * @returns {Promise<boolean>} whether it was done */
async function takeOut(index, place) {
  if (performance.now() < lockedUntil) return false;
  lockedUntil = Number.POSITIVE_INFINITY;
  const spot = { ...shown, index };
  const tappedAt = performance.now();
  opened = undefined;
  await edit(
    listPlan(spot.show, "playlist", (now) => {
      const at = find(spot, now);
      const rest = now.filter((_, n) => n !== at);
      place(rest, at, now[at]);
      return rest;
    }),
  ).finally(() => {
    lockedUntil = tappedAt + DOUBLE_TAP_MS;
  });
  return true;
}

/** @param {number} index
 * @param {-1 | 1} step */
async function move(index, step) {
  let to = index;
  await takeOut(index, (rest, at, entry) => {
    to = Math.max(0, at + step);
    rest.splice(to, 0, entry);
  });
  // The keyboard's focus goes with the entry.
  const buttons = list.children[to]?.querySelectorAll("button") ?? [];
  [buttons[step < 0 ? 1 : 2], buttons[0]]
    .find((each) => each && !each.disabled)
    ?.focus({ preventScroll: true });
}

/** @param {number} index */
async function remove(index) {
  const { show, entries } = shown;
  let removed = { at: index, entry: entries[index] };
  const isDone = await takeOut(index, (_, at, entry) => {
    removed = { at, entry };
  });
  if (!isDone) return;
  const { at, entry } = removed;
  const undo = listPlan(show, "playlist", (now) => [...now.slice(0, at), entry, ...now.slice(at)]);
  toast(`Removed ${seedTitle(asCue(entry).seed)}.`, { label: "Undo", run: () => edit(undo) });
}

/** @param {import("../shared/api.js").Cue} cue */
function describe({ look, generations, generation_ms: ms, rule, fade, edges }) {
  const ruleName = rules().find((each) => each.rule === rule)?.name ?? rule;
  const parts = [look, generations && `${generations} generations`, ruleName];
  return [...parts, ms && `${ms / 1000} s`, fade, edges].filter(Boolean).join(" · ");
}

const showRows = keepTiles(list, () => {
  let index = 0;
  const [title, details] = [make("span", {}), make("small", {})];
  const name = make("button", { className: "cue" }, title, details);
  name.onclick = () => {
    opened = opened?.index === index ? undefined : { ...shown, index };
    announce();
  };
  const up = button("", "↑", () => move(index, -1));
  const down = button("", "↓", () => move(index, 1));
  const cross = button("", "×", () => remove(index));
  const element = make("li", {}, make("div", { className: "inline" }, name, up, down, cross));
  /** @param {Row} row */
  const fill = (row) => {
    index = row.index;
    title.textContent = seedTitle(row.seed);
    details.textContent = row.error || row.details || "Look, length, rule…";
    details.className = row.error ? "error" : "quiet";
    element.setAttribute("aria-current", String(row.isPlaying));
    name.setAttribute("aria-expanded", String(row.isOpen));
    up.setAttribute("aria-label", `Move ${row.seed} up`);
    down.setAttribute("aria-label", `Move ${row.seed} down`);
    cross.setAttribute("aria-label", `Remove ${row.seed}`);
    up.disabled = index === 0;
    down.disabled = row.isLast;
  };
  return { element, fill };
});

/** The open entry's place in the playlist as it is now, if it is still there. */
function stillOpened() {
  try {
    return opened?.show === shown.show
      ? { ...shown, index: find(opened, shown.entries) }
      : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Entry} entry */
function errorOf(entry) {
  const error = errors.get(JSON.stringify(entry));
  return error ? `Can't play. ${plain(error)}` : "";
}

onState((state) => {
  const show = selected();
  /** @type {Entry[]} */
  const entries = listOf(show, "playlist");
  shown = { show, entries };
  opened = stillOpened();
  showRows(
    entries.map((entry, index) => ({
      index,
      seed: asCue(entry).seed,
      details: describe(asCue(entry)),
      error: errorOf(entry),
      isLast: index === entries.length - 1,
      isPlaying: show === (state.show ?? "") && index === state.place,
      isOpen: index === opened?.index,
    })),
  );
  if (opened) {
    const row = list.children[opened.index];
    if (cueForm.parentNode !== row) row.append(cueForm);
    fillCueForm(opened, errorOf(entries[opened.index]));
  } else {
    cueForm.remove();
  }
  byId("whole-folder", HTMLElement).hidden = entries.length > 0;
  const usual = isWritten("show.shuffle") ? setting("show.shuffle") : !entries.length;
  shuffle.checked = setting(keyOf(show, "shuffle")) ?? usual;
});

onChange(
  (state) => [shown, state.revisions.seeds, world(state)],
  async () => {
    const { show, entries } = shown;
    /** @type {{name: string, error?: string}[]} */
    const checked = await call("GET", `playlist${show && `?show=${encodeURIComponent(show)}`}`);
    if (JSON.stringify(shown) !== JSON.stringify({ show, entries })) return;
    if (entries.some((entry, n) => asCue(entry).seed !== checked[n]?.name))
      throw new Error("The playlist has changed meanwhile.");
    errors = new Map(entries.map((entry, n) => [JSON.stringify(entry), checked[n].error]));
    announce();
  },
);

shuffle.onchange = attempt(() => {
  const [show, wanted] = [selected(), shuffle.checked];
  return edit((read) => ({ [keyOf(show, "shuffle", read)]: wanted }));
});
byId("add-soup", HTMLElement).onclick = attempt(() => addToPlaylist(soup.value));
byId("play-soup", HTMLElement).onclick = attempt(() => play({ seed: soup.value }));
