import { address, call, explain } from "../shared/api.js";
import { drawSeed } from "../shared/balls.js";
import { dateAndTime, keepTiles, make, setText } from "../shared/dom.js";
import { isShown } from "../shared/screens.js";
import { reset } from "../shared/settings.js";
import { inForce, onChange, onState } from "../shared/state.js";
import { button, onUse } from "../shared/taps.js";
import { offerRestore, restore } from "../shared/trash.js";
import { mountFields } from "./fields.js";

/** @typedef {{id: string, name: string, time: string}} Trashed */

/** Why each setting may not do what the owner expects just now, by the ID of its note.
 * @param {import("../shared/api.js").State} state */
function notes(state) {
  const { cue, edges, show, in_force, brightness, night } = state;
  const settings = inForce(state);
  /** @param {string} key */
  const inShow = (key) => (key in in_force ? ` This is the setting of the show ${show}.` : "");
  const capped = night && brightness < Number(settings["light.brightness"]);
  const ownEdges =
    edges === "plane" ? "This seed plays on the plane." : "This seed has its own edges.";
  return {
    "brightness-note": `${capped ? `The night holds it at ${brightness}%.` : "It affects the LEDs only, not this page."}${inShow("light.brightness")}`,
    "speed-note": `${cue?.generation_ms ? "This cue has its own speed." : ""}${cue?.fade ? " This cue has its own fade." : ""}${inShow("show.generation_ms")}`,
    "edges-note": edges && edges !== settings["board.edges"] ? ownEdges : "",
    time: `On the wall it is ${state.time.slice(11, 16)} (${state.zone}).`,
  };
}

const showRows = keepTiles("trash", (/** @type {() => Trashed} */ entry) => {
  const [title, when] = [make("div", {}), make("small", { className: "quiet" })];
  const picture = make("canvas", { ariaHidden: "true" });
  // The trash may hold a thousand seeds, so only those that come into view are read.
  const inView = new IntersectionObserver(async (sightings) => {
    if (!sightings.some((each) => each.isIntersecting)) return;
    inView.disconnect();
    const { id } = entry();
    const seed = await call("GET", `trash/${encodeURIComponent(id)}`).catch((error) => ({ error }));
    if (id === entry()?.id) drawSeed(picture, seed);
  });
  const putBack = button("Put back", async () => {
    const { id, name } = entry();
    offerRestore(`Put back ${name}.`, await restore(id).finally(showTrash));
  });
  return {
    parts: [make("div", { className: "inline" }, picture, make("span", {}, title, when), putBack)],
    fill({ name, time }) {
      picture.width = 0;
      inView.disconnect();
      inView.observe(picture);
      title.textContent = name;
      when.textContent = dateAndTime(time);
      putBack.ariaLabel = `Put back ${name} of ${when.textContent}`;
    },
  };
});

async function showTrash() {
  if (!isShown("settings")) return;
  /** @type {Trashed[]} */
  const entries = await call("GET", "trash");
  showRows(entries);
  const about = "Seeds that were replaced or deleted. When it is full, old versions go first.";
  const empty = "It is empty. A seed that is replaced or deleted comes here.";
  setText("trash-note", entries.length ? about : empty);
}

/** Saves only a whole zip. A plain link would fail without a word. */
async function downloadBackup() {
  const unreachable = () => Promise.reject(new Error("No backup: the wall is unreachable."));
  const reply = await fetch(address("backup")).catch(unreachable);
  if (!reply.ok) throw new Error(`No backup: ${explain(await reply.json().catch(unreachable))}`);
  const href = URL.createObjectURL(await reply.blob().catch(unreachable));
  const name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "pongway.zip";
  make("a", { href, download: name }).click();
  // A phone may ask where to save it before it reads the zip.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function mount() {
  onState((state) => {
    for (const [id, note] of Object.entries(notes(state))) setText(id, note);
  });
  onChange((state) => [state.revisions.seeds, isShown("settings")], showTrash);
  onUse("no-night", () => reset("Turned night hours off.", "night.from", "night.to"));
  onUse("backup", downloadBackup);
  mountFields();
}
