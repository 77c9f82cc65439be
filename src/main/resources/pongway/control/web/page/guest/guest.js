import { drawPicture } from "../shared/balls.js";
import { makeTouchable } from "../shared/brush.js";
import { byId, setText } from "../shared/dom.js";
import { Frames } from "../shared/frames.js";
import { mountMessages } from "../shared/messages.js";
import { mountTaps } from "../shared/taps.js";

const COLOUR = "pongway-guest-colour";
const PATIENCE_MS = 8000;
const ENDED = "This invitation has ended. Ask the wall's owner for a new one.";

const wall = byId("wall", HTMLCanvasElement);
const colour = byId("guest-colour", HTMLInputElement);
const token = location.hash.slice(1);

/** @type {import("../shared/frames.js").Frame | undefined} */
let latest;
/** @type {Frames} */
let frames;

/** Calls the wall as a guest, even in a browser where its owner is signed in.
 * @param {string} route
 * @param {RequestInit} request */
function ask(route, request) {
  return fetch(`api/${route}`, {
    ...request,
    headers: { Authorization: `Bearer ${token}` },
    credentials: "omit",
  });
}

/** A wall whose password has been removed answers 403.
 * @param {number} status */
function hasEnded(status) {
  return status === 401 || status === 403;
}

/** @param {string} why */
function stop(why) {
  frames.watch(false);
  byId("guest-wall", HTMLElement).hidden = true;
  setText("guest-ended", why);
}

/** @param {import("../shared/frames.js").Frame} frame */
function showFrame(frame) {
  latest = frame;
  drawPicture(wall, frame);
  document.body.classList.remove("offline");
  setText("guest-status", "Tap or drag on the wall to bring it to life.");
}

/** @param {number} status */
function showLoss(status) {
  if (hasEnded(status)) return stop(ENDED);
  document.body.classList.add("offline");
  const why = status === 429 ? "full. Waiting for a place…" : "unreachable. Reconnecting…";
  setText("guest-status", `The wall is ${why}`);
}

/** @param {import("../shared/touchqueue.js").Touch} touch */
async function send(touch) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const { ok, status } = await ask("commands/touch", {
    method: "POST",
    body: JSON.stringify(touch.alive ? { ...touch, color: colour.value } : touch),
    signal: patience.signal,
  }).catch(() => ({ ok: false, status: 0 }));
  if (ok) return;
  if (hasEnded(status)) return stop(ENDED);
  if (status === 409)
    throw new Error("The wall is dark, or is showing something else. Try again later.");
  if (status === 429) throw new Error("That was too quick for the wall. Try again.");
  throw new Error("That touch didn't reach the wall. Try again.");
}

/** Any hue at full strength: one of red, green and blue is full, one is off, and one is between. */
function brightColour() {
  /** @param {number} below */
  const random = (below) => Math.floor(Math.random() * below);
  const levels = ["ff", "00"];
  if (random(2)) levels.reverse();
  levels.splice(random(3), 0, random(256).toString(16).padStart(2, "0"));
  return `#${levels.join("")}`;
}

export function mount() {
  mountTaps();
  mountMessages();
  colour.value = brightColour();
  try {
    colour.value = localStorage.getItem(COLOUR) ?? colour.value;
    localStorage.setItem(COLOUR, colour.value);
    colour.onchange = () => localStorage.setItem(COLOUR, colour.value);
  } catch {
    // A browser that stores nothing gives a new colour at each visit.
  }
  frames = new Frames((signal) => ask("frames", { signal }), showFrame, showLoss);
  makeTouchable(wall, () => latest, send);
  // A new invitation's link differs only after the #, so the browser doesn't load it by itself.
  addEventListener("hashchange", () => location.reload());
  if (token) frames.watch(true);
  else stop("Part of this link is missing. Scan the code again.");
}
