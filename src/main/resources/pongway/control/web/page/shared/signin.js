import { call } from "./api.js";
import { all, attempt, byId } from "./dom.js";

const SIGNED_IN = "pongway-signed-in";
const form = byId("sign-in", HTMLFormElement);
const password = byId("password", HTMLInputElement);
const refused = byId("refused", HTMLElement);

export function isSigningIn() {
  return !form.hidden;
}

/** @param {boolean} asking */
function showForm(asking) {
  form.hidden = !asking;
  for (const part of all("main, #tabs", HTMLElement)) part.hidden = asking;
}

export function askForPassword() {
  byId("why-sign-in", HTMLElement).textContent = localStorage.getItem(SIGNED_IN)
    ? "The wall's password has been changed, so this phone was signed out."
    : "Sign in to control the wall.";
  showForm(true);
  password.focus();
}

/** Sign out means something only on a wall that has a password. Its cookie can't be read here. */
export function noteWelcome() {
  byId("sign-out", HTMLElement).hidden =
    !localStorage.getItem(SIGNED_IN) && /^(localhost|127\.|\[::1])/.test(location.hostname);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await call("POST", "sign-in", { password: password.value });
    localStorage.setItem(SIGNED_IN, "yes");
    form.reset();
    refused.textContent = "";
    showForm(false);
  } catch (error) {
    refused.textContent = /** @type {Error} */ (error).message;
  }
});

byId("sign-out", HTMLElement).onclick = attempt(async () => {
  await call("POST", "sign-out");
  localStorage.removeItem(SIGNED_IN);
  location.reload();
});
