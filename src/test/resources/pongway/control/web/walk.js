// A seeded random walk over the editor's actions, in two tabs, on a link that delays, reorders and drops.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { Refusal } from "./page/shared/api.js";
import { asArray } from "./page/shared/cells.js";
import { SeedDocument } from "./page/draw/document.js";
import { Drafts } from "./page/draw/draft.js";
import { cellsIn, FakeStorage, FakeWall, notesIn } from "./fakes.js";

const WALKS = 30;
const STEPS = 500;
const NAMES = ["glider", "latin", "drawn", "mine", "glider-copy"];

/** The tap that a request comes from, and what its button said then. */
const taps = new AsyncLocalStorage();
const counts = { created: 0, replaced: 0, agreed: 0, renamed: 0, deleted: 0 };

/** What a person would miss: the comments and the cells. */
const workIn = ({ text, cells }) => `${notesIn(text).join("")}|${cells ?? cellsIn(text)}`;

async function walk(seed) {
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  let serial = 0;
  const newCells = () => [[1, ...[...(++serial).toString(2)].map(Number)]];
  const newText = () => asArray(newCells(), { comment: `pattern ${serial}` });

  const wall = new FakeWall();
  wall.write("glider", newText());
  wall.write("latin", newText(), true);
  wall.write("drawn", `${newText()}picture\n`);
  const shared = new FakeStorage();
  /** What is on its way, to the wall or back. Each is called with whether it gets lost. */
  const link = [];
  /** Work that nobody has changed, undone or discarded since. */
  const owed = new Set();
  /** The answers that a toast offers Undo for. */
  const receipts = [];

  function serve(tap, ...request) {
    const before = new Map(wall.files);
    const reply = wall.answer(...request);
    for (const name of new Set([...before.keys(), ...wall.files.keys()])) {
      const [old, now] = [before.get(name), wall.files.get(name)];
      if (old === now) continue;
      assert(tap.names?.includes(name), `${name} changed, but the button named ${tap.names}`);
      if (old && now && tap.agreedTo === old) counts.agreed++;
      else if (old) {
        assert.equal(old.tag, tap.seenTag, `${name} was changed unasked`);
        assert(
          !now || !(old.lossy || (old.text.includes("picture") && !now.text.includes("picture"))),
          `${name} was spoiled`,
        );
        counts[now ? "replaced" : request[0] === "PATCH" ? "renamed" : "deleted"]++;
      } else counts.created++;
    }
    if (request[0] === "GET") tap.read = wall.files.get(tap.names?.[0]);
    return reply;
  }

  function openTab(storage = new FakeStorage()) {
    // A toast doesn't outlive its page.
    receipts.length = 0;
    const tab = { storage, drafts: new Drafts(storage, shared) };
    const exchange = (...request) =>
      new Promise((resolve, reject) => {
        const tap = taps.getStore();
        const send = (answer) =>
          link.push(
            (lost) => tabs.includes(tab) && (lost ? reject(new Refusal("cut", 0)) : answer()),
          );
        link.push((lost) => {
          try {
            if (lost) throw new Refusal("cut", 0);
            const reply = serve(tap, ...request);
            send(() => resolve(reply));
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            send(() => reject(error));
          }
        });
      });
    const ask = () => {
      const tap = taps.getStore();
      tap.agreedTo = random() < 0.5 ? tap.read : undefined;
      return Boolean(tap.agreedTo);
    };
    tab.doc = new SeedDocument(exchange, tab.drafts, ask, () => {});
    tab.doc.setBoard([".."]);
    return tab;
  }
  const tabs = [openTab(), openTab()];

  /** The page shows a plain Error or a Refusal in a toast. Any other is a bug. */
  const start = (tap, action) =>
    taps.run(tap, action).then(
      (receipt) => receipt && receipts.push(receipt),
      (error) => {
        if (![Error, Refusal].includes(error.constructor)) throw error;
      },
    );

  /** Changes the content, which must leave the name and the file alone. */
  function change(doc, action, expected) {
    const { name, file, content } = doc.draft;
    action();
    assert.deepEqual([doc.draft.name, doc.draft.file], [name, file]);
    if (doc.draft.content === content) return;
    owed.delete(workIn(content));
    owed.add(expected ?? workIn(doc.draft.content));
  }

  const actions = {
    paint({ doc }) {
      const cells = newCells();
      change(doc, () => doc.paint(cells), workIn({ ...doc.draft.content, cells }));
    },
    comment({ doc }) {
      if (!doc.draft.content.text) return;
      const text = `${doc.draft.content.text}// note ${++serial}\n`;
      change(doc, () => doc.type(text), workIn({ ...doc.draft.content, text }));
      if (random() < 0.5) doc.stopTyping();
    },
    pasteOver({ doc }) {
      const text = pick([newText(), newText(), "", "// nonsense\n"]);
      if (doc.draft.content.cells) return;
      const hadText = doc.draft.content.text;
      doc.type(text, true);
      owed.add(workIn({ text }));
      assert(!(hadText && doc.target.replaces), "a paste would replace the open seed");
    },
    undo: ({ doc }) => change(doc, () => doc.undo()),
    redo: ({ doc }) => change(doc, () => doc.redo()),
    name: ({ doc }) => doc.setName(pick([...NAMES, "", `seed${++serial}`])),
    blank: ({ doc }) => doc.resume(),
    resume: ({ doc }) => doc.resume(pick(doc.others())),
    discard({ doc, drafts }) {
      const other = pick(doc.others());
      if (!other) return;
      drafts.discard(other);
      owed.delete(workIn(other.content));
    },
    open: ({ doc }) =>
      start({}, () => doc.open(pick([...NAMES, ...wall.files.keys()])).then(() => doc.settle())),
    settle: ({ doc }) => start({}, () => doc.settle()),
    check: ({ doc }) => start({}, () => doc.checkFile()),
    save({ doc }) {
      const { name, replaces } = doc.target;
      start({ names: [name], seenTag: replaces && doc.draft.file.tag }, () => doc.save());
    },
    paintAndSaveAtOnce(tab) {
      actions.paint(tab);
      actions.save(tab);
    },
    rename({ doc }) {
      const { file, name } = doc.draft;
      start({ names: [file?.name, name], seenTag: file?.tag }, () => doc.rename());
    },
    delete({ doc }) {
      const { file } = doc.draft;
      start({ names: [file?.name], seenTag: file?.tag }, () => doc.delete());
    },
    restore() {
      const { trash, undone } = receipts.pop() ?? {};
      if (!trash) return;
      const { name, ...file } = wall.trash[trash];
      wall.remove(name);
      wall.files.set(name, file);
      undone();
    },
    editElsewhere: () => wall.write(pick(NAMES), newText() + pick(["", "picture\n"])),
    deleteElsewhere: () => wall.remove(pick(NAMES)),
    reload(tab) {
      const again = openTab(tab.storage);
      tabs[tabs.indexOf(tab)] = again;
      const [before, after] = [tab, again].map(({ doc }) => [
        workIn(doc.draft.content),
        doc.target,
      ]);
      assert.deepEqual(after, before, "a reload changed the draft");
    },
    closeAndOpenTab(tab) {
      tabs[tabs.indexOf(tab)] = openTab();
    },
    async deliver() {
      const before = tabs.map(({ doc }) => [doc.draft, doc.draft.name, doc.busy]);
      link.splice(Math.floor(random() * link.length), 1)[0]?.(random() < 0.1);
      await setImmediate();
      for (const [draft, name, wasBusy] of before)
        assert(wasBusy || draft.name === name, "an answer renamed another draft");
    },
  };
  const often = {
    deliver: 50,
    paint: 4,
    settle: 4,
    save: 3,
    paintAndSaveAtOnce: 3,
    open: 3,
    comment: 2,
    name: 2,
    rename: 3,
  };
  const menu = Object.keys(actions).flatMap((name) => Array(often[name] ?? 1).fill(name));

  for (let step = 0; step < STEPS; step++) {
    const action = pick(menu);
    try {
      const done = actions[action](tabs[random() < 0.8 ? 0 : 1]);
      await (action === "deliver" ? done : setImmediate());
      // This is what is left if every tab is closed now.
      const drafts = new Drafts(new FakeStorage(), shared).unsaved().map((draft) => draft.content);
      const left = new Set(
        [{ text: "" }, ...drafts, ...wall.files.values(), ...wall.trash].map(workIn),
      );
      for (const work of owed) assert(left.has(work), `unsaved work was lost: ${work}`);
    } catch (error) {
      throw new Error(`walk ${seed}, step ${step}, ${action}: ${error.message}`, { cause: error });
    }
  }
}

for (let seed = 1; seed <= WALKS; seed++) await walk(seed);
console.log(counts);
for (const [what, count] of Object.entries(counts)) assert(count > 0, `no seed was ${what}`);
