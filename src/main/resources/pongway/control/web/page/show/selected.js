import { setting } from "../shared/edits.js";
import { announce, onState } from "../shared/state.js";

/** @typedef {import("../shared/edits.js").Read} Read */

/** A show goes by its name here, and the ordinary one by "". */
let inForce = "";
/** @type {string | undefined} */
let picked;

/** The show that the screen edits. Until the owner picks one, it is the one in force. */
export function selected() {
  return picked === "" || (picked && setting("shows")?.includes(picked)) ? picked : inForce;
}

/** @param {string} show */
export function select(show) {
  if (picked === show) return;
  picked = show;
  announce();
}

/** @param {string} show */
export function titleOf(show) {
  return show || "Everyday";
}

/** The key of one of a show's own settings. An edit must not bring a removed show back.
 * @param {string} show
 * @param {string} field such as "playlist"
 * @param {Read} [read] given by an edit */
export function keyOf(show, field, read) {
  if (show && read && !read("shows").includes(show)) throw new Error(`${show} has been removed.`);
  return show ? `shows.${show}.${field}` : `show.${field}`;
}

/** A show's own list, or else the ordinary one.
 * @param {string} show
 * @param {"playlist" | "looks" | "rules"} field
 * @param {Read} read
 * @returns {any[]} */
export function listOf(show, field, read = setting) {
  return read(keyOf(show, field)) ?? read(keyOf("", field)) ?? [];
}

/** A plan that gives a show a changed list.
 * @param {string} show
 * @param {"playlist" | "looks" | "rules"} field
 * @param {(list: any[]) => unknown[]} changed
 * @returns {import("../shared/edits.js").Plan} */
export function listPlan(show, field, changed) {
  return (read) => ({ [keyOf(show, field, read)]: changed(listOf(show, field, read)) });
}

onState(({ show }) => {
  inForce = show ?? "";
});
