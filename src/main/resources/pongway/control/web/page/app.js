import "./draw/draw.js";
import "./settings/fields.js";
import "./seeds/seeds.js";
import "./wall/wall.js";
import "./show/looks.js";
import "./show/playlist.js";
import "./shared/power.js";
import "./settings/settings.js";
import { byId } from "./shared/dom.js";
import { startScreens } from "./shared/screens.js";
import { askForPassword, isSigningIn, noteWelcome } from "./shared/signin.js";
import { update } from "./shared/state.js";
import { warn } from "./shared/warning.js";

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
