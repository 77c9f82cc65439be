import { onState, update } from "./api.js";
import { all, attempt } from "./dom.js";

const SPEED = "show.generation_ms";
const SLOWEST_MS = 10000;
const FASTEST_MS = 20;

const fields = [...all("[data-key]", HTMLInputElement), ...all("[data-key]", HTMLSelectElement)];

/** Changes that have not been answered. A slider makes many, and only the latest is sent.
 * @type {import("./api.js").Settings} */
let waiting = {};
let sending = false;

/** @param {import("./api.js").Settings} changes */
async function change(changes) {
  Object.assign(waiting, changes);
  if (sending) return;
  sending = true;
  try {
    while (Object.keys(waiting).length) {
      const batch = waiting;
      waiting = {};
      await update("PATCH", "settings", batch);
    }
  } finally {
    sending = false;
  }
}

/** The speed slider is logarithmic, so that each step feels the same.
 * @param {HTMLInputElement | HTMLSelectElement} field */
function read(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  if (field.dataset.key === SPEED) {
    return Number(
      (SLOWEST_MS * (FASTEST_MS / SLOWEST_MS) ** (Number(field.value) / 100)).toPrecision(2),
    );
  }
  return field.type === "range" ? Number(field.value) : field.value || null;
}

onState(({ settings }) => {
  for (const output of all("[data-value]", HTMLOutputElement)) {
    const key = String(output.dataset.value);
    output.value =
      key === SPEED ? `${Number(settings[key]) / 1000} s a generation` : `${settings[key]}%`;
  }
  for (const field of fields) {
    const value = settings[String(field.dataset.key)] ?? "";
    const typing = field.type === "time" && field === document.activeElement;
    if (sending || typing || read(field) === value) continue;
    if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = Boolean(value);
    } else if (field.dataset.key === SPEED) {
      field.value = String(
        (100 * Math.log(Number(value) / SLOWEST_MS)) / Math.log(FASTEST_MS / SLOWEST_MS),
      );
    } else {
      field.value = String(value);
    }
  }
});

for (const field of fields) {
  const event = field instanceof HTMLSelectElement ? "change" : "input";
  field.addEventListener(
    event,
    attempt(() => change({ [String(field.dataset.key)]: read(field) })),
  );
}

for (const button of all("[data-unset]", HTMLButtonElement)) {
  const keys = fields
    .map((field) => String(field.dataset.key))
    .filter((key) => key.startsWith(String(button.dataset.unset)));
  button.onclick = attempt(() => change(Object.fromEntries(keys.map((key) => [key, null]))));
}
