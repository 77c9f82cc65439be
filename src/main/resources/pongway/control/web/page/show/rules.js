import { call } from "../shared/api.js";
import { drawStates } from "../shared/balls.js";
import { all, byId, keepTiles, make, setText } from "../shared/dom.js";
import { ownSetting, reset, undoable } from "../shared/settings.js";
import { announce, onChange, onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { keyOf, listOf, tick } from "./selected.js";

/** @typedef {{rule: string, name: string, states: number[][]}} Rule */

const kinds = all("#rule-kinds button", HTMLButtonElement);
const usual = byId("rule-reset", HTMLButtonElement);
/** @type {Rule[]} */
let known = [];
let forSeeds = false;

export function rules() {
  return known;
}

const showTiles = keepTiles("rule-list", (/** @type {() => Rule} */ item) => {
  const [picture, title] = [make("canvas", {}), make("span", { className: "clip" })];
  const tile = make("button", { className: "tile" }, picture, title);
  onUse(tile, () => {
    const { rule, name } = item();
    if (forSeeds) return undoable(`Chose ${name} for seeds.`, () => ({ "board.rule": rule }));
    return tick("rules", rule, name, tile.ariaPressed !== "true");
  });
  return {
    parts: [tile],
    fill({ rule, name, states }) {
      tile.value = rule;
      title.textContent = name;
      drawStates(picture, states);
    },
  };
});

const keyShown = () => (forSeeds ? "board.rule" : keyOf("rules"));

function showChoice() {
  const own = ownSetting(keyShown());
  const chosen = forSeeds ? [own] : listOf("rules");
  for (const tile of all("#rule-list button", HTMLButtonElement))
    tile.ariaPressed = String(chosen.includes(tile.value));
  for (const kind of kinds) kind.ariaPressed = String((kind.value === "seeds") === forSeeds);
  usual.disabled = !own;
  let hint = "The soups between seeds take the ticked rules in turn.";
  if (forSeeds) hint = "In every show, for seeds with no rule of their own.";
  if (forSeeds && !own) hint = "None is chosen, so seeds play Life and soups vary.";
  setText("rule-hint", hint);
}

export function mountRules() {
  onState(showChoice);
  onChange(
    ({ settings }) => Object.entries(settings).filter(([key]) => /\.rules?$/.test(key)),
    async () => {
      known = await call("GET", "rules");
      showTiles(known);
      announce();
    },
  );
  for (const kind of kinds) {
    onUse(kind, () => {
      forSeeds = kind.value === "seeds";
      showChoice();
    });
  }
  onUse(usual, () => reset(`Reset the rules for ${forSeeds ? "seeds" : "soups"}.`, keyShown()));
}
