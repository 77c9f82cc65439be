import { call, describe, onState, play } from "./api.js";
import { attempt, byId, showPanel, toast } from "./dom.js";
import { onEdit, refreshGallery, seedExists } from "./gallery.js";
import { Pad } from "./pad.js";

/** @typedef {import("./api.js").Seed} Seed */

const name = byId("name", HTMLInputElement);
const comment = byId("comment", HTMLInputElement);
const paste = byId("paste", HTMLTextAreaElement);
const fate = byId("fate", HTMLElement);
const remove = byId("delete", HTMLButtonElement);
const pad = new Pad(byId("pad", HTMLCanvasElement), () => inspectSoon(asArray()));

/** @type {import("./api.js").State} */
let state;
/** The pattern's own rule, if it isn't the board's. */
let rule = "";
let timer = 0;

/** The drawing as its owner would type it. */
function asArray() {
  const rows = pad.rows.map(
    (row) => `  { ${[...row].map((cell) => (cell === "O" ? 1 : 0)).join(", ")} }`,
  );
  const notes = [comment.value.trim(), rule && `rule: ${rule}`]
    .filter(Boolean)
    .map((note) => `// ${note}\n`);
  return `${notes.join("")}int Seed[${rows.length}][${pad.rows[0].length}] =\n{\n${rows.join(",\n")}\n};\n`;
}

/** Shows the fate of a text once the hand has paused, unless a later text has overtaken it.
 * @param {string} text
 * @param {(seed: Seed) => void} [use] */
function inspectSoon(text, use) {
  clearTimeout(timer);
  const mine = setTimeout(async () => {
    /** @type {Seed | Error} */
    const seed = await call("POST", "inspect", { text }).catch((error) => error);
    if (mine !== timer) return;
    if (seed instanceof Error) {
      fate.textContent = seed.message;
    } else {
      use?.(seed);
      const hint = seed.board.join().includes("O") ? describe(seed.plays.fate) : "Tap or drag to draw";
      fate.textContent = rule ? `${hint}, under ${rule}` : hint;
    }
  }, 200);
  timer = mine;
}

/** @param {Omit<Seed, "name" | "plays">} seed */
function load(seed) {
  rule = seed.rule === state.settings["board.rule"] ? "" : seed.rule;
  comment.value = seed.comment ?? "";
  pad.load(seed.board);
}

/** @param {Omit<Seed, "plays">} seed */
function open(seed) {
  showPanel("draw");
  name.value = seed.name;
  paste.value = "";
  load(seed);
  inspectSoon(asArray());
  showDelete();
  byId("pad", HTMLElement).focus();
}

function clear() {
  paste.value = "";
  load({ board: state.board.map((row) => row.replaceAll("O", ".")), rule: "" });
  inspectSoon(asArray());
}

function showDelete() {
  remove.disabled = !seedExists(name.value.trim());
}

/** @param {string} method
 * @param {object} [body] */
async function store(method, body) {
  const seed = name.value.trim();
  if (seedExists(seed) && !confirm(`${body ? "Replace" : "Delete"} the seed ${seed}?`)) return;
  await call(method, `seeds/${encodeURIComponent(seed)}`, body);
  await refreshGallery();
  showDelete();
  toast(`${body ? "Saved" : "Deleted"} ${seed}.`);
}

onState((now) => {
  state = now;
  showDelete();
  if (now.board.length !== pad.rows.length || now.board[0].length !== pad.rows[0].length) clear();
});

onEdit(open);
name.oninput = showDelete;
paste.oninput = () =>
  paste.value.trim() ? inspectSoon(paste.value, load) : inspectSoon(asArray());
remove.onclick = attempt(() => store("DELETE"));
byId("clear", HTMLElement).onclick = clear;
byId("play", HTMLElement).onclick = attempt(async () => {
  await play({ text: asArray() });
  byId("wall", HTMLElement).scrollIntoView({ behavior: "smooth", block: "nearest" });
});
byId("keep", HTMLElement).onclick = () => {
  if (state?.start && state.rule)
    open({ name: state.seed.replace(":", "-"), board: state.start, rule: state.rule });
};
byId("save", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  attempt(() => store("PUT", { text: asArray() }))();
};
