import { call } from "./api.js";
import { toast } from "./dom.js";

/** Puts a seed back from the trash, and gives the wall's answer.
 * @param {string} id
 * @returns {Promise<{name: string, trash?: string}>} */
export function restore(id) {
  return call("POST", `trash/${encodeURIComponent(id)}`);
}

/** Says that a seed was replaced or deleted, with an Undo if it went to the trash.
 * @param {string} message
 * @param {{trash?: string}} answer the wall's
 * @param {(restored: {name: string}) => unknown} [afterwards] */
export function offerUndo(message, { trash }, afterwards) {
  if (!trash) {
    toast(message);
    return;
  }
  toast(message, {
    label: "Undo",
    run: async () => {
      const restored = await restore(trash);
      toast(`${restored.name} is back.`);
      await afterwards?.(restored);
    },
  });
}
