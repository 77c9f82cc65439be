import { call } from "../shared/api.js";
import { drawStates } from "../shared/balls.js";
import { all, attempt, byId, make } from "../shared/dom.js";
import { edit, isWritten, readWritten, reset, setting } from "../shared/edits.js";
import { announce, onChange, onState } from "../shared/state.js";
import { keepTiles } from "../shared/tiles.js";
import { keyOf, listOf, listPlan, selected } from "./selected.js";

/** @typedef {{rule: string, name: string, states: number[][]}} Rule */

const kinds = all("#rule-kinds button", HTMLButtonElement);
const usual = byId("rule-reset", HTMLButtonElement);
/** @type {Rule[]} */
let known = [];
let forSeeds = false;

export function rules() {
  return known;
}

/** @param {string} rule */
async function chooseForSeeds(rule) {
  await edit(() => ({ "board.rule": rule }));
  await readWritten();
}

/** @param {string} rule
 * @param {boolean} wanted */
function tickForSoups(rule, wanted) {
  return edit(
    listPlan(selected(), "rules", (list) => {
      if (wanted) return list.includes(rule) ? list : [...list, rule];
      const rest = list.filter((each) => each !== rule);
      if (!rest.length) throw new Error("The soups need at least one rule.");
      return rest;
    }),
  );
}

const showRules = keepTiles(byId("rule-list", HTMLElement), () => {
  const [picture, title] = [make("canvas", {}), make("span", {})];
  const tile = make("button", { className: "tile" }, picture, title);
  tile.onclick = attempt(() =>
    forSeeds
      ? chooseForSeeds(tile.value)
      : tickForSoups(tile.value, tile.getAttribute("aria-pressed") !== "true"),
  );
  /** @param {Rule} rule */
  const fill = ({ rule, name, states }) => {
    tile.value = rule;
    title.textContent = name;
    drawStates(picture, states);
  };
  return { element: make("li", {}, tile), fill };
});

onChange(
  ({ settings }) => Object.entries(settings).filter(([key]) => /\.rules?$/.test(key)),
  async () => {
    known = await call("GET", "rules");
    showRules(known);
    announce();
  },
);

onState(() => {
  const show = selected();
  const ofSeeds = isWritten("board.rule") ? [setting("board.rule")] : [];
  const chosen = forSeeds ? ofSeeds : listOf(show, "rules");
  for (const tile of all("#rule-list button", HTMLButtonElement))
    tile.setAttribute("aria-pressed", String(chosen.includes(tile.value)));
  for (const kind of kinds)
    kind.setAttribute("aria-pressed", String((kind.value === "seeds") === forSeeds));
  const own = show ? setting(keyOf(show, "rules")) : isWritten("show.rules");
  usual.disabled = !(forSeeds ? ofSeeds.length : own);
  let hint = "The soups between seeds take the ticked rules in turn.";
  if (forSeeds) hint = "In every show, for seeds with no rule of their own.";
  if (forSeeds && !ofSeeds.length) hint = "None is chosen, so seeds play Life and soups vary.";
  byId("rule-hint", HTMLElement).textContent = hint;
});

for (const kind of kinds) {
  kind.onclick = attempt(() => {
    forSeeds = kind.value === "seeds";
    announce();
    return readWritten();
  });
}
usual.onclick = attempt(() =>
  forSeeds
    ? reset(["board.rule"], "Back to the usual variety.")
    : reset([keyOf(selected(), "rules")], "The soups take the usual rules."),
);
