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
 * @param {{trash?: string, gone_for_good?: boolean}} answer the wall's
 * @param {(restored: {name: string}) => unknown} [afterwards] */
export function offerUndo(message, { trash, gone_for_good }, afterwards) {
  if (!trash) {
    toast(gone_for_good ? `${message} It was too large for the trash.` : message);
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
