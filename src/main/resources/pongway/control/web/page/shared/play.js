import { say } from "./messages.js";
import { offerRevert, setting } from "./settings.js";
import { command, darkness, isSame } from "./state.js";

/** Plays a seed or a drawing, even on a paused wall. A look alone only recolours what is running.
 * @param {Partial<import("./api.js").Cue> & {text?: string}} what
 * @param {string} [done] what to say if the wall is lit */
export async function play(what, done) {
  const before = setting("show.stay");
  const state = await command("play", what);
  const after = state.settings["show.stay"];
  if (what.seed && before && !isSame(after, before))
    offerRevert(`Moved Stay from ${before.seed ?? before}.`, [{ key: "show.stay", before, after }]);
  if (what.seed || what.text) await command("resume");
  if (state.dark) say(`${darkness(state)}.`);
  else if (done) say(done);
}
