import "./editor.js";
import "./gallery.js";
import "./live.js";
import "./settings.js";
import { call } from "./api.js";
import { all, byId, showPanel } from "./dom.js";
import { onState, update } from "./state.js";

const POLL_MS = 700;
const signIn = byId("sign-in", HTMLFormElement);
const password = byId("password", HTMLInputElement);

for (const tab of all("[data-panel]", HTMLElement)) {
  tab.onclick = () => showPanel(String(tab.dataset.panel));
}

onState(({ problem }) => {
  const banner = byId("problem", HTMLElement);
  if (banner.textContent !== (problem ?? "")) banner.textContent = problem;
});

signIn.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await call("POST", "sign-in", { password: password.value });
    signIn.reset();
    byId("refused", HTMLElement).textContent = "";
    signIn.hidden = true;
  } catch (error) {
    byId("refused", HTMLElement).textContent = /** @type {Error} */ (error).message;
  }
});

async function poll() {
  if (!document.hidden && signIn.hidden) {
    const status = await update("GET", "state").then(
      () => 200,
      (refusal) => refusal.status,
    );
    signIn.hidden = status !== 401;
    byId("offline", HTMLElement).hidden = status === 200 || status === 401;
    byId("wall-controls", HTMLFieldSetElement).disabled = status !== 200;
    byId("wall-controls", HTMLElement).hidden = status === 401;
    byId("power", HTMLInputElement).disabled = status !== 200;
    if (status === 401) password.focus();
  }
  setTimeout(poll, POLL_MS);
}

poll();
