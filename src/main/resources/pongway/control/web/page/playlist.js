import { call } from "./api.js";
import { all, attempt, button, byId, make, toast } from "./dom.js";
import { lookNames } from "./looks.js";
import { change, onChange, onState, world } from "./state.js";

/** @typedef {import("./api.js").Entry} Entry */

/** After a row has gone or moved, a second tap this soon would land on another. */
const DOUBLE_TAP_MS = 500;

const list = byId("playlist", HTMLElement);
/** @type {Entry[]} */
let entries = [];
/** Why each seed can't play, if it can't.
 * @type {Map<string, string | undefined>} */
let errors = new Map();
let shiftedAt = Number.NEGATIVE_INFINITY;
/** The list as its rows show it. */
let shown = "";

/** @param {Entry[]} changed */
function save(changed) {
  return change({ "show.playlist": changed });
}

/** @param {string} name */
export async function addToPlaylist(name) {
  toast(`Added ${name} to the playlist.`);
  await save([...entries, name]);
}

/** @type {import("./api.js").Settings} */
let known = {};

/** The shows whose own playlists have a seed, with "" for the ordinary one.
 * @param {string} name */
export function playlistsUsing(name) {
  const wanted = name.toLowerCase();
  /** @param {Entry} entry */
  const isIt = (entry) => {
    const seed = asCue(entry).seed.toLowerCase();
    return seed === wanted || seed.replace(/\.[^.]+$/, "") === wanted;
  };
  return Object.entries(known)
    .filter(([key, value]) => key.endsWith(".playlist") && Array.isArray(value) && value.some(isIt))
    .map(([key]) => (key === "show.playlist" ? "" : key.split(".")[1]));
}

/** Takes an entry out, and puts it back at another place if it is given one.
 * @param {number} from
 * @param {number | undefined} to
 * @param {string} symbol of the button, which keeps the keyboard's focus */
async function move(from, to, symbol) {
  if (performance.now() - shiftedAt < DOUBLE_TAP_MS) return;
  shiftedAt = performance.now();
  const changed = entries.filter((_, n) => n !== from);
  if (to !== undefined) changed.splice(to, 0, entries[from]);
  const saved = save(changed);
  const row = all(`#playlist > :nth-child(${(to ?? from) + 1}) button:enabled`, HTMLElement);
  (row.find((each) => each.textContent === symbol) ?? row[0])?.focus({ preventScroll: true });
  await saved;
}

/** @param {Entry} entry */
function asCue(entry) {
  return typeof entry === "string" ? { seed: entry } : entry;
}

/** @param {number} index
 * @param {{look?: string, generations?: number}} fields undefined for one to remove */
function amend(index, fields) {
  const cue = JSON.parse(JSON.stringify({ ...asCue(entries[index]), ...fields }));
  const changed = entries.map((entry, n) =>
    n !== index ? entry : Object.keys(cue).length > 1 ? cue : cue.seed,
  );
  // The row shows it already, and making it anew would take the focus from the owner.
  shown = summary(changed);
  return save(changed);
}

/** @param {Entry} entry
 * @param {number} index */
function row(entry, index) {
  const { seed, look, generations } = asCue(entry);
  const looks = make(
    "select",
    { ariaLabel: `Look of ${seed}` },
    new Option("Any look", ""),
    ...lookNames().map((name) => new Option(name)),
  );
  looks.value = look ?? "";
  looks.onchange = attempt(() => amend(index, { look: looks.value || undefined }));
  const length = make("input", {
    type: "number",
    min: "1",
    inputMode: "numeric",
    placeholder: "Generations",
    ariaLabel: `Generations of ${seed}`,
    value: String(generations ?? ""),
  });
  length.onchange = attempt(() =>
    amend(index, { generations: length.value ? Number(length.value) : undefined }),
  );
  const up = button(`Move ${seed} up`, "↑", () => move(index, index - 1, "↑"));
  const down = button(`Move ${seed} down`, "↓", () => move(index, index + 1, "↓"));
  up.disabled = index === 0;
  down.disabled = index === entries.length - 1;
  const remove = button(`Remove ${seed}`, "×", () => move(index, undefined, "×"));
  return make(
    "li",
    {},
    make(
      "div",
      { className: "inline" },
      make("span", {}, `${index + 1}. ${seed}`),
      up,
      down,
      remove,
    ),
    make("div", { className: "row" }, looks, length),
    make("p", { className: "error" }),
  );
}

/** The wall gives a cue's keys back in an order of its own.
 * @param {Entry[]} some */
function summary(some) {
  return JSON.stringify([
    some.map(asCue).map((cue) => [cue.seed, cue.look, cue.generations]),
    lookNames(),
  ]);
}

function markErrors() {
  for (const [n, line] of all("#playlist .error", HTMLElement).entries()) {
    const error = errors.get(asCue(entries[n]).seed);
    line.textContent = error ? `Can't play: ${error}` : "";
  }
}

onState(({ settings }) => {
  known = settings;
  entries = /** @type {Entry[]} */ (settings["show.playlist"]);
  if (summary(entries) === shown) return;
  shown = summary(entries);
  list.replaceChildren(...entries.map(row));
  byId("whole-folder", HTMLElement).hidden = entries.length > 0;
  markErrors();
});

onChange(
  (state) => [state.settings["show.playlist"], state.revisions.seeds, world(state)],
  async () => {
    /** @type {{name: string, error?: string}[]} */
    const checked = await call("GET", "playlist");
    errors = new Map(checked.map(({ name, error }) => [name, error]));
    markErrors();
    if (entries.some((entry) => !errors.has(asCue(entry).seed))) throw new Error("not there yet");
  },
);

byId("add-soup", HTMLElement).onclick = attempt(() =>
  addToPlaylist(byId("soup", HTMLSelectElement).value),
);
