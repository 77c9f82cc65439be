import { call, describe, saveSeed } from "./api.js";
import { drawRows } from "./balls.js";
import { all, attempt, button, byId, make, toast } from "./dom.js";
import { edit } from "./editor.js";
import { addToPlaylist } from "./playlist.js";
import { announce, onChange, onState, play, world } from "./state.js";

/** @typedef {import("./api.js").Seed | import("./api.js").BadSeed} Listed */

const PAGE = 24;

const gallery = byId("gallery", HTMLElement);
const search = byId("search", HTMLInputElement);
const earlier = byId("earlier", HTMLButtonElement);
const later = byId("later", HTMLButtonElement);
const chooser = byId("files", HTMLInputElement);
let offset = 0;
let fetching = false;
/** Rises while a page is being fetched, if by then another is wanted. */
let wanted = 0;

/** @param {Listed} seed */
function card(seed) {
  const { name } = seed;
  const open = button(`Edit ${name}`, "Edit", () => edit(name));
  if (seed.error !== undefined) {
    return make(
      "li",
      {},
      make("div", {}, make("b", {}, name), make("p", { className: "error" }, seed.error)),
      open,
    );
  }
  const thumbnail = make("canvas", {});
  const large =
    seed.pattern.length > seed.board.length || seed.pattern[0]?.length > seed.board[0].length;
  drawRows(thumbnail, large ? seed.pattern : seed.board);
  const tile = make(
    "button",
    {
      className: "tile",
      value: name,
      ariaLabel: `Play ${name}. ${describe(seed)}`,
      onclick: attempt(() => play({ seed: name })),
    },
    thumbnail,
    make("b", {}, name),
    make("span", {}, `${describe(seed)} · ${seed.rule}`),
    make("span", { className: "quiet" }, seed.comment ?? ""),
  );
  const add = button(`Add ${name} to the playlist`, "Add", () => addToPlaylist(name));
  return make("li", {}, tile, make("div", { className: "row" }, open, add));
}

/** One request at a time, however fast the owner types or the folder changes. */
async function showPage() {
  wanted++;
  if (fetching) return;
  fetching = true;
  try {
    for (let got = 0; got !== wanted; ) {
      got = wanted;
      const query = new URLSearchParams({
        all: "true",
        q: search.value,
        offset: String(offset),
        limit: String(PAGE + 1),
      });
      /** @type {Listed[]} */
      const seeds = await call("GET", `seeds?${query}`);
      gallery.replaceChildren(...seeds.slice(0, PAGE).map(card));
      byId("no-seeds", HTMLElement).hidden = seeds.length > 0;
      earlier.disabled = offset === 0;
      later.disabled = seeds.length <= PAGE;
    }
  } finally {
    fetching = false;
  }
  announce();
}

/** @param {number} to */
function turn(to) {
  offset = Math.max(0, to);
  return showPage();
}

/** @param {File[]} files */
async function upload(files) {
  const faults = byId("upload-faults", HTMLElement);
  faults.replaceChildren();
  let saved = 0;
  for (const file of files) {
    try {
      if (file.size > 1 << 20) throw new Error("it is over the limit of 1 MB");
      if (await saveSeed(file.name.replace(/\.[^.]*$/, ""), await file.text())) saved++;
    } catch (error) {
      faults.append(
        make(
          "li",
          { className: "error" },
          `${file.name} was not added: ${/** @type {Error} */ (error).message}`,
        ),
      );
    }
    toast(`Added ${saved} of ${files.length}.`);
  }
}

onChange((state) => [state.revisions.seeds, world(state)], showPage);

onState(({ seed }) => {
  for (const tile of all("#gallery .tile", HTMLButtonElement)) {
    tile.parentElement?.classList.toggle("playing", tile.value === seed);
  }
});

search.oninput = attempt(() => turn(0));
for (const [step, arrow] of /** @type {const} */ ([
  [-PAGE, earlier],
  [PAGE, later],
])) {
  arrow.onclick = attempt(() =>
    turn(offset + step).then(() => search.scrollIntoView({ block: "center" })),
  );
}
byId("play-soup", HTMLElement).onclick = attempt(() =>
  play({ seed: byId("soup", HTMLSelectElement).value }),
);
byId("choose-files", HTMLElement).onclick = () => chooser.click();
chooser.onchange = () => {
  upload([...(chooser.files ?? [])]);
  chooser.value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  upload([...event.dataTransfer.files]);
};
