import { describe, exchange, plain } from "../shared/api.js";
import { drawRows, drawStates } from "../shared/balls.js";
import { attempt, button, byId, make } from "../shared/dom.js";
import { isShown, onShow, restoreScroll, setParams } from "../shared/screens.js";
import { announce, onChange, onReconnect, onState, play, world } from "../shared/state.js";
import { addToPlaylist } from "../show/playlist.js";
import { isHidden, openSheet } from "./details.js";
import "./upload.js";

/** @typedef {import("../shared/api.js").Seed | import("../shared/api.js").BadSeed} Listed */

const PAGE = 24;

const search = byId("search", HTMLInputElement);
const earlier = byId("earlier", HTMLButtonElement);
const later = byId("later", HTMLButtonElement);

/** One place in the gallery. It is filled anew for each page, because Safari frees canvases slowly. */
class Tile {
  /** @type {Listed} */
  seed = { name: "", error: "" };
  #picture = make("canvas", {});
  #name = make("b", {});
  #facts = make("span", {});
  #play = make(
    "button",
    { type: "button", className: "tile", onclick: attempt(() => play({ seed: this.seed.name })) },
    this.#picture,
    this.#name,
    this.#facts,
  );
  #add = button("", "Add", () => addToPlaylist(this.seed.name));
  #more = button("", "⋯", async () => openSheet(this.seed));
  element = make(
    "li",
    { hidden: true },
    this.#play,
    make("div", { className: "row" }, this.#add, this.#more),
  );

  /** @param {Listed | undefined} seed */
  fill(seed) {
    this.element.hidden = !seed;
    if (!seed) return;
    this.seed = seed;
    const { name } = seed;
    const facts = seed.error === undefined ? describe(seed) : plain(seed.error);
    this.#name.textContent = name;
    this.#facts.textContent = facts;
    this.#facts.className = seed.error === undefined ? "quiet" : "error";
    this.#add.disabled = seed.error !== undefined;
    this.#play.setAttribute("aria-label", `Play ${name}. ${facts}`);
    this.#add.setAttribute("aria-label", `Add ${name} to the playlist`);
    this.#more.setAttribute("aria-label", `More about ${name}`);
    this.#draw(seed);
  }

  /** @param {Listed} seed */
  #draw(seed) {
    if (seed.error !== undefined) {
      drawRows(this.#picture, ["O...O", ".O.O.", "..O..", ".O.O.", "O...O"], "#6b1a1f");
    } else if (seed.states) {
      drawStates(this.#picture, seed.states);
    } else {
      const { pattern, board } = seed;
      const large = pattern.length > board.length || pattern[0]?.length > board[0].length;
      drawRows(this.#picture, large ? pattern : board);
    }
  }
}

const tiles = Array.from({ length: PAGE }, () => new Tile());
byId("gallery", HTMLElement).append(...tiles.map((tile) => tile.element));

let query = "";
let page = 1;
let revision = "";
/** What the tiles show, or are being filled with. */
let loaded = "";
let loading = false;

const wanted = () => JSON.stringify([query, page, revision]);

/** One request at a time, however fast the owner types or the folder changes. */
async function load() {
  if (loading || !revision) return;
  loading = true;
  try {
    while (isShown("seeds") && loaded !== wanted()) {
      const [asked, first] = [wanted(), !loaded];
      const offset = (page - 1) * PAGE;
      const params = new URLSearchParams({
        all: "true",
        q: query,
        offset: String(offset),
        limit: String(PAGE),
      });
      const { answer, headers } = await exchange("GET", `seeds?${params}`);
      loaded = asked;
      fill(answer, offset, Number(headers.get("X-Total-Count")));
      if (first) restoreScroll();
    }
  } finally {
    loading = false;
  }
  announce();
}

/** @param {Listed[]} seeds
 * @param {number} offset
 * @param {number} total */
function fill(seeds, offset, total) {
  for (const [n, tile] of tiles.entries()) tile.fill(seeds[n]);
  earlier.disabled = offset === 0;
  later.disabled = offset + PAGE >= total;
  const range = total > PAGE ? `${offset + 1} to ${offset + seeds.length} of ` : "";
  byId("seed-count", HTMLElement).textContent = total
    ? `${range}${total} seed${total === 1 ? "" : "s"}. Tap one to play it.`
    : query
      ? "No seed matches that."
      : "There are no seeds here.";
  // The last seeds of the last page may have been deleted.
  if (total && !seeds.length && isShown("seeds")) turnTo(Math.ceil(total / PAGE));
}

/** @param {number} number */
function turnTo(number) {
  setParams({ q: query, page: number > 1 ? String(number) : "" }, true);
  scrollTo(0, 0);
}

onShow("seeds", (params) => {
  query = params.get("q") ?? "";
  page = Math.max(1, Number.parseInt(params.get("page") ?? "", 10) || 1);
  if (search.value !== query) search.value = query;
  attempt(load)();
});

onChange(
  (state) => [state.revisions.seeds, world(state)],
  (state) => {
    revision = JSON.stringify([state.revisions.seeds, world(state)]);
    return load();
  },
);
onReconnect(attempt(load));

onState((state) => {
  for (const { element, seed } of tiles) {
    element.classList.toggle("playing", seed.name === state.seed);
    element.classList.toggle("left-out", isHidden(seed.name));
  }
});

search.oninput = () => setParams({ q: search.value });
earlier.onclick = () => turnTo(page - 1);
later.onclick = () => turnTo(page + 1);
