import { address } from "../shared/api.js";
import { drawPicture, drawStates } from "../shared/balls.js";
import { makeTouchable } from "../shared/brush.js";
import { cellsOf } from "../shared/cells.js";
import { all, byId, setText } from "../shared/dom.js";
import { Frames } from "../shared/frames.js";
import { lookNamed } from "../shared/palettes.js";
import { isShown } from "../shared/screens.js";
import { change, setting, undoable } from "../shared/settings.js";
import { command, latest, onChange, onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { showCaption } from "./caption.js";
import { mountFullScreen } from "./fullscreen.js";
import { mountInvite } from "./invite.js";
import { mountKeep } from "./keep.js";
import { showLegend } from "./legend.js";

const wall = byId("wall", HTMLCanvasElement);
const pause = byId("pause", HTMLButtonElement);

/** Stands in for the live picture while there is none, as when too many are watching.
 * @param {import("../shared/api.js").State} state */
function drawBoard({ board, states, lit, look }) {
  const { alive, ramp } = lookNamed(look) ?? {};
  drawStates(wall, (lit && states) || cellsOf(board), lit ? alive : "#000000", ramp);
}

function wallSize() {
  const board = latest()?.board;
  return board && { width: board[0].length, height: board.length };
}

export function mount() {
  /** @type {Frames} */
  const frames = new Frames(
    (signal) => fetch(address("frames"), { signal }),
    (frame) => drawPicture(wall, frame),
    // Each try with an old cookie would make signing in slower. The next state starts it again.
    (status) => status === 401 && frames.watch(false),
  );
  onState((state) => {
    frames.watch(isShown("wall"));
    if (isShown("wall") && !frames.live) drawBoard(state);
    setText(pause, state.paused ? "Resume" : "Pause");
    pause.dataset.command = state.paused ? "resume" : "pause";
    byId("stay", HTMLElement).ariaPressed = String(Boolean(setting("show.stay")));
    showCaption(state);
  });
  onChange((state) => [lookNamed(state.look), state.rule], showLegend);

  makeTouchable(wall, wallSize, (touch) => command("touch", touch));
  for (const button of all("[data-command]", HTMLButtonElement))
    onUse(button, () => command(String(button.dataset.command)));
  onUse("stay", () => (setting("show.stay") ? change({ "show.stay": null }) : command("stay")));
  // In a dark night Power is off already, and a tap on it wakes the wall.
  onUse("stay-off", () => undoable("Switched the wall off.", () => ({ "show.on": false })));
  mountKeep();
  mountFullScreen();
  mountInvite();
}
