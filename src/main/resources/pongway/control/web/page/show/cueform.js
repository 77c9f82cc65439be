import { byId, offer, setText } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { looks } from "../shared/palettes.js";
import { onUse } from "../shared/taps.js";
import { amended, asCue, seedTitle } from "./cues.js";
import { rules } from "./rules.js";
import { editList } from "./selected.js";

/** @typedef {import("./cues.js").Spot} Spot */

/** A length is saved once the typing has paused for this long. */
const TYPING_MS = 700;

/** The look, length and rule of one cue. It moves to whichever row is open. */
export const cueForm = byId("cue-form", HTMLElement);
const look = byId("cue-look", HTMLSelectElement);
const rule = byId("cue-rule", HTMLSelectElement);
const length = byId("cue-length", HTMLInputElement);

/** @type {Spot} */
let spot;
/** A length that has been typed but not sent. @type {Parameters<typeof amend> | undefined} */
let typed;
let timer = 0;

/** @param {Spot} at
 * @param {Partial<import("../shared/api.js").Cue>} fields */
function amend(at, fields) {
  const done = `Changed ${seedTitle(asCue(at.entries[at.index]).seed)}.`;
  return editList(done, "playlist", (now) => amended(at, now, fields), at.show);
}

/** @param {Spot} at
 * @param {string} error why the cue can't play, if it can't */
export function fillCueForm(at, error) {
  spot = at;
  const cue = asCue(at.entries[at.index]);
  offer(look, [["Any look", ""], ...looks().map(({ name }) => [name, name])], cue.look ?? "");
  offer(rule, [["Its usual rule", ""], ...rules().map((it) => [it.name, it.rule])], cue.rule ?? "");
  if (length !== document.activeElement) {
    length.value = String(cue.generations ?? "");
    setText("cue-slip", "");
  }
  setText("cue-fault", error);
}

function sendTyped() {
  if (typed) amend(...typed).catch(report);
  typed = undefined;
}

export function mountCueForm() {
  cueForm.remove();
  onUse(look, () => amend(spot, { look: look.value || undefined }));
  onUse(rule, () => amend(spot, { rule: rule.value || undefined }));
  length.oninput = () => {
    const text = length.value.trim();
    const isNumber = /^0*[1-9]\d{0,8}$/.test(text);
    setText("cue-slip", isNumber || !text ? "" : "needs a number");
    clearTimeout(timer);
    typed = isNumber || !text ? [spot, { generations: Number(text) || undefined }] : undefined;
    // An empty field is often on its way to another number, so it waits until it is left.
    if (isNumber) timer = setTimeout(sendTyped, TYPING_MS);
  };
  length.onchange = length.onblur = sendTyped;
  document.addEventListener("visibilitychange", sendTyped);
}
