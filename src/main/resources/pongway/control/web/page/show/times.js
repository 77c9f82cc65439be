import { Refusal } from "../shared/api.js";
import { attempt, byId, make } from "../shared/dom.js";
import { edit, setting } from "../shared/edits.js";
import { onState } from "../shared/state.js";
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
const days = DAYS.map((day) => make("button", { type: "button", value: day.toLowerCase() }, day));

/** @param {string | null} range such as "12-01 to 01-06" */
function inWords(range) {
  return (range ?? "").replace(/(\d\d)-(\d\d)/g, (_, month, day) => `${MONTHS[month - 1]} ${+day}`);
}

/** When a show plays, such as "Fri, Sat · 18:00–01:00".
 * @param {string} show */
export function describeTimes(show) {
  if (!show) return "When no other show is on";
  /** @param {string} field */
  const own = (field) => setting(keyOf(show, field));
  const times = [
    DAYS.filter((day) => own("days")?.includes(day.toLowerCase())).join(", "),
    own("from") && `${own("from")}–${own("to")}`,
    inWords(own("dates")),
  ];
  return times.filter(Boolean).join(" · ") || "Only when you choose it";
}

/** Changes fields of the selected show.
 * @param {(own: import("../shared/edits.js").Read) => Record<string, unknown>} fields */
function save(fields) {
  const show = selected();
  return edit((read) =>
    Object.fromEntries(
      Object.entries(fields((field) => read(keyOf(show, field)))).map(([field, value]) => [
        keyOf(show, field, read),
        value,
      ]),
    ),
  );
}

/** Offers some numbers, and the show's own among them.
 * @param {HTMLSelectElement} menu
 * @param {number[]} usual
 * @param {number | null} own
 * @param {(value: number) => string} label */
function offer(menu, usual, own, label) {
  const values = [...new Set([...usual, own ?? usual[0]])].sort((a, b) => a - b);
  if (menu.dataset.values !== String(values)) {
    menu.dataset.values = String(values);
    const options = values.map((value) => new Option(label(value), String(value)));
    menu.replaceChildren(new Option("As Everyday", ""), ...options);
  }
  if (menu.value !== String(own ?? "")) menu.value = String(own ?? "");
}

/** @param {HTMLInputElement} field
 * @param {string} value */
function fill(field, value) {
  if (field !== document.activeElement || field.dataset.show !== selected()) field.value = value;
  field.dataset.show = selected();
}

onState(() => {
  const show = selected();
  if (!show) return;
  /** @param {string} field */
  const own = (field) => setting(keyOf(show, field));
  for (const day of days)
    day.setAttribute("aria-pressed", String(own("days")?.includes(day.value) ?? false));
  hours.checked = own("from") !== null;
  from.disabled = to.disabled = !hours.checked;
  fill(from, own("from") ?? "");
  fill(to, (own("to") ?? "").replace("24:00", "00:00"));
  fill(dates, inWords(own("dates")));
  offer(speed, SPEEDS_MS, own("generation_ms"), (ms) => `${ms / 1000} s`);
  offer(brightness, BRIGHTNESSES, own("brightness"), (percent) => `${percent}%`);
});

byId("show-days", HTMLElement).append(...days);
for (const day of days) {
  day.onclick = attempt(() => {
    const wanted = day.getAttribute("aria-pressed") !== "true";
    return save((own) => {
      const chosen = days
        .map((each) => each.value)
        .filter((each) => (each === day.value ? wanted : own("days")?.includes(each)));
      return { days: chosen.length ? chosen : null };
    });
  });
}
hours.onchange = attempt(() => {
  const ends = hours.checked ? { from: "18:00", to: "23:00" } : { from: null, to: null };
  return save(() => ends);
});
from.onchange = attempt(async () => {
  const time = from.value;
  if (time) await save(() => ({ from: time }));
});
to.onchange = attempt(async () => {
  const time = to.value.replace("00:00", "24:00");
  if (time) await save(() => ({ to: time }));
});
dates.onchange = attempt(() => {
  const typed = dates.value.trim();
  return save(() => ({ dates: typed || null })).catch((error) => {
    if (!(error instanceof Refusal && error.status === 400)) throw error;
    throw new Error(`"${typed}" was not saved. Write dates like Dec 25, or Dec 1 to Jan 6.`);
  });
});
for (const [field, menu] of Object.entries({ generation_ms: speed, brightness })) {
  menu.onchange = attempt(() => {
    const value = menu.value ? Number(menu.value) : null;
    return save(() => ({ [field]: value }));
  });
}
