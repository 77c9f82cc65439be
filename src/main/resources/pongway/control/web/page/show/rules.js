import { call } from "../shared/api.js";
import { drawStates } from "../shared/balls.js";
import { all, byId, setText } from "../shared/dom.js";
import { play } from "../shared/play.js";
import { ownSetting, reset, undoable } from "../shared/settings.js";
import { announce, latest, onChange, onState } from "../shared/state.js";
import { onUse } from "../shared/taps.js";
import { editList, keyOf, listOf, selected, tick } from "./selected.js";
import { keepChoices } from "./tiles.js";

/** @typedef {{rule: string, name: string, states: number[][]}} Rule */

const kinds = all("#rule-kinds button", HTMLButtonElement);
/** @type {Rule[]} */
let known = [];
let kindOpen = "soups";

export function rules() {
  return known;
}

/** The seeds' rule holds in every show, so only Everyday offers it. */
const forSeeds = () => kindOpen === "seeds" && !selected();
const keyShown = () => (forSeeds() ? "board.rule" : keyOf("rules"));

/** @param {Rule} chosen */
function only({ rule, name }) {
  if (forSeeds()) return undoable(`Chose ${name} for seeds.`, () => ({ "board.rule": rule }));
  return editList(`Chose only ${name}.`, "rules", () => [rule]);
}

function resetRules() {
  return reset(`Reset the rules for ${forSeeds() ? "seeds" : "soups"}.`, keyShown());
}

const showTiles = keepChoices("rule-list", {
  draw: (picture, { states }) => drawStates(picture, states),
  play: ({ rule }) => play({ seed: "soup:kaleidoscope", rule }),
  tick(item, wanted) {
    if (!forSeeds()) return tick("rules", item.rule, item.name, wanted);
    return wanted ? only(item) : resetRules();
  },
  only,
  isTicked: ({ rule }) =>
    (forSeeds() ? [ownSetting("board.rule")] : listOf("rules")).includes(rule),
  isPlaying: ({ rule }) => rule === latest()?.rule,
});

function showChoice() {
  const own = ownSetting(keyShown());
  showTiles(known);
  byId("rule-kinds", HTMLElement).hidden = Boolean(selected());
  for (const kind of kinds) kind.ariaPressed = String(kind.value === kindOpen);
  byId("rule-reset", HTMLButtonElement).disabled = !own;
  let hint = "The soups between seeds take the ticked rules in turn. Tap a picture to play it.";
  if (listOf("playlist").length)
    hint = "These ticks have no effect beside a playlist. Tap an entry there to choose its rule.";
  if (forSeeds()) hint = "In every show, for seeds with no rule of their own.";
  if (forSeeds() && !own) hint = "None is chosen, so seeds play Life and soups vary.";
  setText("rule-hint", hint);
}

export function mountRules() {
  onState(showChoice);
  onChange(
    ({ settings }) => Object.entries(settings).filter(([key]) => /\.rules?$/.test(key)),
    async () => {
      known = await call("GET", "rules");
      announce();
    },
  );
  for (const kind of kinds) {
    onUse(kind, () => {
      kindOpen = kind.value;
      showChoice();
    });
  }
  onUse("rule-reset", resetRules);
}
