import { byId, setText } from "../shared/dom.js";
import { darkness, inForce } from "../shared/state.js";

/** @typedef {import("../shared/api.js").State} State */

/** Why the wall is dimmed, or is showing something other than the seed.
 * @param {State} state */
function condition(state) {
  const { dark, brightness, source } = state;
  const settings = inForce(state);
  const day = Number(settings["light.brightness"]);
  const until = `until ${settings["night.to"]}`;
  if (source === "signal") return "Showing a signal";
  if (dark) return "";
  if (source === "stream") return `Showing a stream from ${state.sender}`;
  if (state.searching) return "Searching for a soup…";
  if (state.woken) return "Woken until this night ends";
  if (state.night && brightness < day) return `Dimmed to ${brightness}% for the night, ${until}`;
  const nearLimit = state.milliamps > 0.9 * Number(settings["light.max_milliamps"]);
  return nearLimit ? "At the power limit, which may dim it" : "";
}

/** @param {unknown[]} parts of which the empty ones are left out */
function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {State} state */
export function showCaption(state) {
  const { seed, population, milliamps, rule, rule_name, look, show } = state;
  const generation = `Generation ${state.generation}${state.paused && state.halfway ? "½" : ""}`;
  setText("seed", seed || "Searching for a soup…");
  setText("progress", joined(generation, `${population} alive`, milliamps && `${milliamps} mA`));
  setText("played-with", joined(rule_name ?? rule, look, show && `${show} show`));
  setText("why-dark", darkness(state));
  byId("dark", HTMLElement).hidden = state.lit || !state.dark;
  byId("stay-off", HTMLElement).hidden = state.dark !== "night";
  setText("light", condition(state));
}
