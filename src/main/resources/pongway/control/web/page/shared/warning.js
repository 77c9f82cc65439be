import { plain } from "./api.js";
import { byId } from "./dom.js";
import { onState } from "./state.js";

const warning = byId("warning", HTMLButtonElement);

/** @param {boolean} whole */
function expand(whole) {
  warning.setAttribute("aria-expanded", String(whole));
}

/** Shows a warning in the header, where it is always in view. An empty one takes it away.
 * @param {string} text */
export function warn(text) {
  if (warning.textContent === text) return;
  warning.textContent = text;
  document.body.classList.toggle("warned", Boolean(text));
  if (!text) expand(false);
}

warning.onclick = () => expand(warning.getAttribute("aria-expanded") !== "true");

onState(({ problem, saved }) => {
  const unsaved = saved ? "" : "Your changes are not saved, and a restart would lose them.\n";
  warn(unsaved + plain(problem ?? ""));
});
