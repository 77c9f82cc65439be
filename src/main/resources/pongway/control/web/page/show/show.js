import { all, byId, keepTiles, make, offer, setText } from "../shared/dom.js";
import { isShown, onShow, setParams } from "../shared/screens.js";
import { change, edit, reset, setting } from "../shared/settings.js";
import { onState } from "../shared/state.js";
import { button, onUse } from "../shared/taps.js";
import { mountColours } from "./colours.js";
import { mountLooks } from "./looks.js";
import { mountPlaylist } from "./playlist.js";
import { mountRules } from "./rules.js";
import { keyOf, select, selected, titleOf } from "./selected.js";
import { describeTimes, mountTimes } from "./times.js";

export { addToPlaylist } from "./playlist.js";

/** @typedef {{name: string, times: string, isOn: boolean, isSelected: boolean}} Row */

const FIELDS = "playlist shuffle looks rules generation_ms fade brightness days from to dates";
/** The ordinary show in the address. No other show can have this name. */
const ORDINARY = "automatic";

const use = byId("show-use", HTMLSelectElement);
const newName = byId("show-name", HTMLInputElement);
const parts = all("#show-parts button", HTMLButtonElement);
let part = "playlist";

/** @param {string} show */
function open(show, openPart = part) {
  select(show);
  if (isShown("show")) setParams({ of: show || ORDINARY, part: openPart });
}

const showRows = keepTiles("show-list", (/** @type {() => Row} */ row) => {
  const [title, when] = [make("b", {}), make("span", { className: "quiet" })];
  const choice = button("", () => open(row().name));
  choice.append(title, make("span", { className: "badge" }, "On now"), when);
  return {
    parts: [choice],
    fill({ name, times, isOn, isSelected }) {
      choice.value = name;
      choice.ariaPressed = String(isSelected);
      choice.classList.toggle("on", isOn);
      title.textContent = titleOf(name);
      when.textContent = times;
    },
  };
});

async function create() {
  const name = newName.value.trim();
  if (!/^[\p{L}\d][\p{L}\d _-]{0,39}$/u.test(name))
    throw new Error("Give the show a name of letters, digits, spaces and dashes.");
  if (`${FIELDS} ${ORDINARY} everyday`.split(" ").includes(name.toLowerCase()))
    throw new Error(`A show can't be called ${name}. Choose another name.`);
  await edit((read) => {
    if (read("shows").some((/** @type {string} */ it) => it.toLowerCase() === name.toLowerCase()))
      throw new Error(`There is already a show ${name}.`);
    return { [`shows.${name}`]: { playlist: [] } };
  });
  newName.value = "";
  newName.blur();
  open(name, "times");
}

function remove() {
  const show = selected();
  const isChosen = setting("show.use")?.toLowerCase() === show.toLowerCase();
  return reset(`Removed ${show}.`, `shows.${show}`, ...(isChosen ? ["show.use"] : []));
}

/** Choosing a show ends Stay, which would hide it. */
async function choose() {
  const show = use.value;
  await change(show ? { "show.use": show, "show.stay": null } : { "show.use": null });
  if (show) open(show);
}

/** @param {import("../shared/api.js").State} state */
function showShows({ shows, show: inForce }) {
  const [show, on] = [selected(), inForce ?? ""];
  showRows(
    ["", ...shows].map((name) => ({
      name,
      times: describeTimes(name),
      isOn: name === on,
      isSelected: name === show,
    })),
  );
  const chosen = shows.find((name) => name.toLowerCase() === setting("show.use")?.toLowerCase());
  offer(use, [["Automatic", ""], ...shows.map((name) => [name, name])], chosen ?? "");
  setText("show-title", titleOf(show));
  setText("show-status", show === on ? "On now" : "Not on now");
  const shown = show || part !== "times" ? part : "playlist";
  for (const tab of parts) {
    tab.ariaPressed = String(tab.value === shown);
    tab.disabled = !show && tab.value === "times";
    byId(`show-${tab.value}`, HTMLElement).hidden = tab.value !== shown;
  }
}

/** A line that says whether a named show has a list of its own, with a button that resets it.
 * @param {HTMLElement} line */
function mountSharing(line) {
  const field = String(line.dataset.shared);
  const whose = make("span", { className: "quiet" });
  const share = button("Reset", () => reset(`Reset the ${field} of ${selected()}.`, keyOf(field)));
  line.append(whose, share);
  onState(() => {
    line.hidden = !selected();
    share.disabled = setting(keyOf(field)) === null;
    setText(whose, share.disabled ? "The same as Everyday" : `Its own ${field}`);
  });
}

export function mount() {
  onState(showShows);
  onShow("show", (params) => {
    const show = params.get("of");
    part = parts.find((tab) => tab.value === params.get("part"))?.value ?? "playlist";
    if (show) select(show === ORDINARY ? "" : show);
  });
  for (const tab of parts) onUse(tab, () => open(selected(), tab.value));
  // The clock may bring in another show while this one is being edited.
  for (const type of ["pointerdown", "focusin"])
    byId("show-editor", HTMLElement).addEventListener(type, () => select(selected()));
  onUse(use, choose);
  onUse("show-new", create);
  onUse("show-remove", remove);
  all("[data-shared]", HTMLElement).forEach(mountSharing);
  mountPlaylist();
  mountLooks();
  mountColours();
  mountRules();
  mountTimes();
}
