import { allow, call } from "../shared/api.js";
import { byId, dateAndTime, setText } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { closeSheet, openSheet } from "../shared/sheets.js";
import { onUse } from "../shared/taps.js";

/** @typedef {{url: string, qr: string[], expires: string, warning?: string}} Invitation */

/** A scanner needs a white border of four squares around the code. */
const BORDER = 4;
const SQUARE_PIXELS = 16;
const RECHECK_MS = 5000;
const NO_PASSWORD =
  "Phones can't reach this wall yet, because it has no password. Run “sudo pongway setup” on the Pi, and then try again.";

const code = byId("invitation-code", HTMLCanvasElement);
const link = byId("invitation-link", HTMLAnchorElement);
const end = byId("end-invitation", HTMLButtonElement);

/** @param {string[]} rows of 1 for dark and 0 for light */
function drawCode(rows) {
  code.width = code.height = (rows.length + 2 * BORDER) * SQUARE_PIXELS;
  const pen = /** @type {CanvasRenderingContext2D} */ (code.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, code.width, code.height);
  pen.scale(SQUARE_PIXELS, SQUARE_PIXELS);
  pen.fillStyle = "#000";
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark === "1") pen.fillRect(BORDER + x, BORDER + y, 1, 1);
    }
  }
}

/** @param {Invitation | string} invitation or why there is none */
function show(invitation) {
  const none = typeof invitation === "string";
  byId("invitation-details", HTMLElement).hidden = end.hidden = none;
  setText("invitation-warning", none ? invitation : (invitation.warning ?? ""));
  if (none || link.textContent === invitation.url) return;
  drawCode(invitation.qr);
  link.href = link.textContent = invitation.url;
  setText("invitation-expiry", `It works until ${dateAndTime(invitation.expires)}.`);
}

/** @returns {Promise<Invitation | undefined>} */
function running() {
  return call("GET", "invitation").catch(allow(404));
}

export function mountInvite() {
  onUse("invite", async () => {
    // A new invitation would cut off the guests of one that is running.
    show((await running()) ?? (await call("POST", "invitation").catch(allow(409))) ?? NO_PASSWORD);
    openSheet("invitation");
  });
  onUse(end, async () => {
    await call("DELETE", "invitation");
    await closeSheet();
    say("The invitation has ended.");
  });
  // The code may stay on a screen for hours, and a restart or another phone can end it.
  setInterval(async () => {
    if (!end.offsetParent || document.hidden || document.body.matches(".offline")) return;
    show((await running()) ?? "This invitation has ended.");
  }, RECHECK_MS);
}
