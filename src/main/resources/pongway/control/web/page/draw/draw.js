import { describe, exchange, explain } from "../shared/api.js";
import { drawStates } from "../shared/balls.js";
import { byId, dateAndTime, keepTiles, make, setText } from "../shared/dom.js";
import { offerUndo, say } from "../shared/messages.js";
import { play } from "../shared/play.js";
import { go, isShown, onShow } from "../shared/screens.js";
import { onChange, world } from "../shared/state.js";
import { button, onUse, pictureButton } from "../shared/taps.js";
import { offerRestore } from "../shared/trash.js";
import { SeedDocument } from "./document.js";
import { Drafts, isUnsaved } from "./draft.js";
import { Pad } from "./pad.js";

/** @typedef {import("./draft.js").Draft} Draft */

const PAUSE_MS = 150;
const RETRY_MS = 3000;

const name = byId("name", HTMLInputElement);
const paste = byId("paste", HTMLTextAreaElement);
const brush = byId("brush", HTMLSelectElement);
const fate = byId("fate", HTMLElement);
const drafts = new Drafts(sessionStorage, localStorage);
const showDrafts = keepTiles("drafts", draftTile);

/** @type {SeedDocument} */
let seed;
/** @type {Pad} */
let pad;
/** @type {Draft | undefined} */
let shownDraft;
let timer = 0;
/** Why the wall has not taken in the latest change. */
let failure = "";
/** Whether the edit under way in the text box began with all of it selected. */
let overAll = false;

/** Opens a seed on the Draw screen.
 * @param {string} seedName */
export async function edit(seedName) {
  await switching(() => seed.open(seedName));
  go("draw");
}

/** Runs what may open another draft, and offers the way back if that closed some work.
 * @param {() => unknown} action */
async function switching(action) {
  const before = seed.draft;
  await action();
  const { file, id } = before;
  const closed = file && !seed.draft.file && `Closed ${file.name}.`;
  const done = isUnsaved(before) ? "Moved your drawing to Unsaved drawings." : closed;
  if (seed.draft === before || !done) return;
  offerUndo(done, () => {
    if (seed.draft.id !== id) seed.resume(before);
    go("draw");
  });
}

async function settle() {
  clearTimeout(timer);
  try {
    await seed.settle();
    failure = "";
  } catch (error) {
    failure = /** @type {Error} */ (error).message;
    clearTimeout(timer);
    if (isShown("draw")) timer = setTimeout(settle, RETRY_MS);
  }
  showStatus();
}

function show() {
  const { draft, reading } = seed;
  const { content } = draft;
  pad.show(seed.cells);
  if (draft !== shownDraft) pad.fit();
  shownDraft = draft;
  if (name.value !== draft.name) name.value = draft.name;
  if (paste.value !== content.text.replace(/\r\n?/g, "\n")) paste.value = content.text;
  paste.readOnly = Boolean(content.cells);
  if (reading) showBrushes(reading.seed?.state_count ?? 2);
  showButtons();
  showStatus();
  showOthers();
  clearTimeout(timer);
  if (content.cells || !reading) timer = setTimeout(settle, PAUSE_MS);
}

