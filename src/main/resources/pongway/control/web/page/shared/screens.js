import { all, byId } from "./dom.js";
import { announce } from "./state.js";

/** @typedef {"wall" | "seeds" | "show" | "draw" | "settings"} Screen */

const tabs = all("[data-screen]", HTMLAnchorElement);
const SCROLLS = "pongway-scrolls";

/** @type {[Screen, (params: URLSearchParams) => void][]} */
const listeners = [];
/** How far down each screen was left. @type {Record<string, number>} */
const scrolls = JSON.parse(sessionStorage.getItem(SCROLLS) ?? "{}");
let shown = "";

function rememberScroll() {
  if (shown) scrolls[shown] = scrollY;
  try {
    sessionStorage.setItem(SCROLLS, JSON.stringify(scrolls));
  } catch {
    // A browser that is full only forgets the place.
  }
}

/** Goes back to where this screen was left. A screen that loads its content calls it again then. */
export function restoreScroll() {
  scrollTo(0, scrolls[shown] ?? 0);
}

/** Follows an address such as #seeds?q=gun. */
function show() {
  const [asked, query] = location.hash.slice(1).split("?");
  const name = tabs.some((tab) => tab.dataset.screen === asked) ? asked : "wall";
  const changed = name !== shown;
  rememberScroll();
  shown = name;
  for (const tab of tabs) {
    const mine = tab.dataset.screen === name;
    byId(`${tab.dataset.screen}-screen`, HTMLElement).hidden = !mine;
    tab.setAttribute("aria-current", mine ? "page" : "false");
    // The tab leads back to the same search and page.
    if (mine && location.hash)
      tab.hash = location.hash.startsWith(`#${name}`) ? location.hash : name;
  }
  for (const [screen, listener] of listeners)
    if (screen === name) listener(new URLSearchParams(query));
  announce();
  if (changed) restoreScroll();
}

/** Call it once, when every screen has been set up. */
export function mountScreens() {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  addEventListener("pagehide", rememberScroll);
  show();
}

/** Goes to the top of a screen.
 * @param {Screen} name */
export function go(name) {
  location.hash = name;
  show();
  scrollTo(0, 0);
}

/** @param {Screen} name */
export function isShown(name) {
  return name === shown;
}

/** Hears that a screen has come into view, or that its address has changed. The state follows.
 * @param {Screen} name
 * @param {(params: URLSearchParams) => void} listener */
export function onShow(name, listener) {
  listeners.push([name, listener]);
}

/** Changes this screen's address. Empty values are left out.
 * @param {Record<string, string>} params
 * @param {boolean} [isStep] whether Back should return to the address before */
export function setParams(params, isStep) {
  const query = String(new URLSearchParams(Object.entries(params).filter(([, value]) => value)));
  const address = `${location.pathname}#${shown}${query ? `?${query}` : ""}`;
  history[isStep ? "pushState" : "replaceState"](null, "", address);
  show();
}
