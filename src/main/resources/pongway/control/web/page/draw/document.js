import { allow, seedRoute } from "../shared/api.js";
import { asArray } from "../shared/cells.js";
import { newDraft } from "./draft.js";

/** @import { Cells } from "../shared/cells.js" */
/** @import { Content, Draft } from "./draft.js" */
/** @typedef {import("../shared/api.js").Seed & {pad: Cells, rle: string, state_count: number}} Inspected */
/** What the wall makes of a text. @typedef {{seed?: Inspected, fault?: string}} Reading */
/** @typedef {{name: string, trash?: string, undone?: () => void, undo?: () => Promise<void>}} Receipt */
/** @typedef {(method: string, route: string, body?: object, headers?: Record<string, string>)
 *   => Promise<{answer: any, tag: string}>} Exchange */

const MAX_STEPS = 200;
const MAX_READINGS = 50;

/** What Save does to a draft: the seed that it writes, and whether that replaces the draft's file.
 * @param {Draft} draft */
function targetOf({ name: typed, file, content, converted }) {
  const name = typed.trim();
  if (file?.name !== name) return { name, replaces: false };
  return file.lossy || converted || content.foreign
    ? { name: `${name}-copy`, replaces: false }
    : { name, replaces: true };
}

/**
 * The editor's one document: a text, and the file that it came from. It uses no DOM.
 * A request belongs to the draft that made it, whichever draft is open when the answer comes.
 */
export class SeedDocument {
  #exchange;
  #drafts;
  #ask;
  #onChange;
  #draft;
  /** By text. @type {Map<string, Reading>} */
  #readings = new Map();
  /** The pad as it was painted. The wall centres most texts, which would move cells between taps.
   * @type {WeakMap<Content, Cells>} */
  #painted = new WeakMap();
  /** The drafts whose files are being changed. @type {Set<Draft>} */
  #busy = new Set();
  /** @type {Cells} */
  #blank = [[0]];
  #opens = 0;
  #typing = false;

