import { all, setText } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { change, setting } from "../shared/settings.js";
import { announce, latest, onState } from "../shared/state.js";
import { Finger } from "./finger.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const SPEED = "show.generation_ms";
const SLOWEST_MS = 10000;
const FASTEST_MS = 20;

/** The key that decides a setting just now, which is the show's own if that has one.
 * @param {string} key */
function keyInForce(key) {
  const state = latest();
  const field = key === "fade.mode" ? "fade" : key.split(".")[1];
  return state && key in state.in_force ? `shows.${state.show}.${field}` : key;
}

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

/** @param {Field} field */
function bind(field) {
  const key = String(field.dataset.key);
  const send = () => change({ [keyInForce(key)]: read(field) }).catch(report);
  // A browser moves a slider to a finger before it knows that the finger only scrolls.
  let moved = false;
  /** @param {Finger["doing"]} was */
  const lifted = (was) => (was === "resting" && moved ? send() : announce());
  const finger = field.type === "range" ? new Finger(field, lifted) : undefined;
  field.addEventListener(field instanceof HTMLSelectElement ? "change" : "input", () => {
    moved = finger?.doing === "resting";
    if (finger?.doing === "scrolling") announce();
    else if (!moved) send();
  });
  onState(() => {
    const value = setting(keyInForce(key)) ?? "";
    const inHand = field.type === "time" ? field.matches(":focus") : finger?.doing === "resting";
    if (!inHand && read(field) !== value) write(field, value);
    for (const output of all(`[data-value="${key}"]`, HTMLOutputElement))
      setText(output, key === SPEED ? `${value / 1000} s a generation` : `${value}%`);
  });
}

export function mountFields() {
  all("[data-key]", HTMLInputElement).forEach(bind);
  all("[data-key]", HTMLSelectElement).forEach(bind);
}
