import { edit } from "../draw/draw.js";
import { call, describe, explain, seedRoute } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { offerUndo } from "../shared/messages.js";
import { setting, undoable } from "../shared/settings.js";
import { closeSheet, openSheet } from "../shared/sheets.js";
import { update } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { offerRestore } from "../shared/trash.js";
import { listOf, selected, titleOf } from "../show/show.js";

const newName = byId("sheet-name", HTMLInputElement);

/** The seed that the sheet is about. */
let subject = "";

/** A list in the config may give a seed's name in any letter case, and with its extension.
 * @param {string} listed
 * @param {string} seed */
function means(listed, seed) {
  return [listed, listed.replace(/\.[^.]*$/, "")].some(
    (each) => each.toLowerCase() === seed.toLowerCase(),
  );
}

/** @param {string} seed */
export function isHidden(seed) {
  return setting("show.hidden").some((/** @type {string} */ listed) => means(listed, seed));
}

/** Shows all that is known of a seed, and what can be done with its file.
 * @param {import("../shared/api.js").Seed | import("../shared/api.js").BadSeed} seed */
export function openDetails(seed) {
  subject = seed.name;
  const about =
    seed.error === undefined
      ? [
          seed.comment,
          `${describe(seed)} · ${seed.rule}`,
          seed.notice_fields && explain(seed.notice_fields),
        ]
      : [explain(seed)];
  setText("sheet-title", (seed.error === undefined && seed.title) || subject);
  setText("sheet-about", about.filter(Boolean).join("\n"));
  setText("sheet-hide", isHidden(subject) ? "Unhide" : "Hide");
  const noEffect = `Hide has no effect on ${titleOf(selected())}, which has a playlist.`;
  setText("sheet-no-effect", listOf("playlist").length ? noEffect : "");
  newName.value = subject;
  openSheet("seed-sheet");
}

/** @param {string} seed */
function toggleHidden(seed) {
  const was = isHidden(seed);
  return undoable(
    was ? `Put ${seed} back in the shuffle.` : `Hid ${seed} from the shuffle.`,
    (read) => {
      const others = read("show.hidden").filter(
        (/** @type {string} */ listed) => !means(listed, seed),
      );
      return { "show.hidden": was ? others : [...others, seed] };
    },
  );
}

/** @param {string} seed */
async function remove(seed) {
  offerRestore(`Deleted ${seed}.`, await call("DELETE", seedRoute(seed)));
  await update("GET", "state");
}

async function rename() {
  const [seed, name] = [subject, newName.value.trim()];
  if (name !== seed) {
    const { name: now } = await call("PATCH", seedRoute(seed), { name });
    offerUndo(`Renamed ${seed} to ${now}.`, () => call("PATCH", seedRoute(now), { name: seed }));
  }
  await closeSheet();
  await update("GET", "state");
}

export function mountDetails() {
  onUse("sheet-rename", rename);
  for (const [id, action] of Object.entries({ edit, hide: toggleHidden, delete: remove }))
    onUse(`sheet-${id}`, () => closeSheet().then(() => action(subject)));
}
