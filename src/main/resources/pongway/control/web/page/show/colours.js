import { all, attempt, byId } from "../shared/dom.js";
import { edit, reset, setting } from "../shared/edits.js";
import { onState } from "../shared/state.js";
import { keyOf, listOf, selected } from "./selected.js";

const fields = [
  ...all("[data-colour]", HTMLInputElement),
  ...all("[data-colour]", HTMLSelectElement),
];
/** Values that the wall has not answered yet. A colour picker makes many, and few are sent.
 * @type {Record<string, string | number>} */
const picked = {};
let isSending = false;

/** @param {HTMLElement} field */
function keyFor(field) {
  return `colors.${field.dataset.colour}`;
}

/** Sends the colours, and ticks the custom look beside the others so that they can be seen. */
async function send() {
  if (isSending) return;
  isSending = true;
  const show = selected();
  try {
    while (Object.keys(picked).length) {
      const colours = { ...picked };
      await edit((read) => {
        const ticked = listOf(show, "looks", read);
        // Everyday's looks are always sent: left unset, they would become the custom one alone.
        const changes = { ...colours, "show.looks": read("show.looks") };
        if (ticked.includes("custom")) return changes;
        return { ...changes, [keyOf(show, "looks", read)]: [...ticked, "custom"] };
      }).finally(() => {
        for (const key of Object.keys(colours))
          if (picked[key] === colours[key]) delete picked[key];
      });
    }
  } finally {
    isSending = false;
  }
}

onState(() => {
  for (const field of fields) {
    const key = keyFor(field);
    // Without a resting colour, cells fade towards the dead one.
    const value = String(picked[key] ?? setting(key) ?? setting("colors.dead"));
    if (field.value !== value) field.value = value;
  }
  for (const label of all("[data-schemes]", HTMLElement))
    label.hidden = !label.dataset.schemes?.includes(setting("colors.scheme"));
});

for (const field of fields) {
  field.addEventListener(field.type === "color" ? "input" : "change", () => {
    picked[keyFor(field)] = /^\d$/.test(field.value) ? Number(field.value) : field.value;
    attempt(send)();
  });
}

byId("colours-reset", HTMLElement).onclick = attempt(() =>
  reset(fields.map(keyFor), "The custom look has its first colours again."),
);
