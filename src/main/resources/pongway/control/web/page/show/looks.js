import { drawPicture } from "../shared/balls.js";
import { all, keepTiles, make } from "../shared/dom.js";
import { looks } from "../shared/palettes.js";
import { onState } from "../shared/state.js";
import { isRunning, onUse } from "../shared/taps.js";
import { editList, listOf, selected, tick } from "./selected.js";

const showLooks = keepTiles("look-list", () => {
  const [picture, title] = [make("canvas", {}), make("span", {})];
  const box = make("input", { type: "checkbox" });
  const tile = make("button", { className: "tile" }, picture);
  onUse(tile, () => editList(`Chose ${box.value} alone.`, "looks", () => [box.value]));
  onUse(box, () => tick("looks", box.value, box.value, box.checked));
  return {
    parts: [tile, make("label", { className: "inline" }, box, title)],
    /** @param {import("../shared/palettes.js").Look} look */
    fill(look) {
      box.value = title.textContent = look.name;
      tile.ariaLabel = `Only ${look.name}`;
      drawPicture(picture, look);
    },
  };
});

function tickAll() {
  const names = looks().map((look) => look.name);
  return editList("Ticked all looks.", "looks", (ticked) =>
    names.filter((name) => name !== "custom" || ticked.includes(name)),
  );
}

export function mountLooks() {
  onState(({ look, show }) => {
    showLooks(looks());
    const isOn = selected() === (show ?? "");
    for (const box of all("#look-list input", HTMLInputElement)) {
      if (!isRunning(box)) box.checked = listOf("looks").includes(box.value);
      box.closest("li")?.classList.toggle("playing", isOn && box.value === look);
    }
  });
  onUse("all-looks", tickAll);
}
