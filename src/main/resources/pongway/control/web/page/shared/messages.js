import { byId, setText } from "./dom.js";

const MESSAGE_MS = 5000;
const MS_PER_LETTER = 40;
const UNDO_MS = 10 * 60_000;

const line = byId("message", HTMLButtonElement);
const undo = byId("undo-last", HTMLButtonElement);

let message = "";
let warning = "";
let timer = 0;
/** What can be undone, newest first. @type {{done: string, run: () => unknown}[]} */
let undos = [];

function show() {
  setText("message-text", message || warning);
  line.hidden = !message && !warning;
  line.classList.toggle("warning", !message);
  if (line.hidden) line.ariaExpanded = "false";
  undo.hidden = !undos.length;
  setText("undo-what", undos[0]?.done ?? "");
}

/** Says something in the header, for long enough to read it.
 * @param {string} text */
export function say(text) {
  message = text;
  line.ariaExpanded = "false";
  clearTimeout(timer);
  if (text) timer = setTimeout(() => say(""), MESSAGE_MS + MS_PER_LETTER * text.length);
  show();
}

/** @param {unknown} error whose message is fit to show */
export function report(error) {
  say(/** @type {Error} */ (error).message);
}

/** Sets what the header says whenever it has no message. An empty text takes it away.
 * @param {string} text */
export function warn(text) {
  warning = text;
  show();
}

/** Says what was done, and offers to undo it for some minutes, whatever is said later.
 * @param {string} done such as "Removed party."
 * @param {() => unknown} run */
export function offerUndo(done, run) {
  const step = { done, run };
  undos.unshift(step);
  setTimeout(() => drop(step), UNDO_MS);
  say(done);
}

/** @param {(typeof undos)[number]} step */
function drop(step) {
  undos = undos.filter((each) => each !== step);
  show();
}

async function undoLast() {
  const [step] = undos;
  undo.disabled = true;
  try {
    await step.run();
    drop(step);
    say(`Undone: ${step.done}`);
  } catch (error) {
    // It can be tried again if the wall didn't answer.
    if (/** @type {{status?: number}} */ (error).status !== 0) drop(step);
    report(error);
  }
  undo.disabled = false;
}

export function mountMessages() {
  undo.onclick = undoLast;
  // A tap opens a long message, which then stays until the next tap.
  line.onclick = () => {
    clearTimeout(timer);
    if (line.ariaExpanded === "true") say("");
    else line.ariaExpanded = "true";
  };
}
