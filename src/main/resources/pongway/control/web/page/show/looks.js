import { drawPicture } from "../shared/balls.js";
import { looks } from "../shared/palettes.js";
import { play } from "../shared/play.js";
import { setting } from "../shared/settings.js";
import { latest, onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { editList, listOf, selected, tick } from "./selected.js";
import { keepChoices } from "./tiles.js";

/** The look that holds a show's own colours. A look's name has at most 40 letters.
 * @param {string} show */
export function ownLook(show) {
  return show ? `${show.toLowerCase().slice(0, 32)}-colours` : "custom";
}

const showLooks = keepChoices("look-list", {
  draw: (picture, /** @type {import("../shared/palettes.js").Look} */ look) =>
    drawPicture(picture, look),
  play: ({ name }) => play({ look: name }),
  tick: ({ name }, wanted) => tick("looks", name, name, wanted),
  only: ({ name }) => editList(`Chose only ${name}.`, "looks", () => [name]),
  isTicked: ({ name }) => listOf("looks").includes(name),
  isPlaying: ({ name }) => name === latest()?.look,
});

/** Other shows' own colours aren't offered, because editing them there would change this show. */
function offered() {
  /** @type {string[]} */
  const others = setting("shows").filter((/** @type {string} */ show) => show !== selected());
  const theirs = others.map(ownLook).filter((name) => !listOf("looks").includes(name));
  return looks().filter(({ name }) => !theirs.includes(name));
}

function tickAll() {
  const names = offered().map((look) => look.name);
  return editList("Ticked all looks.", "looks", (ticked) =>
    names.filter((name) => name !== "custom" || ticked.includes(name)),
  );
}

export function mountLooks() {
  onState(() => showLooks(offered()));
  onUse("all-looks", tickAll);
}
