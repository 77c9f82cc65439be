import { edit } from "../draw/draw.js";
import { call, Refusal } from "../shared/api.js";
import { drawStates } from "../shared/balls.js";
import { cellsOf } from "../shared/cells.js";
import { byId, setText } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { closeSheet, openSheet } from "../shared/sheets.js";
import { latest } from "../shared/state.js";
import { onUse } from "../shared/taps.js";

/** The wall when Keep was tapped, with the new seed's name or else why there is none.
 * @type {import("../shared/api.js").State & {name?: string, refusal?: string}} */
let kept;

/** Saves first and asks afterwards, so that what is kept is what was on the wall at the tap. */
async function keep() {
  kept = await call("POST", "commands/keep", {}).catch((error) => {
    // A board that has died out, or has grown too large, still had a beginning.
    if (!(error instanceof Refusal && error.status === 409 && latest()?.start)) throw error;
    return { ...latest(), refusal: error.message };
  });
  setText("kept-title", kept.name ? `Kept as ${kept.name}` : "Not kept");
  setText("kept-refusal", kept.refusal ?? "");
  byId("open-kept", HTMLButtonElement).disabled = !kept.name;
  openSheet("kept");
  drawStates(byId("kept-moment", HTMLCanvasElement), kept.states ?? cellsOf(kept.board));
  drawStates(byId("kept-start", HTMLCanvasElement), kept.start_states ?? cellsOf(kept.start ?? []));
}

export function mountKeep() {
  onUse("keep", keep);
  onUse("open-kept", () => closeSheet().then(() => edit(String(kept.name))));
  onUse("keep-start", async () => {
    const { name } = await call("POST", "commands/keep", { start: true, last: kept.seed });
    await closeSheet();
    say(`Kept how it began as ${name}, in Seeds.`);
  });
}
