import { call, describe, onState, play, update } from "./api.js";
import { drawRows } from "./balls.js";
import { all, attempt, byId, make, toast } from "./dom.js";

/** @typedef {import("./api.js").Seed} Seed */

const gallery = byId("gallery", HTMLElement);

/** @type {Seed[]} */
let seeds = [];
/** @type {string[]} */
let playlist = [];
/** @type {(seed: Seed) => void} */
let edit = () => {};
let world = "";
let playing = "";

/** @param {(seed: Seed) => void} editor */
export function onEdit(editor) {
  edit = editor;
}

/** @param {string} name */
export function seedExists(name) {
  return seeds.some((seed) => seed.name.toLowerCase() === name.toLowerCase());
}

export async function refreshGallery() {
  seeds = await call("GET", "seeds");
  gallery.replaceChildren(...seeds.map(card));
  markPlaying();
}

function markPlaying() {
  for (const [n, item] of all("#gallery > li", HTMLElement).entries()) {
    item.classList.toggle("playing", seeds[n].name === playing);
  }
}

/** @param {Seed} seed */
function card(seed) {
  const thumbnail = make("canvas", {});
  drawRows(thumbnail, seed.board);
  const fate = describe(seed.plays.fate);
  const tile = make(
    "button",
    {
      className: "tile",
      title: seed.comment ?? "",
      ariaLabel: `Play ${seed.name}. ${fate}`,
      onclick: attempt(() => play({ seed: seed.name })),
    },
    thumbnail,
    make("b", {}, seed.name),
    make("span", { className: "quiet" }, fate),
  );
  const actions = make(
    "div",
    { className: "row" },
    make("button", { ariaLabel: `Edit ${seed.name}`, onclick: () => edit(seed) }, "Edit"),
    make(
      "button",
      { ariaLabel: `Add ${seed.name} to the playlist`, onclick: attempt(() => add(seed.name)) },
      "Add",
    ),
  );
  return make("li", {}, tile, actions);
}

/** @param {string[]} names */
function setPlaylist(names) {
  return update("PATCH", "settings", { "show.playlist": names });
}

/** @param {string} name */
async function add(name) {
  await setPlaylist([...playlist, name]);
  toast(`Added ${name} to the playlist.`);
}

/** @param {string} name
 * @param {number} index */
function entry(name, index) {
  /** A button that takes the entry out, and puts it back at another place if it is given one.
   * @type {(symbol: string, label: string, to?: number) => HTMLButtonElement} */
  const button = (symbol, label, to) =>
    make(
      "button",
      {
        ariaLabel: label,
        disabled: to !== undefined && !(to in playlist),
        onclick: attempt(async () => {
          const names = playlist.filter((_, n) => n !== index);
          if (to !== undefined) names.splice(to, 0, name);
          await setPlaylist(names);
          // The list has been rebuilt, so the keyboard's place in it must be given back.
          const row = all(`#playlist > :nth-child(${(to ?? index) + 1}) :enabled`, HTMLElement);
          (
            row.find((each) => each.textContent === symbol) ??
            row[0] ??
            byId("add-soup", HTMLElement)
          ).focus();
        }),
      },
      symbol,
    );
  return make(
    "li",
    {},
    make("span", {}, `${index + 1}. ${name}`),
    button("↑", `Move ${name} up`, index - 1),
    button("↓", `Move ${name} down`, index + 1),
    button("×", `Remove ${name}`),
  );
}

onState(({ seed, settings }) => {
  const names = /** @type {string[]} */ (settings["show.playlist"]);
  if (JSON.stringify(names) !== JSON.stringify(playlist)) {
    playlist = names;
    byId("playlist", HTMLElement).replaceChildren(...names.map(entry));
    byId("whole-folder", HTMLElement).hidden = names.length > 0;
  }
  // Fates depend on the board, and a seed that we have not heard of was just saved by hand.
  const now = JSON.stringify(
    Object.entries(settings).filter(([key]) => /^board\.|seed_folder/.test(key)),
  );
  const stranger = seed !== playing && !seedExists(seed) && !/^(soup:\d+|drawing|)$/.test(seed);
  playing = seed;
  if (now !== world || stranger) {
    world = now;
    refreshGallery().catch(() => {
      world = "";
    });
  }
  markPlaying();
});

byId("add-soup", HTMLElement).onclick = attempt(() => add("soup"));
