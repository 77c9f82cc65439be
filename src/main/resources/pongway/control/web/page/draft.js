/**
 * What is in the editor.
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} text a file's or a paste's, or nothing for a drawing of the pad's own
 * @property {string[]} rows the pad
 * @property {boolean} drawn whether the pad has been changed since the text was read
 * @property {string} comment
 * @property {string} rule its own, or nothing
 * @property {string} edges its own, or nothing
 * @property {{name: string, tag: string}} [file] the version of a seed that it came from
 * @property {boolean} unsaved
 */

const KEY = "pongway-draft";
const MAX_UNDO = 200;
/** So many of the steps back are kept through a reload too. */
const STORED = 20;

/** @type {Draft} */
export const BLANK = {
  name: "",
  text: "",
  rows: ["."],
  drawn: false,
  comment: "",
  rule: "",
  edges: "",
  unsaved: false,
};

/** This tab's own comes first, so that two tabs don't trade drafts.
 * @type {(() => Storage)[]} */
const STORES = [() => sessionStorage, () => localStorage];

/** The draft, then each earlier one.
 * @type {Draft[]} */
const steps = recall();

function recall() {
  try {
    return JSON.parse(STORES.map((store) => store().getItem(KEY)).find(Boolean) ?? "");
  } catch {
    return [BLANK];
  }
}

let kept = true;

function keep() {
  try {
    for (const store of STORES) store().setItem(KEY, JSON.stringify(steps.slice(0, STORED)));
    kept = true;
  } catch {
    kept = false;
  }
}

// A browser that is full, or private, can't keep the draft through a reload.
window.addEventListener("beforeunload", (event) => {
  if (!kept && draft().unsaved) event.preventDefault();
});

export function draft() {
  return steps[0];
}

/** Makes what follows a step that can be undone. */
export function mark() {
  steps.unshift(draft());
  steps.splice(MAX_UNDO);
}

/** @param {Partial<Draft>} changes */
export function amend(changes) {
  steps[0] = { ...draft(), ...changes };
  keep();
}

/** Notes that a file has a new version or name, for every step that came from it.
 * @param {string} name
 * @param {Draft["file"]} file */
export function refile(name, file) {
  for (const [n, step] of steps.entries()) {
    if (step.file?.name === name && step.file.tag === draft().file?.tag && n > 0)
      steps[n] = { ...step, file, unsaved: true };
  }
  amend({ file });
}

export function canUndo() {
  return steps.length > 1;
}

export function undo() {
  if (canUndo()) steps.shift();
  keep();
}
