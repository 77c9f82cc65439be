import { byId, make } from "./dom.js";
import { lookNamed } from "./palettes.js";
import { onChange } from "./state.js";

/** @typedef {import("./palettes.js").Look} Look */

/** The half-generation's colours, each with what it means.
 * @param {Look} look */
function legend(look) {
  /** @param {number} lightness */
  const anyHue = (lightness) =>
    `conic-gradient(${[0, 60, 120, 180, 240, 300, 360].map((hue) => `hsl(${hue} 90% ${lightness}%)`)})`;
  if (look.scheme === "inherit") {
    return { "Born: pale": anyHue(80), Survives: anyHue(55), "Dying: dark": anyHue(25) };
  }
  if (look.scheme === "neighbours") {
    return {
      Born: look.coming_alive,
      "Lonely: 0 or 1": look.dying,
      "With 2": look.staying_alive,
      "With 3": look.three_neighbours,
      Crowded: look.crowded,
    };
  }
  const survivors =
    look.scheme === "age" ? { Young: look.alive, Old: look.old } : { Survives: look.staying_alive };
  return {
    Born: look.coming_alive,
    ...survivors,
    Dying: look.dying,
    "Stays dead": look.staying_dead,
  };
}

onChange(
  (state) => lookNamed(state.look),
  (state) => {
    const look = lookNamed(state.look);
    const items = Object.entries(look ? legend(look) : {}).map(([meaning, colour]) => {
      const swatch = make("i", {});
      swatch.style.background = colour;
      return make("li", {}, swatch, meaning);
    });
    byId("legend", HTMLElement).replaceChildren(...items);
  },
);
