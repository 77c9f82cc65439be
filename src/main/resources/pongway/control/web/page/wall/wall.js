import "./caption.js";
import "./fullscreen.js";
import "./invite.js";
import "./legend.js";
import { keep } from "../draw/draw.js";
import { address } from "../shared/api.js";
import { drawPicture, drawRows, drawStates } from "../shared/balls.js";
import { makeTouchable } from "../shared/brush.js";
import { all, attempt, byId } from "../shared/dom.js";
import { Frames } from "../shared/frames.js";
import { liveColour, lookNamed } from "../shared/palettes.js";
import { isShown, onShow } from "../shared/screens.js";
import { change, inForce, onState, update } from "../shared/state.js";

/** @typedef {import("../shared/api.js").State} State */

const wall = byId("wall", HTMLCanvasElement);
const pause = byId("pause", HTMLButtonElement);
const stay = byId("stay", HTMLButtonElement);

/** @type {State | undefined} */
let latest;

/** @type {Frames} */
const frames = new Frames(
  (signal) => fetch(address("frames"), { signal }),
  (frame) => drawPicture(wall, frame),
  // Each try with an old cookie would make signing in slower. The next state starts it again.
  (status) => status === 401 && frames.watch(false),
);

/** Stands in for the live picture while there is none, as when too many are watching.
 * @param {State} state */
function drawBoard({ board, states, lit, look }) {
  if (lit && states) drawStates(wall, states, liveColour(look), lookNamed(look)?.ramp);
  else drawRows(wall, board, lit ? liveColour(look) : "#000000");
}

onShow("wall", () => frames.watch(Boolean(latest)));

onState((state) => {
  latest = state;
  frames.watch(isShown("wall"));
  if (isShown("wall") && !frames.live) drawBoard(state);
  pause.textContent = state.paused ? "Resume" : "Pause";
  pause.dataset.command = state.paused ? "resume" : "pause";
  stay.setAttribute("aria-pressed", String(Boolean(inForce(state)["show.stay"])));
});

makeTouchable(
  wall,
  byId("wall-tools", HTMLElement),
  () => latest && { width: latest.board[0].length, height: latest.board.length },
  (touch) => update("POST", "commands/touch", touch),
);

for (const button of all("#wall-screen [data-command]", HTMLButtonElement)) {
  button.onclick = attempt(() => update("POST", `commands/${button.dataset.command}`));
}

stay.onclick = attempt(() =>
  stay.getAttribute("aria-pressed") === "true"
    ? change({ "show.stay": null })
    : update("POST", "commands/stay"),
);

byId("keep", HTMLElement).onclick = attempt(async () => latest && keep(latest, false));
byId("keep-now", HTMLElement).onclick = attempt(async () => latest && keep(latest, true));
