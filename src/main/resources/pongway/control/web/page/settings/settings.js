import { address, call, plain } from "../shared/api.js";
import { attempt, button, byId, make } from "../shared/dom.js";
import { isShown, onShow } from "../shared/screens.js";
import { inForce, onChange, onState } from "../shared/state.js";
import { offerUndo, restore } from "../shared/trash.js";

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

onState((state) => {
  for (const [id, note] of Object.entries(notes(state))) byId(id, HTMLElement).textContent = note;
});

/** @param {{id: string, name: string, time: string}} entry */
function row({ id, name, time }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const putBack = button(`Put back ${name} of ${when}`, "Put back", async () => {
    putBack.disabled = true;
    try {
      offerUndo(`${name} is back.`, await restore(id), showTrash);
    } finally {
      await showTrash();
    }
  });
  return make(
    "li",
    { className: "inline" },
    make("span", {}, name, make("small", {}, when)),
    putBack,
  );
}

async function showTrash() {
  if (!isShown("settings")) return;
  /** @type {{id: string, name: string, time: string}[]} */
  const entries = await call("GET", "trash");
  byId("trash", HTMLElement).replaceChildren(...entries.map(row));
  byId("trash-note", HTMLElement).textContent = entries.length
    ? "Seeds that were replaced or deleted. When it is full, old versions go first."
    : "It is empty. A seed that is replaced or deleted comes here.";
}

/** Saves only a whole zip. A plain link would fail without a word. */
async function downloadBackup() {
  const unreachable = () => Promise.reject(new Error("No backup: the wall is unreachable."));
  const reply = await fetch(address("backup")).catch(unreachable);
  if (!reply.ok)
    throw new Error(`No backup: ${plain((await reply.json().catch(unreachable)).error)}`);
  const href = URL.createObjectURL(await reply.blob().catch(unreachable));
  const name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "pongway.zip";
  make("a", { href, download: name }).click();
  // A phone may ask where to save it before it reads the zip.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

const backup = byId("backup", HTMLButtonElement);
backup.onclick = attempt(async () => {
  backup.disabled = true;
  await downloadBackup().finally(() => (backup.disabled = false));
});

let signedIn = false;
onShow("settings", () => signedIn && attempt(showTrash)());
onChange(
  (state) => state.revisions.seeds,
  () => {
    signedIn = true;
    return showTrash();
  },
);
