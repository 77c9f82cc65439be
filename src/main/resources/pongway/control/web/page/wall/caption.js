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

/** Why a setting seems to do nothing.
 * @param {State} state */
function exceptions(state) {
  const { cue, edges, rule, seed, lit, source } = state;
  if (source !== "show") return [];
  const own = Object.entries({
    speed: cue?.generation_ms,
    fade: cue?.fade,
    look: cue?.look,
    rule: cue?.rule,
    edges: cue?.edges,
  }).flatMap(([setting, value]) => (value === undefined ? [] : [setting]));
  const notes = [];
  if (own.length) {
    const list = own.join(", ").replace(/, (\w+)$/, " and $1");
    notes.push(`This cue has its own ${list}.`);
  }
  if (edges && !cue?.edges && edges !== inForce(state)["board.edges"]) {
    const what = edges === "plane" ? "plays on the plane" : "has its own edges";
    notes.push(`This seed ${what}, so the Edges setting doesn't apply.`);
  }
  // A soup takes its turn among several rules, so it is no exception.
  if (rule && !cue?.rule && !/^soup(:|$)/.test(seed) && rule !== inForce(state)["board.rule"]) {
    notes.push("This seed has its own rule.");
  }
  if (lit) notes.push("Brightness affects the LEDs only, not this picture.");
  return notes;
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
  setText("exceptions", exceptions(state).join("\n"));
}
