import "./editor.js";
import "./fields.js";
import "./gallery.js";
import "./live.js";
import "./looks.js";
import "./playlist.js";
import "./power.js";
import "./settings.js";
import { byId } from "./dom.js";
import { startScreens } from "./screens.js";
import { askForPassword, isSigningIn, noteWelcome } from "./signin.js";
import { update } from "./state.js";
import { warn } from "./warning.js";

const POLL_MS = 700;
let cutOff = false;

async function poll() {
  if (!document.hidden && !isSigningIn()) {
    const status = await update("GET", "state").then(
      () => 200,
      (refusal) => refusal.status,
    );
    const offline = status !== 200 && status !== 401;
    document.body.classList.toggle("offline", offline);
    byId("power", HTMLInputElement).disabled = status !== 200;
    if (status === 200) {
      noteWelcome();
      if (cutOff) dispatchEvent(new Event("reconnect"));
    } else {
      warn(offline ? "The wall is unreachable. Reconnecting…" : "");
      if (!offline) askForPassword();
    }
    cutOff = status !== 200;
  }
  setTimeout(poll, POLL_MS);
}

startScreens();
poll();
