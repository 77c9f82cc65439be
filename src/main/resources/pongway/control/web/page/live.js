import { address } from "./api.js";
import { drawPicture, drawRows } from "./balls.js";
import { all, attempt, byId } from "./dom.js";
import "./legend.js";
import { liveColour } from "./palettes.js";
import { change, onState, update } from "./state.js";

const wall = byId("wall", HTMLCanvasElement);
const pause = byId("pause", HTMLButtonElement);
const stay = byId("stay", HTMLButtonElement);

/** The wall repeats a still picture each second, so a longer silence is a dead connection. */
const SILENCE_MS = 4000;

/** @type {EventSource | undefined} */
let stream;
let heardAt = 0;

function watch() {
  stream?.close();
  heardAt = Date.now();
  stream = new EventSource(address("frames"));
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    drawPicture(wall, JSON.parse(data));
  };
}

// The wall serves only a few streams, so a tab that nobody is looking at gives its one back.
document.addEventListener("visibilitychange", () => (document.hidden ? stream?.close() : watch()));

/** Why the wall is dark or dimmed, if it is.
 * @param {import("./api.js").State} state */
function light({ dark, night, milliamps, problem, settings }) {
  const [day, atNight] = [
    Number(settings["light.brightness"]),
    Number(settings["night.brightness"]),
  ];
  if (dark === "off") return "Switched off";
  if (dark === "brightness")
    return day && problem ? "Dark until the config is mended" : "Dark: the brightness is 0";
  if (dark === "night") return `Dark for the night, until ${settings["night.to"]}`;
  if (night && !atNight) return "Woken until this night ends";
  if (night && atNight < day)
    return `Dimmed to ${atNight}% for the night, until ${settings["night.to"]}`;
  return milliamps > 0.9 * Number(settings["light.max_milliamps"])
    ? "At the power limit, which may dim it"
    : "";
}

onState((state) => {
  if (stream?.readyState !== EventSource.OPEN) {
    drawRows(wall, state.board, state.lit ? liveColour(state.look) : "#000000");
  }
  if (!document.hidden && Date.now() - heardAt > SILENCE_MS) watch();

  const facts = [
    `Generation ${state.generation}${state.paused && state.halfway ? "½" : ""}`,
    state.look,
    state.milliamps ? `${state.milliamps} mA` : "",
  ];
  byId("seed", HTMLElement).textContent = state.seed || "Searching for a soup…";
  byId("progress", HTMLElement).textContent = facts.filter(Boolean).join(" · ");
  byId("light", HTMLElement).textContent = light(state);
  pause.textContent = state.paused ? "Resume" : "Pause";
  pause.dataset.command = state.paused ? "resume" : "pause";
  stay.setAttribute("aria-pressed", String("show.stay" in state.settings));
});

for (const button of all("[data-command]", HTMLButtonElement)) {
  button.onclick = attempt(() => update("POST", `commands/${button.dataset.command}`));
}

stay.onclick = attempt(() =>
  stay.getAttribute("aria-pressed") === "true"
    ? change({ "show.stay": null })
    : update("POST", "commands/stay"),
);
