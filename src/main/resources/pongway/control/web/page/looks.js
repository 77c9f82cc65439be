import { drawPicture } from "./balls.js";
import { all, attempt, byId, make } from "./dom.js";
import { looks } from "./palettes.js";
import { change, onChange, onState } from "./state.js";

/** @typedef {import("./palettes.js").Look} Look */

/** @type {string[]} */
let chosen = [];

export function lookNames() {
  return looks().map((look) => look.name);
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

onChange(looks, () => byId("look-list", HTMLElement).replaceChildren(...looks().map(card)));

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
