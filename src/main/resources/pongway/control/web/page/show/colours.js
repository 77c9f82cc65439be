import { all, byId } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { change, reset, setting } from "../shared/settings.js";
import { onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { keyOf, listOf, selected } from "./selected.js";

const fields = [
  ...all("[data-colour]", HTMLInputElement),
  ...all("[data-colour]", HTMLSelectElement),
];

/** @param {HTMLElement} field */
function keyFor(field) {
  return `colors.${field.dataset.colour}`;
}

/** Sends a colour, and ticks the custom look beside the others so that it can be seen.
 * @param {(typeof fields)[number]} field */
function send(field) {
  const show = selected();
  const value = /^\d$/.test(field.value) ? Number(field.value) : field.value;
  return change({ [keyFor(field)]: value }, (read) => {
    const ticked = listOf("looks", show, read);
    const custom = ticked.includes("custom")
      ? {}
      : { [keyOf("looks", show)]: [...ticked, "custom"] };
    // Everyday's looks are always sent: left unset, they would become the custom one alone.
    return { "show.looks": read("show.looks"), ...custom };
  });
}

export function mountColours() {
  for (let n = 0; n <= 8; n++) byId("afterglow", HTMLSelectElement).add(new Option(String(n)));
  onState(() => {
    for (const field of fields) {
      // Without a resting colour, cells fade towards the dead one.
      const value = String(setting(keyFor(field)) ?? setting("colors.dead"));
      if (field.value !== value) field.value = value;
    }
    for (const label of all("[data-schemes]", HTMLElement))
      label.hidden = !label.dataset.schemes?.includes(setting("colors.scheme"));
  });
  for (const field of fields)
    field.addEventListener(field.type === "color" ? "input" : "change", () =>
      send(field).catch(report),
    );
  onUse("colours-reset", () => reset("Reset the custom look.", ...fields.map(keyFor)));
}
