import * as draw from "./draw/draw.js";
import * as seeds from "./seeds/seeds.js";
import * as settings from "./settings/settings.js";
import { explain } from "./shared/api.js";
import { byId } from "./shared/dom.js";
import { mountMessages, warn } from "./shared/messages.js";
import { mountPalettes } from "./shared/palettes.js";
import { mountScreens } from "./shared/screens.js";
import { change, mountSettings } from "./shared/settings.js";
import { mountSheets } from "./shared/sheets.js";
import { askForPassword, isSigningIn, mountSignIn } from "./shared/signin.js";
import { command, latest, onState, update } from "./shared/state.js";
import { isRunning, mountTaps, onUse } from "./shared/taps.js";
import * as show from "./show/show.js";
import * as wall from "./wall/wall.js";

const POLL_MS = 700;
const power = byId("power", HTMLInputElement);

async function poll() {
  if (!document.hidden && !isSigningIn()) {
    const status = await update("GET", "state").then(
      () => 200,
      (refusal) => refusal.status,
    );
    const offline = status !== 200 && status !== 401;
    document.body.classList.toggle("offline", offline);
    if (status === 401) askForPassword();
    if (status !== 200) warn(offline ? "The wall is unreachable. Reconnecting…" : "");
    power.disabled = status !== 200;
  }
  setTimeout(poll, POLL_MS);
}

/** A woken wall goes back to sleep, because one that is switched off stays off in the morning. */
function switchPower() {
  if (power.checked) return command("wake");
  return latest()?.woken ? command("sleep") : change({ "show.on": false });
}

mountTaps();
mountMessages();
mountSheets();
mountSignIn();
mountSettings();
mountPalettes();
for (const screen of [wall, seeds, show, draw, settings]) screen.mount();
mountScreens();
onUse(power, switchPower);
onState(({ dark, problems, saved }) => {
  if (!isRunning(power)) power.checked = !dark;
  const unsaved = saved ? "" : "Your changes are not saved, and a restart would lose them.\n";
  warn(unsaved + problems.map(explain).join("\n"));
});
poll();
