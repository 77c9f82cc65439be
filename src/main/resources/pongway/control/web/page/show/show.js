import { all, byId, keepTiles, make, offer, setText } from "../shared/dom.js";
import { isShown, onShow, setParams } from "../shared/screens.js";
import { change, edit, reset, setting, undoable } from "../shared/settings.js";
import { onState } from "../shared/state.js";
import { button, isRunning, onUse } from "../shared/taps.js";
import { mountColours, withoutColours } from "./colours.js";
import { mountLooks } from "./looks.js";
import { mountPlaylist } from "./playlist.js";
import { mountRules } from "./rules.js";
import { keyOf, listOf, select, selected, titleOf } from "./selected.js";
import { describeTimes, mountTimes } from "./times.js";

export { addToPlaylist } from "./playlist.js";
export { listOf, select, selected, titleOf };

/** @typedef {{name: string, times: string, isOn: boolean, isSelected: boolean,
 *   isFirst: boolean, isOverlapped: boolean}} Row */

const FIELDS = "playlist shuffle looks rules generation_ms fade brightness days from to dates";
/** The ordinary show in the Play menu. No show's name has brackets. */
const EVERYDAY = "(everyday)";

const use = byId("show-use", HTMLSelectElement);
const newName = byId("show-name", HTMLInputElement);
const parts = all("#show-parts button", HTMLButtonElement);
let part = "playlist";

/** @param {string} show */
function open(show, openPart = part) {
  select(show);
  if (isShown("show")) setParams({ part: openPart });
}

/** The change that puts a show at a place among the others.
 * @param {string} show
 * @param {number} place
 * @param {string[]} shows */
function placed(show, place, shows) {
  const others = shows.filter((name) => name !== show);
  return { shows: [...others.slice(0, place), show, ...others.slice(place)] };
}

/** @param {string} show */
function moveUp(show) {
  const place = setting("shows").indexOf(show) - 1;
  return edit((read) => placed(show, place, read("shows")));
}

const showRows = keepTiles("show-list", (/** @type {() => Row} */ row) => {
  const [title, when] = [make("b", { className: "clip" }), make("span", { className: "quiet" })];
  const badge = make("span", { className: "badge" });
  const choice = button("", () => open(row().name));
  const up = button("↑", () => moveUp(row().name));
  choice.append(title, badge, when);
  return {
    parts: [choice, up],
    fill({ name, times, isOn, isSelected, isFirst, isOverlapped }) {
      choice.value = name;
      choice.ariaPressed = String(isSelected);
      choice.classList.toggle("on", isOn);
      title.textContent = titleOf(name);
      badge.textContent = isOn ? "On now" : isOverlapped ? "Overlapped" : "";
      when.textContent = times;
      up.ariaLabel = `Move the show ${name} up`;
      up.hidden = !name;
      up.disabled = isFirst;
    },
  };
});

async function create() {
  const name = newName.value.trim();
  if (!/^[\p{L}\d][\p{L}\d _-]{0,39}$/u.test(name))
    throw new Error("Give the show a name of letters, digits, spaces and dashes.");
  if (`${FIELDS} automatic everyday`.split(" ").includes(name.toLowerCase()))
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

/** The show that is chosen whatever the time, as the Play menu has it. */
function chosen(read = setting) {
  const name = read("show.use");
  /** @type {string[]} */
  const shows = read("shows");
  if (name === false) return EVERYDAY;
  return shows.find((show) => show.toLowerCase() === name?.toLowerCase()) ?? "";
}

function remove() {
  const show = selected();
  const place = setting("shows").indexOf(show);
  return undoable(
    `Removed ${show}.`,
    (read) => ({
      [`shows.${show}`]: null,
      ...withoutColours(show),
      ...(chosen(read) === show && { "show.use": null }),
    }),
    (read) => placed(show, place, read("shows")),
  );
}

/** Choosing a show ends Stay, which would hide it. */
async function choose() {
  if (!use.value) return change({ "show.use": null });
  const show = use.value === EVERYDAY ? "" : use.value;
  await undoable(`Chose ${titleOf(show)}.`, () => ({
    "show.use": show || false,
    "show.stay": null,
  }));
  open(show);
}

/** @param {import("../shared/api.js").State} state */
function showShows({ shows, overlaps, show: inForce }) {
  const [show, on] = [selected(), inForce ?? ""];
  const earlier = new Map(Object.entries(overlaps));
  showRows(
    ["", ...shows].map((name) => ({
      name,
      times: describeTimes(name),
      isOn: name === on,
      isSelected: name === show,
      isFirst: name === shows[0],
      isOverlapped: earlier.has(name),
    })),
  );
  const named = shows.map((name) => [name, name]);
  if (!isRunning(use)) offer(use, [["Automatic", ""], ["Everyday", EVERYDAY], ...named], chosen());
  let hint = "This show comes on by itself at these times.";
  if (earlier.has(show))
    hint = `${earlier.get(show)} is higher in the list, so it plays when both are due.`;
  if (chosen()) hint = "These times have no effect until Play is set to Automatic.";
  setText("times-hint", hint);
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
    part = parts.find((tab) => tab.value === params.get("part"))?.value ?? "playlist";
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
