import { address, onState, update } from "./api.js";
import { drawBalls, drawRows } from "./balls.js";
import { all, attempt, byId } from "./dom.js";

const wall = byId("wall", HTMLCanvasElement);
const pause = byId("pause", HTMLButtonElement);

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
    const { width, height, rgb } = JSON.parse(data);
    const bytes = atob(rgb);
    drawBalls(wall, width, height, (x, y) => {
      const at = 3 * (y * width + x);
      return [bytes.charCodeAt(at), bytes.charCodeAt(at + 1), bytes.charCodeAt(at + 2)];
    });
  };
}

// The wall serves only a few streams, so a tab that nobody is looking at gives its one back.
document.addEventListener("visibilitychange", () => (document.hidden ? stream?.close() : watch()));

onState((state) => {
  if (stream?.readyState !== EventSource.OPEN) drawRows(wall, state.board);
  if (!document.hidden && Date.now() - heardAt > SILENCE_MS) watch();

  const dark =
    state.settings["show.on"] && state.settings["light.brightness"]
      ? "Dark for the night"
      : "Switched off";
  const facts = [
    `Generation ${state.generation}${state.paused && state.halfway ? "½" : ""}`,
    state.lit ? "" : dark,
    state.milliamps ? `${state.milliamps} mA` : "",
  ];
  byId("seed", HTMLElement).textContent = state.seed || "Searching for a soup…";
  byId("progress", HTMLElement).textContent = facts.filter(Boolean).join(" · ");
  pause.textContent = state.paused ? "Resume" : "Pause";
  pause.dataset.command = state.paused ? "resume" : "pause";

  // With inherited hues, a birth is pale and a death dark, whatever the palette says.
  /** @type {Record<string, string>} */
  const inherited = {
    "colors.coming_alive": "#8cffc6",
    "colors.staying_alive": "#1aff8c",
    "colors.dying": "#0b733f",
  };
  for (const swatch of all("[data-swatch]", HTMLElement)) {
    const key = String(swatch.dataset.swatch);
    const own = state.settings["colors.scheme"] === "inherit" && inherited[key];
    swatch.style.background = own || String(state.settings[key]);
  }
});

for (const button of all("[data-command]", HTMLButtonElement)) {
  button.onclick = attempt(() => update("POST", `commands/${button.dataset.command}`));
}
