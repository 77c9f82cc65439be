import { call, describe, exchange, Refusal, saveSeed, seedRoute } from "./api.js";
import { attempt, byId, toast } from "./dom.js";
import { amend, BLANK, canUndo, draft, mark, refile, undo } from "./draft.js";
import { keepSeed } from "./keep.js";
import { Pad } from "./pad.js";
import { go } from "./screens.js";
import { onChange, onState, play, world } from "./state.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./api.js").Seed & {start: string[], own_rule?: string, own_edges?: string}} Inspected */

const PAUSE_MS = 200;

const name = byId("name", HTMLInputElement);
const comment = byId("comment", HTMLInputElement);
const paste = byId("paste", HTMLTextAreaElement);
const fault = byId("fault", HTMLElement);
const pad = new Pad(byId("pad", HTMLCanvasElement), mark, (rows) => {
  amend({ rows, drawn: true, unsaved: true });
  show();
});

/** @type {import("./api.js").State} */
let state;
let timer = 0;
let typing = false;

/** The pad as its owner would type it.
 * @param {Draft} from */
function asArray({ rows, comment, rule, edges }) {
  const lines = rows.map(
    (row) => `  { ${[...row].map((cell) => (cell === "O" ? 1 : 0)).join(", ")} }`,
  );
  const notes = [comment.trim(), rule && `rule: ${rule}`, edges && `edges: ${edges}`]
    .filter(Boolean)
    .map((note) => `// ${note}\n`);
  return `${notes.join("")}int Seed[${rows.length}][${rows[0].length}] =\n{\n${lines.join(",\n")}\n};\n`;
}

/** The text with the pad's changes in it, or nothing if its form can't take them.
 * @param {Draft} from
 * @returns {Promise<string | undefined>} */
async function inPlace(from) {
  if (!from.text.trim()) return asArray(from);
  if (!from.drawn) return from.text;
  try {
    return (await exchange("POST", "redraw", { text: from.text, rows: from.rows })).answer.text;
  } catch (error) {
    if (error instanceof Refusal && error.status === 409) return undefined;
    throw error;
  }
}

/** Shows the draft, and once the hand has paused, what the wall makes of it. */
function show() {
  const now = draft();
  pad.load(now.rows);
  for (const [field, value] of /** @type {const} */ ([
    [name, now.name],
    [comment, now.comment],
    [paste, now.text],
  ])) {
    if (field.value !== value.replace(/\r\n?/g, "\n")) field.value = value;
  }
  byId("describe", HTMLElement).hidden = Boolean(now.text.trim());
  byId("undo", HTMLButtonElement).disabled = !canUndo();
  byId("delete", HTMLButtonElement).disabled = now.file?.name !== now.name.trim();
  byId("rename", HTMLButtonElement).disabled = !now.file || now.file.name === now.name.trim();
  // Until its text has been read, the pad shows something else.
  pad.locked = typing || (pad.locked && !now.drawn && Boolean(now.text.trim()));
  clearTimeout(timer);
  const mine = setTimeout(() => inspect(now, () => mine === timer), PAUSE_MS);
  timer = mine;
}

/** @param {Draft} now
 * @param {() => boolean} isLatest */
async function inspect(now, isLatest) {
  const fromText = Boolean(now.text.trim()) && !now.drawn;
  /** @type {Inspected | Refusal} */
  const seed = await inPlace(now)
    .then((text) => call("POST", "inspect", { text: text ?? asArray(now) }))
    .catch((refusal) => refusal);
  if (!isLatest()) return;
  const refused = seed instanceof Refusal;
  fault.textContent = refused
    ? seed.message.replace(/^drawing:(\d+):/, "Line $1:").replace(/^drawing: /, "")
    : "";
  pad.locked = refused && fromText;
  if (refused) {
    byId("fate", HTMLElement).textContent = "";
    return;
  }
  if (fromText) {
    amend({
      rows: seed.start,
      comment: seed.comment ?? "",
      rule: seed.own_rule ?? "",
      edges: seed.own_edges ?? "",
    });
    pad.load(seed.start);
  }
  byId("fate", HTMLElement).textContent = seed.pattern.length
    ? `${describe(seed)} · ${seed.rule}`
    : "Tap, or drag sideways, to draw";
}

