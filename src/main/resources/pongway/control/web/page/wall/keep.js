import { call, exchange, seedRoute } from "../shared/api.js";
import { asArray, cellsOf } from "../shared/cells.js";
import { toast } from "../shared/dom.js";

/** Saves what the wall plays as a new seed, with its rule and edges, under a name that is free.
 * @param {import("../shared/api.js").State} state
 * @param {boolean} now whether to keep the board as it stands, and not as it started
 * @param {(name: string) => Promise<unknown>} open */
export async function keepSeed(state, now, open) {
  const rows = now ? state.board : state.start;
  if (!rows) throw new Error("No seed is playing.");
  const cells = (now ? state.states : state.start_states) ?? cellsOf(rows);
  if (!cells.flat().some(Boolean)) throw new Error("The wall is empty, so nothing was saved.");
  const text = asArray(cells, { rule: state.rule, edges: state.edges });
  const stem = state.seed.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60);
  const first = now ? `${stem}-at-${state.generation}` : stem;
  for (let n = 1; ; n++) {
    const name = n === 1 ? first : `${first}-${n}`;
    if (await saveIfFree(name, text)) {
      toast(`Saved as ${name}.`, { label: "Open", run: () => open(name) });
      return;
    }
  }
}

/** Whether the seed of that name now has the text. So a second tap makes no second copy.
 * @param {string} name
 * @param {string} text */
function saveIfFree(name, text) {
  return exchange("PUT", seedRoute(name), { text }, { "If-None-Match": "*" }).then(
    () => true,
    (refusal) => {
      if (refusal.status !== 412) throw refusal;
      return call("GET", seedRoute(name)).then(
        (other) => other.text === text,
        () => false,
      );
    },
  );
}
