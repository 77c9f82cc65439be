import { asArray, cellsOf } from "../shared/cells.js";

/**
 * What Undo and Redo change.
 * @typedef {object} Content
 * @property {string} text
 * @property {import("../shared/cells.js").Cells} [cells] the pad, until the wall has written it into the text
 * @property {boolean} [foreign] whether it came from another file than the draft's
 *
 * @typedef {object} SeedFile
 * @property {string} name
 * @property {string} tag the version that was last seen
 * @property {string} [text] what the file holds, if that is known
 * @property {boolean} [lossy] whether it has letters that could not be read
 *
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} stamp new at each write, so that a tab can tell that another has written
 * @property {number} time of the last write
 * @property {string} name what is in the Name field
 * @property {SeedFile} [file] where it came from
 * @property {boolean} [converted] whether the pad has had to write the text anew, as an array
 * @property {Content} content
 * @property {Content[]} back the steps for Undo, nearest first
 * @property {Content[]} forward the steps for Redo, nearest first
 */

/** This tab's open draft, in sessionStorage. */
const OPEN = "pongway-open";
/** Each unsaved draft has a key of its own in localStorage, so that no tab writes over another's. */
const UNSAVED = "pongway-unsaved-";
/** Where earlier versions of the page kept their one draft, in both storages. */
const OLD = "pongway-draft";
const STORED_STEPS = 20;

const unique = () => Math.random().toString(36).slice(2);

/** @param {Partial<Draft>} [parts]
 * @returns {Draft} */
export function newDraft(parts) {
  const content = { text: "" };
  return { id: unique(), stamp: "", time: 0, name: "", content, back: [], forward: [], ...parts };
}

/** @param {Draft} draft */
export function isUnsaved({ content, file }) {
  return Boolean(content.cells || (content.text.trim() && content.text !== file?.text));
}

/** The drafts that the browser keeps. */
export class Drafts {
  #tab;
  #shared;
  /** Those that the browser had no room for. @type {Map<string, Draft>} */
  #inMemory = new Map();

  /** @param {Storage} tab this tab's own storage
   * @param {Storage} shared that of all tabs */
  constructor(tab, shared) {
    this.#tab = tab;
    this.#shared = shared;
  }

  /** Whether closing the page would lose work. */
  get atRisk() {
    return this.#inMemory.size > 0;
  }

  /** The draft to start with: this tab's own, or else the latest. */
  recall() {
    const [oldOfTab, oldShared] = this.#migrate();
    return oldOfTab ?? read(this.#tab, OPEN) ?? oldShared ?? this.unsaved()[0] ?? newDraft();
  }

  /** Newest first.
   * @returns {Draft[]} */
  unsaved() {
    const keys = Array.from({ length: this.#shared.length }, (_, n) => this.#shared.key(n) ?? "");
    return keys
      .filter((key) => key.startsWith(UNSAVED) && !this.#inMemory.has(key.slice(UNSAVED.length)))
      .flatMap((key) => read(this.#shared, key) ?? [])
      .concat([...this.#inMemory.values()])
      .sort((a, b) => b.time - a.time);
  }

  /** Stores a draft for as long as it is unsaved.
   * @param {Draft} draft */
  keep(draft, stamp = unique(), time = Date.now()) {
    this.#inMemory.delete(draft.id);
    const stored = read(this.#shared, UNSAVED + draft.id);
    if (stored && stored.stamp !== draft.stamp) draft.id = unique();
    const written = { ...draft, stamp, time };
    if (!isUnsaved(draft)) this.#shared.removeItem(UNSAVED + draft.id);
    else if (write(this.#shared, UNSAVED + draft.id, written)) Object.assign(draft, written);
    else this.#inMemory.set(draft.id, draft);
  }

  /** Makes this the draft that a reload opens.
   * @param {Draft} draft */
  keepOpen(draft) {
    if (!write(this.#tab, OPEN, draft)) this.#tab.removeItem(OPEN);
  }

  /** Gives a way to put it back as it was.
   * @param {Draft} draft */
  discard(draft) {
    this.keep({ ...draft, content: { text: "" } });
    return () => this.keep(draft, draft.stamp, draft.time);
  }

  /** Takes over what an earlier version of the page stored. Gives the open draft of each storage. */
  #migrate() {
    const stores = [this.#tab, this.#shared];
    const texts = stores.map((store) => store.getItem(OLD));
    const found = texts.map((text, n) => (n > 0 && text === texts[0] ? [] : fromOldSteps(text)));
    for (const draft of found.flat().reverse()) this.keep(draft);
    if (!this.atRisk) for (const store of stores) store.removeItem(OLD);
    return found.map((drafts) => /** @type {Draft | undefined} */ (drafts[0]));
  }
}

/** @param {Storage} store
 * @param {string} key
 * @returns {Draft | undefined} */
function read(store, key) {
  try {
    const draft = JSON.parse(store.getItem(key) ?? "");
    return typeof draft.content.text === "string" ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** Whether there was room for it, if need be without its steps.
 * @param {Storage} store
 * @param {string} key
 * @param {Draft} draft */
function write(store, key, draft) {
  return [STORED_STEPS, 0].some((steps) => {
    const [back, forward] = [draft.back, draft.forward].map((all) => all.slice(0, steps));
    try {
      store.setItem(key, JSON.stringify({ ...draft, back, forward }));
      return true;
    } catch {
      return false;
    }
  });
}

/** The earlier page stored a list of these: the editor, and then each step for Undo.
 * @typedef {{name: string, text: string, rows: string[], drawn: boolean, comment: string,
 *   rule: string, edges: string, file?: {name: string, tag: string}, unsaved: boolean}} OldStep */

/** The draft that was open, and then each unsaved one that only Undo could bring back.
 * @param {string | null} json
 * @returns {Draft[]} */
function fromOldSteps(json) {
  try {
    /** @type {OldStep[]} */
    const steps = JSON.parse(json ?? "");
    return steps.flatMap((step, n) => {
      const later = steps[n - 1];
      const setAside = step.unsaved && (!later?.unsaved || later.file?.name !== step.file?.name);
      return n === 0 || setAside ? [fromOldStep(step, steps.slice(n + 1))] : [];
    });
  } catch {
    return [];
  }
}

/** @param {OldStep} step
 * @param {OldStep[]} earlier */
function fromOldStep(step, earlier) {
  const { name, file, text, unsaved } = step;
  return newDraft({
    name,
    file: file && {
      ...file,
      text: unsaved ? undefined : text,
      lossy: text.includes("\ufffd"),
    },
    content: oldContent(step),
    back: earlier.map((each) => ({ ...oldContent(each), foreign: each.file?.name !== file?.name })),
  });
}

/** @param {OldStep} step
 * @returns {Content} */
function oldContent(step) {
  const cells = cellsOf(step.rows);
  if (step.text.trim()) return step.drawn ? { text: step.text, cells } : { text: step.text };
  return { text: step.comment || cells.flat().includes(1) ? asArray(cells, step) : "" };
}
