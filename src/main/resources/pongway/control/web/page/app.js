import "./editor.js";
import "./live.js";
import "./settings.js";
import { onState, update } from "./api.js";
import { all, byId, showPanel } from "./dom.js";

const POLL_MS = 700;

for (const tab of all("[data-panel]", HTMLElement)) {
  tab.onclick = () => showPanel(String(tab.dataset.panel));
}

onState(({ saved }) => {
  byId("unsaved", HTMLElement).hidden = saved;
});

async function poll() {
  if (!document.hidden) {
    const reached = await update("GET", "state").then(
      () => true,
      () => false,
    );
    byId("offline", HTMLElement).hidden = reached;
    all("main", HTMLElement)[0].inert = !reached;
  }
  setTimeout(poll, POLL_MS);
}

poll();