function showButtons() {
  const { draft, target, busy, reading } = seed;
  const { file } = draft;
  const newName = target.name === draft.name.trim() ? "new" : target.name;
  setText("save", target.replaces ? `Replace ${target.name}` : `Save as ${newName}`);
  const enabled = {
    save: !busy && (!target.replaces || isUnsaved(draft)),
    copy: !draft.content.cells && reading?.seed?.pattern.length,
    rename: !busy && file,
    delete: !busy && file,
    undo: draft.back.length,
    redo: draft.forward.length,
  };
  for (const [id, on] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !on;
  setText("rename", file ? `Rename ${file.name}` : "Rename");
  setText("delete", file ? `Delete ${file.name}` : "Delete");
}

function showStatus() {
  const { draft, reading, target } = seed;
  const found = reading?.seed;
  const summary = found?.pattern.length
    ? `${describe(found)} · ${found.rule}`
    : "Tap or drag to draw";
  const isCopy = target.name !== draft.name.trim();
  const why = draft.file?.lossy
    ? "Some letters in this file can't be read, so it stays as it is."
    : "This file can't take the change in place.";
  const fault = failure || reading?.fault;
  setText(fate, fault || (reading ? summary : ""));
  fate.classList.toggle("error", Boolean(fault));
  const notices = [
    reading?.fault,
    isCopy && `${why} Save makes ${target.name}, with all the comments.`,
    found?.notice_fields && explain(found.notice_fields),
    drafts.atRisk && "This browser has no room for your drawing. Save it before you leave.",
  ];
  setText("notice", notices.filter(Boolean).join("\n"));
}

/** @param {number} states how many the rule has */
function showBrushes(states) {
  if (brush.length === states - 1) return;
  const names = Array.from({ length: states - 1 }, (_, n) => (n ? `Resting ${n + 1}` : "Alive"));
  brush.replaceChildren(...names.map((each) => make("option", {}, each)));
  byId("brushes", HTMLElement).hidden = states === 2;
  pad.brush = 1;
}

function showOthers() {
  if (!isShown("draw")) return;
  const others = seed.others();
  byId("unsaved", HTMLElement).hidden = !others.length;
  showDrafts(others);
}

/** @param {() => Draft} draft */
function draftTile(draft) {
  const open = () => switching(() => seed.resume(draft())).then(() => go("draw"));
  const { tile, picture, title, about } = pictureButton(open);
  const discard = button("Discard", () => {
    const putBack = drafts.discard(draft());
    offerUndo(`Discarded ${title.textContent}.`, () => {
      putBack();
      showOthers();
    });
    showOthers();
  });
  /** @param {Draft} shown */
  async function fill(shown) {
    setText(title, shown.name.trim() || "No name");
    setText(about, dateAndTime(shown.time || Date.now()));
    tile.ariaLabel = `Open the drawing ${title.textContent}`;
    discard.ariaLabel = `Discard the drawing ${title.textContent}`;
    picture.width = 0;
    // The drawing opens without its picture, and the header says if the wall is unreachable.
    const cells = await seed.pictureOf(shown).catch(() => undefined);
    if (cells && shown.stamp === draft().stamp) drawStates(picture, cells);
  }
  return { parts: [tile, discard], fill };
}

async function save() {
  if (!seed.draft.name.trim()) name.focus();
  const saved = await seed.save();
  if (saved) offerRestore(`${saved.trash ? "Replaced" : "Saved"} ${saved.name}.`, saved);
}

async function rename() {
  const before = seed.draft.file?.name;
  const renamed = await seed.rename();
  if (renamed?.undo) return offerUndo(`Renamed ${before} to ${renamed.name}.`, renamed.undo);
  name.focus();
  say("Type its new name, and then tap Rename.");
}

/** Over plain http a page can copy only what is selected, and on an iPhone only during the tap. */
function copyRle() {
  const value = seed.reading?.seed?.rle ?? "";
  const box = make("textarea", { id: "copied", value, readOnly: true });
  document.body.append(box);
  box.select();
  box.setSelectionRange(0, value.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  byId("copy", HTMLElement).focus({ preventScroll: true });
  say(isCopied ? "Copied as RLE. Paste it into Golly." : "This browser didn't allow the copy.");
}

async function remove() {
  const deleted = await seed.delete();
  if (deleted) offerRestore(`Deleted ${deleted.name}.`, deleted);
}

async function playDrawing() {
  const text = await seed.text();
  if (!text.trim()) throw new Error("Draw or paste something first.");
  await play({ text }, "It is on the wall.");
}

function refresh() {
  if (!isShown("draw")) return;
  show();
  // Save makes the same check, so a failure here loses nothing.
  seed.checkFile().catch(() => {});
}

export function mount() {
  seed = new SeedDocument(exchange, drafts, (question) => confirm(question), show);
  pad = new Pad(byId("pad", HTMLCanvasElement), (cells) => seed.paint(cells));
  onUse("save", save);
  onUse("rename", rename);
  onUse("delete", remove);
  onUse("copy", copyRle);
  onUse("play", playDrawing);
  onUse("undo", () => seed.undo());
  onUse("redo", () => seed.redo());
  onUse("zoom-in", () => pad.zoomBy(1.5));
  onUse("zoom-out", () => pad.zoomBy(1 / 1.5));
  onUse("clear", () => switching(() => seed.resume()));

  name.oninput = () => seed.setName(name.value);
  name.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) name.blur();
  });
  onUse(brush, () => (pad.brush = brush.selectedIndex + 1));
  paste.addEventListener("beforeinput", () => {
    const { value, selectionStart, selectionEnd } = paste;
    overAll = !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
  });
  paste.oninput = () => {
    // A text box turns every line end into \n. The file keeps its own kind.
    const isDos = !overAll && seed.draft.content.text.includes("\r\n");
    switching(() => seed.type(isDos ? paste.value.replaceAll("\n", "\r\n") : paste.value, overAll));
    overAll = false;
  };
  paste.onpointerdown = paste.onfocus = settle;
  paste.onblur = () => seed.stopTyping();

  onChange(world, ({ board }) => seed.setBoard(board));
  onChange((state) => state.revisions.seeds, refresh);
  onShow("draw", refresh);
  addEventListener("storage", showOthers);
  addEventListener("beforeunload", (event) => {
    if (drafts.atRisk) event.preventDefault();
  });
}
