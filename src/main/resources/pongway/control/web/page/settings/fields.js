import { all, attempt, byId } from "../shared/dom.js";
import { announce, change, inForce, onState } from "../shared/state.js";
import { Finger } from "./finger.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const SPEED = "show.generation_ms";
const SLOWEST_MS = 10000;
const FASTEST_MS = 20;

const fields = [...all("[data-key]", HTMLInputElement), ...all("[data-key]", HTMLSelectElement)];
/** @type {Map<Field, Finger>} */
const fingers = new Map();

/** The speed slider is logarithmic, so that each step feels the same.
 * @param {Field} field */
function read(field) {
  if (field.dataset.key === SPEED) {
    return Number(
      (SLOWEST_MS * (FASTEST_MS / SLOWEST_MS) ** (Number(field.value) / 100)).toPrecision(2),
    );
  }
  // A night that ends at midnight ends at the end of the day.
  if (field.dataset.key === "night.to" && field.value === "00:00") return "24:00";
  return field.type === "range" ? Number(field.value) : field.value || null;
}

/** @param {Field} field
 * @param {unknown} value */
function write(field, value) {
  if (field.dataset.key === SPEED) {
    field.value = String(
      (100 * Math.log(Number(value) / SLOWEST_MS)) / Math.log(FASTEST_MS / SLOWEST_MS),
    );
  } else {
    field.value = String(value).replace("24:00", "00:00");
  }
}

onState((state) => {
  const settings = inForce(state);
  for (const output of all("[data-value]", HTMLOutputElement)) {
    const key = String(output.dataset.value);
    output.value =
      key === SPEED
        ? `${Number(settings[key]) / 1000} s a generation`
        : `${settings[key]}${output.dataset.unit ?? ""}`;
  }
  for (const field of fields) {
    const value = settings[String(field.dataset.key)] ?? "";
    const inHand =
      (field.type === "time" && field === document.activeElement) ||
      fingers.get(field)?.doing === "resting";
    if (!inHand && read(field) !== value) write(field, value);
  }
});

for (const field of fields) {
  const send = attempt(() => change({ [String(field.dataset.key)]: read(field) }));
  // A browser moves a slider to a finger before it knows that the finger only scrolls.
  let moved = false;
  if (field.type === "range") {
    fingers.set(
      field,
      new Finger(field, (was) => (was === "resting" && moved ? send() : announce())),
    );
  }
  field.addEventListener(field instanceof HTMLSelectElement ? "change" : "input", () => {
    const doing = fingers.get(field)?.doing;
    moved = doing === "resting";
    if (doing === "scrolling") announce();
    else if (!moved) send();
  });
}

byId("no-night", HTMLElement).onclick = attempt(() =>
  change({ "night.from": null, "night.to": null }),
);
