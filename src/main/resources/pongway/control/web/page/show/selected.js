import { setting, undoable } from "../shared/settings.js";
import { announce, latest } from "../shared/state.js";

/** @typedef {"playlist" | "looks" | "rules"} List */

const PICKED = "pongway-show";

/** A show goes by its name here, and the ordinary one by "". It lasts through a reload. */
let picked = sessionStorage.getItem(PICKED);

/** The show that Show edits and Seeds adds to. Until the owner picks one, it is the one in force. */
export function selected() {
  return picked === "" || (picked && setting("shows")?.includes(picked))
    ? picked
    : (latest()?.show ?? "");
}

/** @param {string} show */
export function select(show) {
  if (picked === show) return;
  picked = show;
  try {
    sessionStorage.setItem(PICKED, show);
  } catch {
    // A browser that is full only forgets the choice.
  }
  announce();
}

/** @param {string} show */
export function titleOf(show) {
  return show || "Everyday";
}

/** The key of one of a show's own settings.
 * @param {string} field such as "playlist" */
export function keyOf(field, show = selected()) {
  return show ? `shows.${show}.${field}` : `show.${field}`;
}

/** A show's own list, or else the ordinary one.
 * @param {List} field
 * @returns {any[]} */
export function listOf(field, show = selected(), read = setting) {
  return read(keyOf(field, show)) ?? read(keyOf(field, "")) ?? [];
}

/** Changes one of a show's lists. Every such change can be undone, so Undo can go back through them.
 * @param {string} done what to say
 * @param {List} field
 * @param {(list: any[]) => unknown[]} changed */
export function editList(done, field, changed, show = selected()) {
  return undoable(done, (read) => ({ [keyOf(field, show)]: changed(listOf(field, show, read)) }));
}

/** Puts an item in the selected show's looks or rules, or takes it out.
 * @param {List} field
 * @param {string} item
 * @param {string} title the item's
 * @param {boolean} wanted */
export function tick(field, item, title, wanted) {
  return editList(`${wanted ? "Ticked" : "Unticked"} ${title}.`, field, (list) => {
    const rest = list.filter((each) => each !== item);
    if (!wanted && !rest.length) throw new Error(`Keep at least one of the ${field} ticked.`);
    return wanted ? [...rest, item] : rest;
  });
}
