import { call } from "./api.js";
import { drawPicture } from "./balls.js";
import { all, attempt, byId, make } from "./dom.js";
import { announce, change, onChange, onState } from "./state.js";

/** @typedef {{name: string, scheme: string, width: number, height: number, rgb: string,
 *   alive: string, staying_alive: string, coming_alive: string, dying: string, staying_dead: string,
 *   old: string, three_neighbours: string, crowded: string}} Look */

/** @type {Look[]} */
let looks = [];
/** @type {string[]} */
let chosen = [];

export function lookNames() {
  return looks.map((look) => look.name);
}

/** @param {string} name */
function named(name) {
  return looks.find((look) => look.name === name);
}

/** @param {string} name */
export function liveColour(name) {
  return named(name)?.alive ?? "#ffc46b";
}

/** @param {string[]} names */
function choose(names) {
  return change({ "show.looks": names.length ? names : chosen });
}

/** @param {Look} look */
function card(look) {
  const { name } = look;
  const picture = make("canvas", {});
  drawPicture(picture, look);
  const tile = make(
    "button",
    { className: "tile", ariaLabel: `Only ${name}`, onclick: attempt(() => choose([name])) },
    picture,
  );
  const box = make("input", { type: "checkbox", value: name });
  box.onchange = attempt(() =>
    choose(lookNames().filter((each) => (each === name ? box.checked : chosen.includes(each)))),
  );
  return make("li", {}, tile, make("label", { className: "inline" }, box, name));
}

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
  (state) => state.revisions.looks,
  async () => {
    looks = await call("GET", "looks");
    byId("look-list", HTMLElement).replaceChildren(...looks.map(card));
    announce();
  },
);

onChange(
  (state) => named(state.look),
  (state) => {
    const look = named(state.look);
    const items = Object.entries(look ? legend(look) : {}).map(([meaning, colour]) => {
      const swatch = make("i", {});
      swatch.style.background = colour;
      return make("li", {}, swatch, meaning);
    });
    byId("legend", HTMLElement).replaceChildren(...items);
  },
);

onState(({ look, settings }) => {
  chosen = /** @type {string[]} */ (settings["show.looks"]);
  for (const box of all("#look-list input", HTMLInputElement)) {
    box.checked = chosen.includes(box.value);
    box.closest("li")?.classList.toggle("playing", box.value === look);
  }
});

byId("all-looks", HTMLElement).onclick = attempt(() =>
  choose(lookNames().filter((name) => name !== "custom")),
);
