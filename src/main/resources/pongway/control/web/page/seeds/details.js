import { edit } from "../draw/draw.js";
import { call, describe, plain, seedRoute } from "../shared/api.js";
import { attempt, byId, toast } from "../shared/dom.js";
import { change, onState, update } from "../shared/state.js";
import { offerUndo } from "../shared/trash.js";
import { playlistsUsing } from "../show/playlist.js";

const sheet = byId("seed-sheet", HTMLElement);
const newName = byId("sheet-name", HTMLInputElement);
const hide = byId("sheet-hide", HTMLButtonElement);

/** The seed that the sheet is about. */
let subject = "";
/** @type {string[]} */
let hidden = [];
let staying = "";

onState(({ settings }) => {
  hidden = /** @type {string[]} */ (settings["show.hidden"]);
  const stay = /** @type {import("../shared/api.js").Entry | undefined} */ (settings["show.stay"]);
  staying = typeof stay === "object" ? stay.seed : (stay ?? "");
});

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
  return hidden.some((listed) => means(listed, seed));
}

/** Shows all that is known of a seed, and what can be done with its file.
 * @param {import("../shared/api.js").Seed | import("../shared/api.js").BadSeed} seed */
export function openSheet(seed) {
  subject = seed.name;
  const about =
    seed.error === undefined
      ? [seed.comment, `${describe(seed)} · ${seed.rule}`, seed.notice && plain(seed.notice)]
      : [plain(seed.error)];
  byId("sheet-title", HTMLElement).textContent =
    (seed.error === undefined && seed.title) || subject;
  byId("sheet-about", HTMLElement).textContent = about.filter(Boolean).join("\n");
  newName.value = subject;
  hide.textContent = isHidden(subject) ? "Unhide" : "Hide";
  sheet.hidden = false;
  byId("sheet-close", HTMLElement).focus();
}

function closeSheet() {
  sheet.hidden = true;
}

/** The sheet closes first, so that a second tap can't do it again.
 * @param {(seed: string) => Promise<unknown>} action */
function closing(action) {
  return attempt(async () => {
    if (sheet.hidden) return;
    closeSheet();
    await action(subject);
  });
}

/** @param {string} seed */
async function remove(seed) {
  const users = playlistsUsing(seed).map((show) =>
    show ? `the playlist of ${show}` : "your playlist",
  );
  if (means(staying, seed)) users.push("Stay");
  if (
    users.length &&
    !confirm(`${seed} is used by ${users.join(" and ")}, which will pass over it. Delete it?`)
  )
    return;
  offerUndo(`Deleted ${seed}.`, await call("DELETE", seedRoute(seed)), () =>
    update("GET", "state"),
  );
  await update("GET", "state");
}

hide.onclick = closing(async (seed) => {
  const was = isHidden(seed);
  await change({
    "show.hidden": was ? hidden.filter((listed) => !means(listed, seed)) : [...hidden, seed],
  });
  toast(was ? `${seed} is back in the shuffle.` : `The shuffle will leave out ${seed}.`);
});
byId("sheet-edit", HTMLElement).onclick = closing(edit);
byId("sheet-delete", HTMLElement).onclick = closing(remove);
byId("sheet-rename", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  closing(async (seed) => {
    if (newName.value.trim() === seed) return;
    /** @type {{name: string}} */
    const renamed = await call("PATCH", seedRoute(seed), { name: newName.value.trim() });
    toast(`Renamed ${seed} to ${renamed.name}.`);
    await update("GET", "state");
  })();
};
byId("sheet-close", HTMLElement).onclick = closeSheet;
sheet.onclick = (/** @type {Event} */ event) => {
  if (event.target === sheet) closeSheet();
};
sheet.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key === "Escape") closeSheet();
};
addEventListener("hashchange", closeSheet);
