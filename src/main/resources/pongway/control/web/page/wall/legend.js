import { byId, make } from "../shared/dom.js";
import { lookNamed } from "../shared/palettes.js";

/** @typedef {import("../shared/palettes.js").Look} Look */

/** A live cell has one of two colours if it survives, and one of two if it dies, by how many
 * neighbours it has. These are the ones that a rule can show.
 * @param {Look} look
 * @param {string} rule such as "B3/S23" */
function byNeighbours(look, rule) {
  const survival = rule.split("/")[1] ?? "";
  const groups = [
    ["Lives", "012", look.staying_alive],
    ["Lives", "345678", look.three_neighbours],
    ["Dies", "0123", look.dying],
    ["Dies", "45678", look.crowded],
  ];
  const meanings = groups.flatMap(([fate, range, colour]) => {
    const counts = [...range].filter((count) => survival.includes(count) === (fate === "Lives"));
    const isRun = counts.length > 2 && range.includes(counts.join(""));
    const words = isRun ? `${counts[0]}–${counts[counts.length - 1]}` : counts.join(", ");
    return words ? [[`${fate} with ${words}`, colour]] : [];
  });
  return Object.fromEntries(meanings);
}

/** The half-generation's colours, each with what it means.
 * @param {Look} look
 * @param {string} [rule] */
function legend(look, rule = "") {
  /** @param {number} lightness */
  const anyHue = (lightness) =>
    `conic-gradient(${[0, 60, 120, 180, 240, 300, 360].map((hue) => `hsl(${hue} 90% ${lightness}%)`)})`;
  if (look.scheme === "inherit") {
    return { "Born: pale": anyHue(80), Survives: anyHue(55), "Dies: dark": anyHue(25) };
  }
  if (look.scheme === "neighbours") return { Born: look.coming_alive, ...byNeighbours(look, rule) };
  const survivors =
    look.scheme === "age" ? { Young: look.alive, Old: look.old } : { Survives: look.staying_alive };
  return {
    Born: look.coming_alive,
    ...survivors,
    Dies: look.dying,
    "Stays dead": look.staying_dead,
  };
}

/** @param {import("../shared/api.js").State} state */
export function showLegend(state) {
  const look = lookNamed(state.look);
  // Under a Generations rule, a cell that dies rests before it can be born again.
  const resting = state.states && { Resting: `linear-gradient(to right, ${look?.ramp})` };
  const meanings = look ? { ...legend(look, state.rule), ...resting } : {};
  const items = Object.entries(meanings).map(([meaning, colour]) => {
    const swatch = make("i", {});
    swatch.style.background = colour;
    return make("li", {}, swatch, meaning);
  });
  byId("legend", HTMLElement).replaceChildren(...items);
}