  /** @param {Exchange} exchange
   * @param {import("./draft.js").Drafts} drafts
   * @param {(question: string) => boolean} ask
   * @param {() => void} onChange */
  constructor(exchange, drafts, ask, onChange) {
    this.#exchange = exchange;
    this.#drafts = drafts;
    this.#ask = ask;
    this.#onChange = onChange;
    this.#draft = drafts.recall();
    drafts.keepOpen(this.#draft);
  }

  /** @returns {Readonly<Draft>} */
  get draft() {
    return this.#draft;
  }

  get target() {
    return targetOf(this.#draft);
  }

  get busy() {
    return this.#busy.has(this.#draft);
  }

  /** Nothing until the wall has read the text. */
  get reading() {
    const { text } = this.#draft.content;
    return text.trim() ? this.#readings.get(text) : {};
  }

  /** What the pad shows. Nothing while the text is unread or faulty. */
  get cells() {
    const { content } = this.#draft;
    const read = content.text.trim() ? this.reading?.seed?.pad : this.#blank;
    return content.cells ?? this.#painted.get(content) ?? read;
  }

  /** The unsaved drafts that are not open here. */
  others() {
    const { id, stamp } = this.#draft;
    return this.#drafts.unsaved().filter((other) => other.id !== id || other.stamp !== stamp);
  }

  /** A draft's cells, or nothing if its text is faulty.
   * @param {Draft} draft */
  async pictureOf({ content }) {
    if (!content.cells) await this.#read(content.text);
    return content.cells ?? this.#readings.get(content.text)?.seed?.pad;
  }

  /** Takes the wall's size, and forgets what was read under its earlier settings.
   * @param {string[]} board */
  setBoard(board) {
    this.#blank = board.map((row) => [...row].map(() => 0));
    this.#readings = new Map();
    this.#painted = new WeakMap();
    this.#onChange();
  }

  /** @param {string} name */
  setName(name) {
    this.#update(this.#draft, { name });
  }

  /** @param {Cells} cells */
  paint(cells) {
    if (!this.cells) return;
    this.#typing = false;
    this.#step({ ...this.#draft.content, cells });
  }

  /** Changes the text, unless the pad's cells are still on their way into it.
   * @param {string} text
   * @param {boolean} [overAll] whether it took the place of the whole text, and so is another pattern */
  type(text, overAll) {
    const { content, back, file, name } = this.#draft;
    if (content.cells) {
      this.#onChange();
    } else if (content.text.trim() && (overAll || !text.trim())) {
      const kept = { name: name.trim() === file?.name ? "" : name, back: [content, ...back] };
      this.resume(newDraft({ ...kept, content: { text } }));
    } else if (this.#typing) {
      this.#update(this.#draft, { content: { ...content, text } });
    } else {
      this.#step({ ...content, text });
    }
    this.#typing = !content.cells;
  }

  /** Makes the next typing a new step for Undo. */
  stopTyping() {
    this.#typing = false;
  }

  undo() {
    this.#travel("back", "forward");
  }

  redo() {
    this.#travel("forward", "back");
  }

  /** Opens a draft, or a blank one. The one that was open stays among the others if it is unsaved.
   * @param {Draft} draft */
  resume(draft = newDraft()) {
    this.#opens++;
    this.#typing = false;
    this.#drafts.keep(this.#draft);
    this.#draft = draft;
    this.#update(draft, {});
  }

  /** Opens a seed as its file is now, unless something else is opened first.
   * @param {string} name */
  async open(name) {
    const turn = ++this.#opens;
    const file = await this.#fetch(name);
    if (turn === this.#opens) this.resume(newDraft({ name, file, content: { text: file.text } }));
  }

  /** Has the wall write the pad's cells into the text, and read the text. */
  async settle() {
    await this.#read(await this.text());
    this.#onChange();
  }

  /** The text, with the pad's cells in it. */
  async text() {
    return (await this.#textOf(this.#draft)).text;
  }

  /** Does what `target` says. It asks before it replaces any version that the draft has not seen.
   * @returns {Promise<Receipt | undefined>} */
  save() {
    return this.#withFile(async (draft) => {
      const { name, replaces } = targetOf(draft);
      const { name: typed, file } = draft;
      if (!name) throw new Error("Give it a name first.");
      const { text, isCopy } = await this.#textOf(draft);
      const wasConverted = draft.converted;
      if (!text.trim()) throw new Error("Draw or paste something first.");
      if (replaces && isCopy)
        throw new Error(`Nothing was saved: ${name} can't be changed in place. Save it as new.`);
      const saved = await this.#put(name, text, replaces ? file?.tag : undefined);
      if (!saved) return undefined;
      const { content } = draft;
      this.#update(draft, {
        file: { name: saved.answer.name, tag: saved.tag, text },
        converted: draft.converted && !wasConverted,
        name: draft.name === typed ? saved.answer.name : draft.name,
        content:
          content.foreign && content.text === text ? { ...content, foreign: false } : content,
      });
      return { ...saved.answer, undone: this.#undoer(draft, file, wasConverted) };
    });
  }

  /** Gives the file the name in the Name field.
   * @returns {Promise<Receipt | undefined>} */
  rename() {
    return this.#withFile(async (draft) => {
      const { file, name: typed } = draft;
      if (!file || !typed.trim() || typed.trim() === file.name) return undefined;
      const { answer } = await this.#changeFile("PATCH", file, { name: typed.trim() });
      this.#update(draft, {
        file: { ...(draft.file ?? file), name: answer.name },
        name: draft.name === typed ? answer.name : draft.name,
      });
      return { name: answer.name, undo: () => this.#renameBack(file, answer.name) };
    });
  }

  /** @param {import("./draft.js").SeedFile} file as it was before
   * @param {string} name that it was given */
  async #renameBack(file, name) {
    const draft = this.#draft;
    const { file: open } = draft;
    await this.#changeFile("PATCH", { ...file, name }, { name: file.name });
    if (open?.name !== name) return;
    const typed = draft.name === name ? file.name : draft.name;
    this.#update(draft, { file: { ...open, name: file.name }, name: typed });
  }

  /** Deletes the file. The text stays, as an unsaved draft.
   * @returns {Promise<Receipt | undefined>} */
  delete() {
    return this.#withFile(async (draft) => {
      const { file } = draft;
      if (!file) return undefined;
      const { answer } = await this.#changeFile("DELETE", file);
      this.#update(draft, { file: undefined });
      return { ...answer, name: file.name, undone: this.#undoer(draft, file) };
    });
  }

  /** Notices that the file has been changed, renamed or deleted elsewhere. */
  async checkFile() {
    const draft = this.#draft;
    const { file } = draft;
    if (!file) return;
    const now = await this.#fetch(file.name).catch(allow(404));
    if (draft.file !== file || this.#busy.has(draft)) return;
    // The tag stays that of the version that was seen, so that Save asks first.
    const text = now?.tag === file.tag ? now.text : undefined;
    if (!now || text !== file.text) this.#update(draft, { file: now && { ...file, text } });
  }

  /** What to call if the change just made to a draft's file is undone from the trash.
   * @param {Draft} draft
   * @param {Draft["file"]} file as it was before
   * @param {boolean} [converted] */
  #undoer(draft, file, converted) {
    const after = draft.file?.tag;
    return () => {
      if (draft === this.#draft && !this.busy && draft.file?.tag === after)
        this.#update(draft, { file, converted: converted || draft.converted });
    };
  }

  /** @param {"back" | "forward"} from the steps to take one from
   * @param {"back" | "forward"} to */
  #travel(from, to) {
    const draft = this.#draft;
    const [content, ...rest] = draft[from];
    this.#typing = false;
    if (content)
      this.#update(draft, { content, [from]: rest, [to]: [draft.content, ...draft[to]] });
  }

  /** @param {Content} content */
  #step(content) {
    const back = [this.#draft.content, ...this.#draft.back].slice(0, MAX_STEPS);
    this.#update(this.#draft, { content, back, forward: [] });
  }

  /** @param {Draft} draft
   * @param {Partial<Draft>} changes */
  #update(draft, changes) {
    Object.assign(draft, changes);
    this.#drafts.keep(draft);
    if (draft === this.#draft) this.#drafts.keepOpen(draft);
    this.#onChange();
  }

  /** @param {string} name */
  async #fetch(name) {
    const { answer, tag } = await this.#exchange("GET", seedRoute(name));
    return { name, tag, text: String(answer.text), lossy: Boolean(answer.lossy) };
  }

  /** @param {string} text */
  async #read(text) {
    const readings = this.#readings;
    if (!text.trim() || readings.has(text)) return;
    const reading = await this.#exchange("POST", "inspect", { text, pad: true, rle: true }).then(
      ({ answer }) => ({ seed: answer }),
      (error) => {
        if (error.status !== 400 && error.status !== 413) throw error;
        return { fault: error.message };
      },
    );
    if (readings.size >= MAX_READINGS) readings.delete([...readings.keys()][0]);
    readings.set(text, reading);
  }

  /** @param {Draft} draft */
  async #textOf(draft) {
    const { content } = draft;
    if (!content.cells) return { text: content.text, isCopy: false };
    const { text, isCopy } = await this.#redraw(content.text, content.cells);
    // The new text is read first, so that the line with its fate never goes blank.
    await this.#read(text);
    const written = { text, foreign: content.foreign };
    this.#painted.set(written, content.cells);
    if (draft.content === content)
      this.#update(draft, { content: written, converted: draft.converted || isCopy });
    return { text, isCopy };
  }

  /** @param {string} text
   * @param {Cells} states
   * @returns {Promise<{text: string, isCopy: boolean}>} */
  async #redraw(text, states) {
    if (!text.trim()) return { text: asArray(states), isCopy: false };
    const { answer } = await this.#exchange("POST", "redraw", { text, states, or_copy: true });
    return { text: answer.text, isCopy: Boolean(answer.copy) };
  }

  /** @param {string} name
   * @param {string} text
   * @param {string} [seenTag] */
  async #put(name, text, seenTag) {
    /** @param {string} [tag] */
    const put = (tag) =>
      this.#exchange(
        "PUT",
        seedRoute(name),
        { text },
        tag ? { "If-Match": tag } : { "If-None-Match": "*" },
      );
    const saved = await put(seenTag).catch(allow(412));
    if (saved) return saved;
    const there = await this.#fetch(name).catch(allow(404));
    if (!there) return put();
    // An earlier try may have arrived, although its answer did not.
    if (there.text === text) return { answer: { name }, tag: there.tag };
    const why = seenTag
      ? `${name} has changed since you opened it.`
      : `There is already a seed ${name}.`;
    return this.#ask(`${why} Replace it?`) ? put(there.tag) : undefined;
  }

  /** @param {string} method
   * @param {import("./draft.js").SeedFile} file
   * @param {object} [body] */
  async #changeFile(method, { name, tag }, body) {
    const done = await this.#exchange(method, seedRoute(name), body, { "If-Match": tag }).catch(
      allow(412),
    );
    if (!done)
      throw new Error(`${name} has changed since you opened it. Open it again from Seeds.`);
    return done;
  }

  /** Runs an action on the open draft's file, unless another is under way.
   * @param {(draft: Draft) => Promise<Receipt | undefined>} action */
  async #withFile(action) {
    const draft = this.#draft;
    if (this.#busy.has(draft)) return undefined;
    this.#busy.add(draft);
    this.#onChange();
    try {
      return await action(draft);
    } finally {
      this.#busy.delete(draft);
      this.#onChange();
    }
  }
}
