import { all, attempt, byId, make, toast } from "../shared/dom.js";
import { edit, reset, setting } from "../shared/edits.js";
import { isShown, onShow, setParams } from "../shared/screens.js";
import { announce, change, onChange, onState } from "../shared/state.js";
import { keyOf, select, selected, titleOf } from "./selected.js";
import { describeTimes } from "./times.js";
import "./rules.js";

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

/** @param {string} show */
function row(show) {
  const title = make("b", {}, titleOf(show));
  const times = make("span", { className: "quiet" });
  const badge = make("span", { className: "badge" }, "On now");
  const choice = make("button", { value: show, onclick: () => open(show) }, title, badge, times);
  return make("li", {}, choice);
}

async function create() {
  const name = newName.value.trim();
  if (!/^[\p{L}\d][\p{L}\d _-]{0,39}$/u.test(name))
    throw new Error("Give the show a name of letters, digits, spaces and dashes.");
  if (`${FIELDS} ${ORDINARY} everyday`.split(" ").includes(name.toLowerCase()))
    throw new Error(`A show can't be called ${name}. Choose another name.`);
  await edit((read) => {
    if (read("shows").some((/** @type {string} */ it) => it.toLowerCase() === name.toLowerCase()))
      throw new Error(`There is already a show ${name}.`);
    return { [keyOf(name, "playlist")]: [] };
  });
  newName.value = "";
  newName.blur();
  open(name, "times");
}

async function remove() {
  const show = selected();
  if (!show) return;
  let fields = {};
  let wasChosen = false;
  // A second tap must not remove the show that is in force.
  open("");
  await edit((read) => {
    const values = FIELDS.split(" ").map((field) => [field, read(keyOf(show, field, read))]);
    fields = Object.fromEntries(values.filter(([, value]) => value !== null));
    wasChosen = read("show.use")?.toLowerCase() === show.toLowerCase();
    return { [`shows.${show}`]: null };
  });
  const undo = async () => {
    await edit((read) => {
      if (read("shows").includes(show)) throw new Error(`There is a new show ${show} now.`);
      const choice = wasChosen && !read("show.use") ? { "show.use": show } : {};
      return { [`shows.${show}`]: fields, ...choice };
    });
    open(show);
  };
  toast(`Removed ${show}.`, { label: "Undo", run: undo });
}

onChange(
  (state) => state.shows,
  ({ shows }) => {
    byId("show-list", HTMLElement).replaceChildren(...["", ...shows].map(row));
    use.replaceChildren(new Option("Automatic", ""), ...shows.map((name) => new Option(name)));
  },
);

onState((state) => {
  const show = selected();
  for (const choice of all("#show-list button", HTMLButtonElement)) {
    choice.setAttribute("aria-pressed", String(choice.value === show));
    choice.classList.toggle("on", choice.value === (state.show ?? ""));
    const times = choice.children[2];
    const text = describeTimes(choice.value);
    if (times.textContent !== text) times.textContent = text;
  }
  const chosen = setting("show.use")?.toLowerCase();
  const name = state.shows.find((each) => each.toLowerCase() === chosen) ?? "";
  if (use.value !== name) use.value = name;
  byId("show-title", HTMLElement).textContent = titleOf(show);
  byId("show-status", HTMLElement).textContent =
    show === (state.show ?? "") ? "On now" : "Not on now";
  const shown = show || part !== "times" ? part : "playlist";
  for (const tab of parts) {
    tab.setAttribute("aria-pressed", String(tab.value === shown));
    tab.disabled = !show && tab.value === "times";
    byId(`show-${tab.value}`, HTMLElement).hidden = tab.value !== shown;
  }
  for (const line of all("[data-shared]", HTMLElement)) {
    const isOwn = setting(keyOf(show, String(line.dataset.shared))) !== null;
    line.hidden = !show;
    line.children[0].textContent = isOwn
      ? `Its own ${line.dataset.shared}`
      : "The same as Everyday";
    line.children[1].toggleAttribute("disabled", !isOwn);
  }
});

onShow("show", (params) => {
  const show = params.get("of");
  part = parts.find((tab) => tab.value === params.get("part"))?.value ?? "playlist";
  if (show) select(show === ORDINARY ? "" : show);
  announce();
});

for (const tab of parts) tab.onclick = () => open(selected(), tab.value);
for (const line of all("[data-shared]", HTMLElement)) {
  const field = String(line.dataset.shared);
  line.children[1].addEventListener(
    "click",
    attempt(() => reset([keyOf(selected(), field)], `${selected()} uses Everyday's ${field}.`)),
  );
}
// The clock may bring in another show while this one is being edited.
for (const type of ["pointerdown", "focusin"])
  byId("show-editor", HTMLElement).addEventListener(type, () => select(selected()));

use.onchange = attempt(async () => {
  const show = use.value;
  await change({ "show.use": show || null });
  if (show) open(show);
});
byId("show-new", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  attempt(create)();
};
byId("show-remove", HTMLElement).onclick = attempt(remove);
