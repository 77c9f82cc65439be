import { call } from "./api.js";
import { all, byId, setText } from "./dom.js";
import { onUse } from "./taps.js";

const SIGNED_IN = "pongway-signed-in";
const form = byId("sign-in", HTMLFormElement);
const password = byId("password", HTMLInputElement);

export function isSigningIn() {
  return !form.hidden;
}

/** @param {boolean} asking */
function showForm(asking) {
  form.hidden = !asking;
  for (const part of all("main, #tabs", HTMLElement)) part.hidden = asking;
}

export function askForPassword() {
  const changed = "The wall's password has been changed, so this phone was signed out.";
  setText(
    "why-sign-in",
    localStorage.getItem(SIGNED_IN) ? changed : "Sign in to control the wall.",
  );
  showForm(true);
  password.focus();
}

export function mountSignIn() {
  // Sign out means something only on a wall that has a password. Its cookie can't be read here.
  const signOut = byId("sign-out", HTMLElement);
  signOut.hidden =
    !localStorage.getItem(SIGNED_IN) && /^(localhost|127\.|\[::1])/.test(location.hostname);
  onUse(form, async () => {
    await call("POST", "sign-in", { password: password.value });
    localStorage.setItem(SIGNED_IN, "yes");
    signOut.hidden = false;
    form.reset();
    showForm(false);
  });
  onUse(signOut, async () => {
    await call("POST", "sign-out");
    localStorage.removeItem(SIGNED_IN);
    location.reload();
  });
}
