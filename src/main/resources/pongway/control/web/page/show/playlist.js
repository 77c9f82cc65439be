import { call, explain } from "../shared/api.js";
import { byId, keepTiles, make } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { play } from "../shared/play.js";
import { change, ownSetting } from "../shared/settings.js";
import { announce, isSame, onChange, onState, world } from "../shared/state.js";
import { button, onUse } from "../shared/taps.js";
import { cueForm, fillCueForm, mountCueForm } from "./cueform.js";
import { asCue, find, seedTitle } from "./cues.js";
import { rules } from "./rules.js";
import { editList, keyOf, listOf, select, selected, titleOf } from "./selected.js";

/** @import { Cue, Entry, State } from "../shared/api.js" */
/** @import { Spot } from "./cues.js" */
/** @typedef {{index: number, seed: string, about: string, error: string, isLast: boolean,
 *   isPlaying: boolean, isOpen: boolean}} Row */

const list = byId("playlist", HTMLElement);
const shuffle = byId("show-shuffle", HTMLInputElement);
const soup = byId("soup", HTMLSelectElement);
/** The playlist as its rows show it. @type {{show: string, entries: Entry[]}} */
let shown = { show: "", entries: [] };
/** The entry whose form is open. @type {Spot | undefined} */
let opened;
/** Why each entry can't play, by its JSON. @type {Map<string, string>} */
let errors = new Map();

/** Adds a seed to the playlist of the selected show.
 * @param {string} name */
export async function addToPlaylist(name) {
  const [show, seed] = [selected(), seedTitle(name)];
  let isFirst = false;
  select(show);
  await editList(`Added ${seed} to ${titleOf(show)}.`, "playlist", (now) => {
    isFirst = !now.length;
    return [...now, name];
  });
  if (isFirst) say(`${titleOf(show)} now plays only ${seed}.`);
}

/** @param {Row} row */
function remove({ index, seed }) {
  const spot = { ...shown, index };
  return editList(`Removed ${seedTitle(seed)}.`, "playlist", (now) =>
    now.filter((_, n) => n !== find(spot, now)),
  );
}

/** @param {Row} row
 * @param {-1 | 1} step */
async function move({ index, seed }, step) {
  const spot = { ...shown, index };
  const { top } = list.children[index].getBoundingClientRect();
  let to = index;
  await editList(`Moved ${seedTitle(seed)}.`, "playlist", (now) => {
    const at = find(spot, now);
    const rest = now.filter((_, n) => n !== at);
    to = Math.min(rest.length, Math.max(0, at + step));
    return [...rest.slice(0, to), now[at], ...rest.slice(to)];
  });
  // The entry stays under the finger, and the keyboard's focus goes with it.
  scrollBy(0, list.children[to].getBoundingClientRect().top - top);
  const [name, up, down] = list.children[to].querySelectorAll("button");
  const arrow = step < 0 ? up : down;
  (arrow.disabled ? name : arrow).focus({ preventScroll: true });
}

/** @param {Cue} cue */
function describe({ look, generations, generation_ms: ms, rule, fade, edges }) {
  const ruleName = rules().find((each) => each.rule === rule)?.name ?? rule;
  const parts = [look, generations && `${generations} generations`, ruleName];
  return [...parts, ms && `${ms / 1000} s`, fade, edges].filter(Boolean).join(" · ");
}

const showRows = keepTiles("playlist", (/** @type {() => Row} */ row) => {
  const [title, details] = [make("span", { className: "clip" }), make("small", {})];
  const name = make("button", { className: "cue" }, title, details);
  name.onclick = () => {
    opened = row().isOpen ? undefined : { ...shown, index: row().index };
    announce();
  };
  const up = button("↑", () => move(row(), -1));
  const down = button("↓", () => move(row(), 1));
  const cross = button("×", () => remove(row()));
  up.dataset.repeats = down.dataset.repeats = "";
  const line = make("div", { className: "inline" }, name, up, down, cross);
  return {
    parts: [line],
    fill({ index, seed, about, error, isLast, isPlaying, isOpen }) {
      title.textContent = seedTitle(seed);
      details.textContent = error || about || "Look, length, rule…";
      details.className = error ? "clip error" : "clip quiet";
      line.ariaCurrent = String(isPlaying);
      name.ariaExpanded = String(isOpen);
      up.ariaLabel = `Move ${seed} up`;
      down.ariaLabel = `Move ${seed} down`;
      cross.ariaLabel = `Remove ${seed}`;
      up.disabled = index === 0;
      down.disabled = isLast;
    },
  };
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
  return errors.get(JSON.stringify(entry)) ?? "";
}

/** @param {State} state */
function showPlaylist(state) {
  const show = selected();
  /** @type {Entry[]} */
  const entries = listOf("playlist");
  shown = { show, entries };
  opened = stillOpened();
  showRows(
    entries.map((entry, index) => ({
      index,
      seed: asCue(entry).seed,
      about: describe(asCue(entry)),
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
  shuffle.checked = ownSetting(keyOf("shuffle")) ?? ownSetting("show.shuffle") ?? !entries.length;
}

/** Asks the wall which entries can't play. */
async function check() {
  const { show, entries } = shown;
  /** @type {(import("../shared/api.js").BadSeed | {name: string, error?: undefined})[]} */
  const checked = await call("GET", `playlist${show && `?show=${encodeURIComponent(show)}`}`);
  if (!isSame(shown, { show, entries })) return;
  if (entries.some((entry, n) => asCue(entry).seed !== checked[n]?.name))
    throw new Error("The playlist has changed meanwhile.");
  errors = new Map(
    checked.map((each, n) => [
      JSON.stringify(entries[n]),
      each.error === undefined ? "" : `Can't play. ${explain(each)}`,
    ]),
  );
  announce();
}

export function mountPlaylist() {
  onState(showPlaylist);
  onChange((state) => [shown, state.revisions.seeds, world(state)], check);
  onUse(shuffle, () => change({ [keyOf("shuffle")]: shuffle.checked }));
  onUse("add-soup", () => addToPlaylist(soup.value));
  onUse("play-soup", () => play({ seed: soup.value }));
  mountCueForm();
}
