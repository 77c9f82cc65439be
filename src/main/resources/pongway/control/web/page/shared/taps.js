import { byId, make, setText } from "./dom.js";
import { report } from "./messages.js";

/** How far a finger may roll, in CSS pixels, before it is a drag. */
export const ROLL = 10;
const MOMENT_MS = 500;
/** Taps that are this near each other, in CSS pixels, are at the same spot. */
const NEAR = 24;
const CONTROLS = "button, a, input, select, textarea, #wall, #pad, .sheet";
/** The controls that may be tapped again at once. */
const REPEATS = "[data-repeats], canvas, select, textarea, input:not([type=checkbox])";

/** The last tap: where it was, what it used, what is there now, and when any of that last changed. */
let last = { x: -NEAR, y: -NEAR, used: "", there: "", time: 0 };

/** @param {{x: number, y: number}} spot */
function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element?.closest("label")?.control ?? element?.closest(CONTROLS);
}

/** What a control says and where it is. For a finger, any difference makes it another control.
 * @param {Element | null | undefined} control */
function describe(control) {
  if (!control) return "";
  const { x, y } = control.getBoundingClientRect();
  const name = control.getAttribute("aria-label") ?? control.textContent;
  return [control.id, name, Math.round(x), Math.round(y)].join();
}

function watchSpot() {
  const there = describe(controlAt(last));
  if (there !== last.there) last = { ...last, there, time: performance.now() };
}

/** @param {MouseEvent} tap */
function isStray(tap) {
  const control = controlAt(tap);
  const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
  const isHasty = isNear && performance.now() - last.time < MOMENT_MS;
  if (control?.matches(REPEATS)) return isHasty && describe(control) !== last.used;
  return isHasty || isRunning(control);
}

/** Makes a double tap do what one tap does. A tap is ignored if it comes just after another at
 * that spot, or just after the control there has changed, or while that control is still running. */
export function mountTaps() {
  /** Whether to ignore the tap under way. A click from the keyboard has none. @type {boolean | undefined} */
  let stray;
  /** @param {MouseEvent} event */
  function judge(event) {
    if (event.type === "pointerdown") stray = false;
    if (stray === undefined) return;
    stray ||= isStray(event);
    if (stray) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type !== "click") return;
    const there = describe(controlAt(event));
    last = {
      x: event.x,
      y: event.y,
      used: stray ? last.used : there,
      there,
      time: performance.now(),
    };
    // A label passes its click on to its checkbox, and that is no second tap.
    stray = undefined;
  }
  /** Someone who scrolls or types has finished tapping. */
  function forget() {
    stray = undefined;
    last = { ...last, x: -NEAR, y: -NEAR };
  }
  document.addEventListener("pointerdown", judge, true);
  document.addEventListener("click", judge, true);
  for (const type of ["pointercancel", "wheel", "keydown"])
    document.addEventListener(type, forget, true);
  const anyChange = { subtree: true, childList: true, attributes: true };
  new MutationObserver(watchSpot).observe(document.body, anyChange);
}

/** @param {Element | null | undefined} control */
export function isRunning(control) {
  return Boolean(control?.closest("[aria-busy]"));
}

/** Runs an action when a button is tapped, a field is changed or a form is submitted, and says why
 * if it fails. A form says so in its own .error line, and keeps what was typed.
 * @param {string | HTMLElement} target a control, or its ID
 * @param {() => unknown} action */
export function onUse(target, action) {
  const control = typeof target === "string" ? byId(target, HTMLElement) : target;
  const type = { BUTTON: "click", FORM: "submit" }[control.tagName] ?? "change";
  const errorLine = type === "submit" && control.querySelector(".error");
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    control.setAttribute("aria-busy", "true");
    try {
      await action();
      if (errorLine) setText(errorLine, "");
    } catch (error) {
      if (errorLine) setText(errorLine, /** @type {Error} */ (error).message);
      else report(error);
    }
    control.removeAttribute("aria-busy");
  });
}

/** @param {string} text
 * @param {() => unknown} action
 * @param {Partial<HTMLButtonElement>} [properties] */
export function button(text, action, properties) {
  const made = make("button", { type: "button", ...properties }, text);
  onUse(made, action);
  return made;
}

/** A button that is a picture, with a title and a line about it.
 * @param {() => unknown} action */
export function pictureButton(action) {
  const [picture, title] = [make("canvas", {}), make("b", { className: "clip" })];
  const about = make("span", { className: "quiet" });
  const tile = button("", action, { className: "tile" });
  tile.append(picture, title, about);
  return { tile, picture, title, about };
}
