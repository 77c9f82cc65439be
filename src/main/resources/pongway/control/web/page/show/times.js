import { byId, offer, setText } from "../shared/dom.js";
import { change, edit, reset, setting, undoable } from "../shared/settings.js";
import { onChange, onState } from "../shared/state.js";
import { button, onUse } from "../shared/taps.js";
import { keyOf, selected } from "./selected.js";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const SPEEDS_MS = [50, 100, 200, 400, 700, 1000, 2000, 3000, 5000, 10000];
const BRIGHTNESSES = [0, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

const hours = byId("show-hours", HTMLInputElement);
const from = byId("show-from", HTMLInputElement);
const to = byId("show-to", HTMLInputElement);
const dates = byId("show-dates", HTMLInputElement);
const speed = byId("show-speed", HTMLSelectElement);
const brightness = byId("show-brightness", HTMLSelectElement);

/** @param {string | null} range such as "12-01 to 01-06" */
function inWords(range) {
  return (range ?? "").replace(/(\d\d)-(\d\d)/g, (_, month, day) => `${MONTHS[month - 1]} ${+day}`);
}

/** When a show plays, such as "Fri, Sat · 18:00–01:00".
 * @param {string} show */
export function describeTimes(show) {
  if (!show) return "When no other show is on";
  /** @param {string} field */
  const own = (field) => setting(keyOf(field, show));
  const times = [
    DAYS.filter((day) => own("days")?.includes(day.toLowerCase())).join(", "),
    own("from") && `${own("from")}–${own("to")}`,
    inWords(own("dates")),
  ];
  return times.filter(Boolean).join(" · ") || "Only when you choose it";
}

/** @param {string} day such as "Mon" */
function dayButton(day) {
  const value = day.toLowerCase();
  const toggle = () => {
    const [key, wanted] = [keyOf("days"), made.ariaPressed !== "true"];
    return edit((read) => {
      const week = DAYS.map((each) => each.toLowerCase());
      const chosen = week.filter((each) => (each === value ? wanted : read(key)?.includes(each)));
      return { [key]: chosen.length ? chosen : null };
    });
  };
  const made = button(day, toggle, { value });
  onState(() => {
    made.ariaPressed = String(setting(keyOf("days"))?.includes(value) ?? false);
  });
  return made;
}

/** Binds a menu to a number of the selected show. It offers the show's own among the usual ones.
 * @param {HTMLSelectElement} menu
 * @param {string} field
 * @param {number[]} usual
 * @param {(value: number) => string} label */
function bindMenu(menu, field, usual, label) {
  onState(() => {
    const own = setting(keyOf(field));
    const values = [...new Set([...usual, own ?? usual[0]])].sort((a, b) => a - b);
    const choices = values.map((value) => [label(value), String(value)]);
    offer(menu, [["As Everyday", ""], ...choices], String(own ?? ""));
  });
  onUse(menu, () => change({ [keyOf(field)]: menu.value ? Number(menu.value) : null }));
}

/** @param {HTMLInputElement} field
 * @param {string} value */
function fill(field, value) {
  if (field !== document.activeElement || field.dataset.show !== selected()) field.value = value;
  field.dataset.show = selected();
}

/** Dates that are refused stay in their field, above the reason. */
function saveDates() {
  const [key, typed] = [keyOf("dates"), dates.value.trim()];
  return undoable("Changed the dates.", () => ({ [key]: typed || null })).then(showDates, (error) =>
    setText("dates-error", error.message),
  );
}

function showDates() {
  dates.value = inWords(setting(keyOf("dates")));
  setText("dates-error", "");
}

export function mountTimes() {
  onState(() => {
    hours.checked = setting(keyOf("from")) !== null;
    from.disabled = to.disabled = !hours.checked;
    fill(from, setting(keyOf("from")) ?? "");
    fill(to, (setting(keyOf("to")) ?? "").replace("24:00", "00:00"));
  });
  onChange(() => [selected(), setting(keyOf("dates"))], showDates);
  byId("show-days", HTMLElement).append(...DAYS.map(dayButton));
  onUse(hours, () =>
    hours.checked
      ? change({ [keyOf("from")]: "18:00", [keyOf("to")]: "23:00" })
      : reset(`Removed the hours of ${selected()}.`, keyOf("from"), keyOf("to")),
  );
  onUse(from, () => from.value && change({ [keyOf("from")]: from.value }));
  onUse(to, () => to.value && change({ [keyOf("to")]: to.value.replace("00:00", "24:00") }));
  onUse(dates, saveDates);
  bindMenu(speed, "generation_ms", SPEEDS_MS, (ms) => `${ms / 1000} s`);
  bindMenu(brightness, "brightness", BRIGHTNESSES, (percent) => `${percent}%`);
}