/** @param {string[]} rows */
function cleared(rows) {
  return rows.map((row) => row.replaceAll("O", "."));
}

function setAside() {
  if (draft().unsaved) toast("Your unsaved drawing is kept: Undo brings it back.");
  mark();
}

/** Puts something else in the editor. What was there is one Undo away.
 * @param {Partial<Draft>} other */
function replace(other) {
  setAside();
  amend({
    ...BLANK,
    file: undefined,
    rows: cleared(state.board),
    ...other,
  });
  pad.locked = Boolean(other.text);
  show();
  go("draw");
}

/** Opens a seed as its file is now.
 * @param {string} seed */
export async function edit(seed) {
  const { answer, tag } = await exchange("GET", seedRoute(seed));
  replace({ name: seed, text: answer.text, file: { name: seed, tag } });
  byId("pad", HTMLElement).scrollIntoView({ block: "end" });
}

/** Saves the wall's seed, or its board as it stands now, as a new seed.
 * @param {import("./api.js").State} state
 * @param {boolean} now */
export function keep(state, now) {
  return keepSeed(state, now, edit);
}

async function save() {
  const now = draft();
  let seed = now.name.trim();
  let text = await inPlace(now);
  if (text === undefined && now.file?.name === seed) {
    seed = `${seed}-copy`;
    if (!confirm(`This form of seed can't be changed in place. Save a copy as ${seed}?`)) return;
  }
  text ??= asArray(now);
  const tag = await saveSeed(seed, text, now.file?.name === seed ? now.file.tag : undefined);
  if (!tag) return;
  refile(seed, { name: seed, tag });
  // On a slow link the owner may have drawn on meanwhile.
  const same = draft().rows.join() === now.rows.join() && draft().text === now.text;
  amend(same ? { name: seed, text, drawn: false, unsaved: false } : { name: seed });
  show();
  toast(`Saved ${seed}.`);
}

/** @param {string} method
 * @param {object} [body] */
async function changeFile(method, body) {
  const { file } = draft();
  if (!file || (method === "DELETE" && !confirm(`Delete the seed ${file.name}?`))) return;
  const { answer } = await exchange(method, seedRoute(file.name), body, { "If-Match": file.tag });
  refile(file.name, body && { name: answer.name, tag: file.tag });
  amend(body ? { name: answer.name } : { unsaved: true });
  show();
  toast(body ? `Renamed it ${answer.name}.` : `Deleted ${file.name}. Save would bring it back.`);
}

/** An action on the file, which a second tap doesn't start again.
 * @param {() => Promise<void>} action */
function once(action) {
  return attempt(async () => {
    const buttons = byId("file-buttons", HTMLFieldSetElement);
    if (buttons.disabled) return;
    buttons.disabled = true;
    await action().finally(() => {
      buttons.disabled = false;
    });
  });
}

onState((now) => {
  state = now;
});

onChange(world, ({ board }) => {
  if (!draft().text && !draft().rows.join().includes("O")) amend({ rows: cleared(board) });
  show();
});

name.oninput = () => {
  amend({ name: name.value });
  show();
};
comment.oninput = () => amend({ comment: comment.value, unsaved: true });
paste.oninput = () => {
  if (!typing || draft().drawn) setAside();
  typing = true;
  amend({ text: paste.value, drawn: false, unsaved: true });
  show();
};
paste.onblur = () => {
  typing = false;
};
byId("undo", HTMLElement).onclick = () => {
  undo();
  show();
};
byId("clear", HTMLElement).onclick = () => replace({});
byId("play", HTMLElement).onclick = attempt(async () =>
  play({ text: (await inPlace(draft())) ?? asArray(draft()) }),
);
byId("rename", HTMLElement).onclick = once(() =>
  changeFile("PATCH", { name: draft().name.trim() }),
);
byId("delete", HTMLElement).onclick = once(() => changeFile("DELETE"));
byId("save", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  once(save)();
};
