import { drawPicture } from "../shared/balls.js";
import { all, attempt, byId, make } from "../shared/dom.js";
import { edit } from "../shared/edits.js";
import { looks } from "../shared/palettes.js";
import { onChange, onState } from "../shared/state.js";
import { keepTiles } from "../shared/tiles.js";
import { listOf, listPlan, selected } from "./selected.js";
import "./colours.js";

export function lookNames() {
  return looks().map((look) => look.name);
}

/** @param {(ticked: string[]) => string[]} changed */
function choose(changed) {
  return edit(listPlan(selected(), "looks", changed));
}

/** @param {string} name
 * @param {boolean} wanted */
function tick(name, wanted) {
  return choose((ticked) => {
    const rest = ticked.filter((each) => each !== name);
    if (!wanted && !rest.length) throw new Error("Keep at least one look ticked.");
    return wanted ? [...rest, name] : rest;
  });
}

const showLooks = keepTiles(byId("look-list", HTMLElement), () => {
  const [picture, title] = [make("canvas", {}), make("span", {})];
  const box = make("input", { type: "checkbox" });
  const tile = make("button", { className: "tile" }, picture);
  tile.onclick = attempt(() => choose(() => [box.value]));
  box.onchange = attempt(() => tick(box.value, box.checked));
  /** @param {import("../shared/palettes.js").Look} look */
  const fill = (look) => {
    box.value = title.textContent = look.name;
    tile.setAttribute("aria-label", `Only ${look.name}`);
    drawPicture(picture, look);
  };
  return {
    element: make("li", {}, tile, make("label", { className: "inline" }, box, title)),
    fill,
  };
});

onChange(looks, () => showLooks(looks()));

onState(({ look, show }) => {
  const ticked = listOf(selected(), "looks");
  const isOn = selected() === (show ?? "");
  for (const box of all("#look-list input", HTMLInputElement)) {
    box.checked = ticked.includes(box.value);
    box.closest("li")?.classList.toggle("playing", isOn && box.value === look);
  }
});

byId("all-looks", HTMLElement).onclick = attempt(() =>
  choose((ticked) => lookNames().filter((name) => name !== "custom" || ticked.includes(name))),
);
