import { describe, exchange, explain } from "../shared/api.js";
import { drawSeed } from "../shared/balls.js";
import { all, byId, keepTiles, make, offer, setText } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { play } from "../shared/play.js";
import { isShown, onShow, restoreScroll, setParams } from "../shared/screens.js";
import { announce, onState, world } from "../shared/state.js";
import { button, onUse, pictureButton } from "../shared/taps.js";
import { addToPlaylist, listOf, select, selected, titleOf } from "../show/show.js";
import { isHidden, mountDetails, openDetails } from "./details.js";
import { mountUpload } from "./upload.js";

/** @typedef {import("../shared/api.js").Seed | import("../shared/api.js").BadSeed} Listed */

const PAGE = 24;

const search = byId("search", HTMLInputElement);
const addTo = byId("add-to", HTMLSelectElement);
const earlier = byId("earlier", HTMLButtonElement);
const later = byId("later", HTMLButtonElement);

const showSeeds = keepTiles("gallery", (/** @type {() => Listed} */ seed) => {
  const { tile, picture, title, about } = pictureButton(() => play({ seed: seed().name }));
  const add = button("Add", () => addToPlaylist(seed().name));
  const more = button("⋯", () => openDetails(seed()));
  return {
    parts: [tile, make("div", { className: "row" }, add, more)],
    fill(listed) {
      const { name } = listed;
      tile.value = title.textContent = name;
      about.textContent = listed.error === undefined ? describe(listed) : explain(listed);
      add.disabled = listed.error !== undefined;
      about.className = add.disabled ? "error" : "quiet";
      tile.ariaLabel = `Play ${name}. ${about.textContent}`;
      add.ariaLabel = `Add ${name} to the playlist`;
      more.ariaLabel = `More about ${name}`;
      drawSeed(picture, listed);
    },
  };
});

let query = "";
let page = 1;
/** What the tiles show. */
let loaded = "";
let loading = false;

/** One request at a time, however fast the owner types or the folder changes.
 * @param {import("../shared/api.js").State} state */
async function load(state) {
  const wanted = JSON.stringify([query, page, state.revisions.seeds, world(state)]);
  if (loading || loaded === wanted || !isShown("seeds")) return;
  loading = true;
  const offset = (page - 1) * PAGE;
  const route = `seeds?all=true&limit=${PAGE}&offset=${offset}&q=${encodeURIComponent(query)}`;
  const { answer, headers } = await exchange("GET", route).finally(() => (loading = false));
  const isFirst = !loaded;
  loaded = wanted;
  fill(answer, offset, Number(headers.get("X-Total-Count")));
  if (isFirst) restoreScroll();
  announce();
}

/** @param {Listed[]} seeds
 * @param {number} offset
 * @param {number} total */
function fill(seeds, offset, total) {
  showSeeds(seeds);
  earlier.disabled = offset === 0;
  later.disabled = offset + PAGE >= total;
  const range = total > PAGE ? `${offset + 1} to ${offset + seeds.length} of ` : "";
  const count = `${range}${total} seed${total === 1 ? "" : "s"}. Tap one to play it.`;
  const none = query ? "No seed matches that." : "There are no seeds here.";
  setText("seed-count", total ? count : none);
  // The last seeds of the last page may have been deleted.
  if (total && !seeds.length && isShown("seeds")) turnTo(Math.ceil(total / PAGE));
}

/** @param {number} number */
function turnTo(number) {
  setParams({ q: query, page: number > 1 ? String(number) : "" }, true);
  scrollTo(0, 0);
}

/** @param {string} show */
function showChoice(show) {
  const { length } = listOf("playlist", show);
  return [`${titleOf(show)} (${length ? `${length} in its list` : "every seed"})`, show];
}

export function mount() {
  onShow("seeds", (params) => {
    query = params.get("q") ?? "";
    page = Math.max(1, Number.parseInt(params.get("page") ?? "", 10) || 1);
    if (search.value !== query) search.value = query;
  });
  onState((state) => {
    load(state).catch(report);
    offer(addTo, ["", ...state.shows].map(showChoice), selected());
    for (const { parentElement: tile, value: name } of all("#gallery .tile", HTMLButtonElement)) {
      tile?.classList.toggle("playing", name === state.seed);
      tile?.classList.toggle("left-out", isHidden(name));
    }
  });
  onUse(addTo, () => select(addTo.value));
  search.oninput = () => setParams({ q: search.value });
  onUse(earlier, () => turnTo(page - 1));
  onUse(later, () => turnTo(page + 1));
  mountDetails();
  mountUpload();
}
