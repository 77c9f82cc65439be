import { allow, exchange, seedRoute } from "../shared/api.js";
import { asArray, cellsOf } from "../shared/cells.js";
import { say } from "../shared/messages.js";
import { latest } from "../shared/state.js";

/** Saves what the wall plays as a new seed, with its rule and edges, under a name that is free.
 * @param {boolean} now whether to keep the board as it stands, and not as it started */
export async function keepSeed(now) {
  const state = latest();
  const rows = now ? state?.board : state?.start;
  if (!state || !rows) throw new Error("No seed is playing.");
  const cells = (now ? state.states : state.start_states) ?? cellsOf(rows);
  if (!cells.flat().some(Boolean)) throw new Error("The wall is empty, so nothing was saved.");
  const text = asArray(cells, { rule: state.rule, edges: state.edges });
  const stem = state.seed.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60);
  const first = now ? `${stem}-at-${state.generation}` : stem;
  for (let n = 1; ; n++) {
    const name = n === 1 ? first : `${first}-${n}`;
    const saving = exchange("PUT", seedRoute(name), { text }, { "If-None-Match": "*" });
    if (await saving.catch(allow(412))) return say(`Saved as ${name}, in Seeds.`);
  }
}
