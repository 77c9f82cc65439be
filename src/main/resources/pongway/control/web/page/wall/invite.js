import { call, Refusal } from "../shared/api.js";
import { attempt, byId, toast } from "../shared/dom.js";

/** @typedef {{url: string, qr: string[], expires: string, warning?: string}} Invitation */

/** A scanner needs a white border of four squares around the code. */
const BORDER = 4;
const SQUARE_PIXELS = 16;
const RECHECK_MS = 5000;
const NO_PASSWORD =
  "Phones can't reach this wall yet, because it has no password. Run “sudo pongway setup” on the Pi, and then try again.";

const invite = byId("invite", HTMLButtonElement);
const dialog = byId("invitation", HTMLElement);
const code = byId("invitation-code", HTMLCanvasElement);
const link = byId("invitation-link", HTMLAnchorElement);
const warning = byId("invitation-warning", HTMLElement);
const end = byId("end-invitation", HTMLButtonElement);
const done = byId("close-invitation", HTMLButtonElement);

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
  warning.textContent = none ? invitation : (invitation.warning ?? "");
  if (none || link.textContent === invitation.url) return;
  drawCode(invitation.qr);
  link.href = link.textContent = invitation.url;
  const time = new Date(invitation.expires).toLocaleString([], {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  byId("invitation-expiry", HTMLElement).textContent = `It works until ${time}.`;
}

/** @param {string} method
 * @param {number} status the refusal that means that there is none
 * @returns {Promise<Invitation | undefined>} */
async function ask(method, status) {
  try {
    return await call(method, "invitation");
  } catch (error) {
    if (error instanceof Refusal && error.status === status) return undefined;
    throw error;
  }
}

function close() {
  if (dialog.hidden) return;
  dialog.hidden = true;
  invite.focus({ preventScroll: true });
}

invite.onclick = attempt(async () => {
  invite.disabled = true;
  try {
    // A new invitation would cut off the guests of one that is running.
    show((await ask("GET", 404)) ?? (await ask("POST", 409)) ?? NO_PASSWORD);
  } finally {
    invite.disabled = false;
  }
  dialog.hidden = false;
  done.focus({ preventScroll: true });
});

end.onclick = attempt(async () => {
  await call("DELETE", "invitation");
  close();
  toast("The invitation has ended.");
});

done.onclick = close;
addEventListener("hashchange", close);
addEventListener("keydown", ({ key }) => key === "Escape" && close());
dialog.parentElement?.addEventListener("focusin", ({ target }) => {
  if (!dialog.hidden && target instanceof Node && !dialog.contains(target)) done.focus();
});

// The code may stay on a screen for hours, and a restart or another phone can end it.
setInterval(() => {
  if (dialog.hidden || end.hidden || document.hidden) return;
  ask("GET", 404).then(
    (invitation) => show(invitation ?? "This invitation has ended."),
    () => {
      // The header says that the wall is unreachable.
    },
  );
}, RECHECK_MS);
