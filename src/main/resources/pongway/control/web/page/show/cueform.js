import { attempt, make } from "../shared/dom.js";
import { edit, editOnLeaving } from "../shared/edits.js";
import { amended, asCue } from "./cues.js";
import { lookNames } from "./looks.js";
import { rules } from "./rules.js";
import { listPlan } from "./selected.js";

/** @typedef {import("./cues.js").Spot} Spot */

/** A length is saved once the typing has paused for this long. */
const TYPING_MS = 700;

const look = make("select", { id: "cue-look" });
const rule = make("select", { id: "cue-rule" });
const length = make("input", { id: "cue-length", inputMode: "numeric", placeholder: "Automatic" });
const slip = make("span", { className: "error" });
const fault = make("p", { className: "error" });

/** The look, length and rule of one cue. It moves to whichever row is open. */
export const cueForm = make(
  "div",
  { id: "cue-form" },
  make("label", {}, "Look", look),
  make("label", {}, "Rule", rule),
  make("label", {}, make("span", {}, "Generations ", slip), length),
  fault,
);

/** @type {Spot} */
let spot;
/** A length that has been typed but not sent. @type {import("../shared/edits.js").Plan | undefined} */
let typed;
let timer = 0;

/** @param {Partial<import("../shared/api.js").Cue>} fields */
function plan(fields) {
  const seen = spot;
  return listPlan(seen.show, "playlist", (now) => amended(seen, now, fields));
}

/** @param {HTMLSelectElement} menu
 * @param {string[][]} choices each a label and a value
 * @param {string} value */
function offer(menu, choices, value) {
  const listed = choices.some((choice) => choice[1] === value);
  const options = listed ? choices : [...choices, [value, value]];
  if (menu.dataset.options !== String(options))
    menu.replaceChildren(...options.map(([label, each]) => new Option(label, each)));
  menu.dataset.options = String(options);
  if (menu.value !== value) menu.value = value;
}

/** @param {Spot} at
 * @param {string} error why the cue can't play, if it can't */
export function fillCueForm(at, error) {
  spot = at;
  const cue = asCue(at.entries[at.index]);
  offer(look, [["Any look", ""], ...lookNames().map((name) => [name, name])], cue.look ?? "");
  offer(rule, [["Its usual rule", ""], ...rules().map((it) => [it.name, it.rule])], cue.rule ?? "");
  if (length !== document.activeElement) {
    length.value = String(cue.generations ?? "");
    slip.textContent = "";
  }
  fault.textContent = error;
}

const sendTyped = attempt(async () => {
  const sending = typed;
  typed = undefined;
  if (sending) await edit(sending);
});

look.onchange = attempt(() => edit(plan({ look: look.value || undefined })));
rule.onchange = attempt(() => edit(plan({ rule: rule.value || undefined })));
length.oninput = () => {
  const text = length.value.trim();
  const isNumber = /^0*[1-9]\d{0,8}$/.test(text);
  slip.textContent = isNumber || !text ? "" : "needs a number";
  clearTimeout(timer);
  typed = isNumber || !text ? plan({ generations: text ? Number(text) : undefined }) : undefined;
  // An empty field is often on its way to another number, so it waits until it is left.
  if (isNumber) timer = setTimeout(sendTyped, TYPING_MS);
};
length.onchange = length.onblur = sendTyped;
addEventListener("pagehide", () => typed && editOnLeaving(typed));
