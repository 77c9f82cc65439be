import { call } from "./api.js";
import { offerUndo, say } from "./messages.js";

/** Puts a seed back from the trash, and gives the wall's answer.
 * @param {string} id
 * @returns {Promise<{name: string, trash?: string}>} */
export function restore(id) {
  return call("POST", `trash/${encodeURIComponent(id)}`);
}

/** Says what was done to a seed, with an Undo if a file went to the trash.
 * @param {string} done
 * @param {{trash?: string, undone?: () => void}} answer the wall's */
export function offerRestore(done, { trash, undone }) {
  if (trash) offerUndo(done, () => restore(trash).then(undone));
  else say(done);
}
