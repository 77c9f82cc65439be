import { drawPicture } from "../shared/balls.js";
import { makeTouchable } from "../shared/brush.js";
import { byId, setText } from "../shared/dom.js";
import { Frames } from "../shared/frames.js";
import { mountMessages } from "../shared/messages.js";
import { mountTaps } from "../shared/taps.js";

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
  byId("dark", HTMLElement).hidden = frame.lit;
  setText("guest-status", frame.lit ? "Tap or drag on the wall to bring it to life." : "");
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

/** Stores this guest's colour, if one is given, and gives what is stored.
 * @param {string} [chosen] */
function stored(chosen) {
  // Each invitation has new colours, or a guest of the last party might have another's.
  const key = `pongway-guest-colour-${token.slice(0, 8)}`;
  try {
    if (chosen) localStorage.setItem(key, chosen);
    return localStorage.getItem(key);
  } catch {
    // A browser that stores nothing gets a new colour at each visit.
    return null;
  }
}

/** Opens the wall's picture. A new guest first asks for a colour that is unlike the others'.
 * @param {AbortSignal} signal */
async function connect(signal) {
  if (colour.disabled) {
    const reply = stored() ? undefined : await ask("guest-color", { method: "POST", signal });
    if (reply && !reply.ok) return reply;
    colour.value = stored() ?? (await reply?.json())?.color;
    colour.disabled = false;
    stored(colour.value);
  }
  return ask("frames", { signal });
}

export function mount() {
  mountTaps();
  mountMessages();
  colour.onchange = () => stored(colour.value);
  frames = new Frames(connect, showFrame, showLoss);
  makeTouchable(wall, () => latest, send);
  // A new invitation's link differs only after the #, so the browser doesn't load it by itself.
  addEventListener("hashchange", () => location.reload());
  if (token) frames.watch(true);
  else stop("Part of this link is missing. Scan the code again.");
}
