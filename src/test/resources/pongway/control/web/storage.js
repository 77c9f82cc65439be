// What the editor keeps in the browser: a draft of the earlier page, and a browser with no room.
import assert from "node:assert/strict";
import { SeedDocument } from "./page/draw/document.js";
import { Drafts } from "./page/draw/draft.js";
import { FakeStorage, FakeWall } from "./fakes.js";

const KEY = "pongway-draft";
const blank = {
  name: "",
  text: "",
  rows: [".."],
  drawn: false,
  comment: "",
  rule: "",
  edges: "",
  unsaved: false,
};
const glider = {
  ...blank,
  name: "glider",
  text: "// by Ann\n{ 1, 0 }\n",
  file: { name: "glider", tag: "v0" },
};
const oldSteps = JSON.stringify([
  { ...glider, rows: ["OO"], drawn: true, unsaved: true },
  glider,
  {
    ...blank,
    name: "mine",
    rows: [".O"],
    drawn: true,
    comment: "Hi",
    rule: "B36/S23",
    edges: "dead",
    unsaved: true,
  },
  blank,
]);
const mine = "// Hi\n// rule: B36/S23\n// edges: dead\nint Seed[1][2] =\n{\n  { 0, 1 }\n};\n";

function load(tab, shared) {
  const wall = new FakeWall();
  wall.write("glider", glider.text);
  const exchange = async (...request) => wall.answer(...request);
  return { wall, doc: new SeedDocument(exchange, new Drafts(tab, shared), assert.fail, () => {}) };
}

for (const holders of [[0], [1], [0, 1]]) {
  const stores = [new FakeStorage(), new FakeStorage()];
  for (const n of holders) stores[n].setItem(KEY, oldSteps);
  load(...stores);
  const { doc, wall } = load(...stores);
  assert.deepEqual(doc.cells, [[1, 1]]);
  assert.deepEqual(doc.target, { name: "glider", replaces: true });
  assert.deepEqual(
    doc.others().map(({ name, content }) => [name, content.text]),
    [["mine", mine]],
  );
  await doc.save();
  assert.match(wall.files.get("glider").text, /by Ann.*\{ 1, 1 \}/s);
  doc.undo();
  assert.equal(doc.draft.content.text, glider.text);
  doc.undo();
  assert.equal(doc.draft.content.text, mine);
  assert.equal(doc.target.replaces, false, "another seed's step would replace glider");
  doc.undo();
  assert.equal(doc.draft.content.text, "");
}

{
  // Two tabs of the earlier page had different drafts.
  const [tab, shared] = [new FakeStorage(), new FakeStorage()];
  tab.setItem(KEY, JSON.stringify([{ ...blank, text: "3o!", unsaved: true }]));
  shared.setItem(KEY, oldSteps);
  const { doc } = load(tab, shared);
  assert.equal(doc.draft.content.text, "3o!");
  assert.deepEqual(
    doc
      .others()
      .map(({ name }) => name)
      .sort(),
    ["glider", "mine"],
  );
}

{
  const [tab, shared] = [new FakeStorage(), new FakeStorage()];
  shared.setItem(KEY, oldSteps);
  shared.full = true;
  const { doc } = load(tab, shared);
  doc.resume();
  assert.deepEqual(
    doc
      .others()
      .map(({ name }) => name)
      .sort(),
    ["glider", "mine"],
  );
  assert.equal(shared.getItem(KEY), oldSteps, "the old draft went before the new one was stored");
}

for (const junk of ["{", "null", "[]", "[7]"]) {
  const shared = new FakeStorage();
  shared.setItem(KEY, junk);
  shared.setItem("pongway-unsaved-x", junk);
  assert.equal(load(new FakeStorage(), shared).doc.draft.content.text, "");
}
