import { byId, make } from "./dom.js";
import { liveCells, STAMPS, turned } from "./stamps.js";

/** What a finger does to the wall. With no stamp, it draws a line.
 * @typedef {{alive: boolean, stamp?: string[]}} Tool */

/** @type {Record<string, string>} */
const ICONS = {
  Draw: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  Erase: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
  Turn: "M19.5 14A8 8 0 1 1 19 8M20 3v5.5h-5.5",
};

/** A dot for each live cell, centred in an icon.
 * @param {string[]} rows */
function dots(rows) {
  /** @type {(at: number, length: number) => number} */
  const centred = (at, length) => 12 + 5 * (at - (length - 1) / 2);
  return liveCells(rows)
    .map(([x, y]) => `M${centred(x, rows[0].length)} ${centred(y, rows.length)}h.01`)
    .join("");
}

/** @param {string} name */
function iconButton(name) {
  const [icon, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.classList.toggle("dots", name in STAMPS);
  icon.append(path);
  return { name, path, button: make("button", { type: "button", value: name }, icon, name) };
}

/** Fills the bar of tools, and gives a way to ask for the chosen one.
 * @returns {() => Tool} */
export function offerTools() {
  const tools = ["Draw", "Erase", ...Object.keys(STAMPS), "Turn"].map(iconButton);
  let chosen = "Draw";
  let turns = 0;

  function show() {
    for (const { name, path, button } of tools) {
      path.setAttribute("d", ICONS[name] ?? dots(turned(STAMPS[name], turns)));
      if (name !== "Turn") button.setAttribute("aria-pressed", String(name === chosen));
    }
  }

  for (const { name, button } of tools) {
    button.onclick = () => {
      if (name === "Turn") turns = (turns + 1) % 4;
      else chosen = name;
      show();
    };
    button.toggleAttribute("data-repeats", name === "Turn");
    byId("wall-tools", HTMLElement).append(button);
  }
  show();
  return () => ({
    alive: chosen !== "Erase",
    stamp: STAMPS[chosen] && turned(STAMPS[chosen], turns),
  });
}
