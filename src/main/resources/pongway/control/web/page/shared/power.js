import { attempt, byId } from "./dom.js";
import { announce, onState, update } from "./state.js";

const power = byId("power", HTMLInputElement);
let woken = false;
let switching = 0;

onState((state) => {
  woken = state.woken;
  if (!switching) power.checked = !state.dark;
});

/** A woken wall goes back to sleep, because one that is switched off stays off in the morning.
 * @param {boolean} on */
function switchTo(on) {
  if (on) return update("POST", "commands/wake");
  return woken
    ? update("POST", "commands/sleep")
    : update("PATCH", "settings", { "show.on": false });
}

/** In turn, so that the last of several quick taps is the one that counts.
 * @type {Promise<unknown>} */
let switched = Promise.resolve();
power.onchange = () => {
  const on = power.checked;
  switching++;
  switched = switched.then(attempt(() => switchTo(on))).then(() => {
    switching--;
    announce();
  });
};
