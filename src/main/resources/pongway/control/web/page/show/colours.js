import { all, byId, setText } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { lookNamed } from "../shared/palettes.js";
import { play } from "../shared/play.js";
import { change, ownSetting, setting, undoable } from "../shared/settings.js";
import { onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { ownLook } from "./looks.js";
import { keyOf, selected, titleOf } from "./selected.js";

/** @import { Changes, Read } from "../shared/settings.js" */

const fields = [
  ...all("[data-colour]", HTMLInputElement),
  ...all("[data-colour]", HTMLSelectElement),
];

/** @param {HTMLElement} field
 * @param {string} show */
function keyFor(field, show) {
  return `${show ? `looks.${ownLook(show)}` : "colors"}.${field.dataset.colour}`;
}

/** What goes with a new colour: its look is ticked, and a show's starts as a copy of the custom one.
 * @param {string} show
 * @param {Read} read
 * @returns {Changes} */
function startLook(show, read) {
  const [key, look] = [keyOf("looks", show), ownLook(show)];
  const isNew = show && fields.every((field) => read(keyFor(field, show)) === null);
  const copy = fields.map((field) => [keyFor(field, show), ownSetting(keyFor(field, ""), read)]);
  // Everyday's looks are always sent: left unset, they would become the custom one alone.
  return {
    ...(isNew && Object.fromEntries(copy)),
    [key]: [...new Set([...(read(key) ?? []), look])],
  };
}

/** The changes that take a show's own colours away.
 * @param {string} show */
export function withoutColours(show) {
  return Object.fromEntries(fields.map((field) => [keyFor(field, show), null]));
}

function resetColours() {
  const show = selected();
  return undoable(`Reset the colours of ${titleOf(show)}.`, (read) => {
    const key = keyOf("looks", show);
    const rest = read(key)?.filter((/** @type {string} */ look) => look !== ownLook(show));
    return { ...withoutColours(show), ...(show && { [key]: rest?.length ? rest : null }) };
  });
}

/** Sends a colour, and brings its look onto the wall.
 * @param {(typeof fields)[number]} field */
async function send(field) {
  const show = selected();
  const value = /^\d$/.test(field.value) ? Number(field.value) : field.value;
  const state = await change({ [keyFor(field, show)]: value }, (read) => startLook(show, read));
  if (state && state.look !== ownLook(show)) await play({ look: ownLook(show) });
}

export function mountColours() {
  for (let n = 0; n <= 8; n++) byId("afterglow", HTMLSelectElement).add(new Option(String(n)));
  onState(() => {
    const show = selected();
    /** @type {Record<string, unknown>} */
    const look = lookNamed(ownLook(show)) ?? lookNamed("custom") ?? {};
    for (const field of fields) {
      const value = String(
        setting(keyFor(field, show)) ?? look[String(field.dataset.colour)] ?? field.value,
      );
      if (field.value !== value) field.value = value;
    }
    setText("colours-title", `${titleOf(show)}'s own colours`);
    setText(
      "colours-look",
      `They make the look "${ownLook(show)}", which shows on the wall as you edit it.`,
    );
    for (const label of all("[data-schemes]", HTMLElement))
      label.hidden = !label.dataset.schemes?.includes(byId("scheme", HTMLSelectElement).value);
  });
  for (const field of fields)
    field.addEventListener(field.type === "color" ? "input" : "change", () =>
      send(field).catch(report),
    );
  onUse("colours-reset", resetColours);
}
