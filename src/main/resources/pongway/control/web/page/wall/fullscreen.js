import { byId } from "../shared/dom.js";
import { isShown, onShow, setParams } from "../shared/screens.js";

// The address #wall?full=1 fills the window, by CSS. Where it can, the browser hides its bars too.
const toggle = byId("fill", HTMLButtonElement);
const isFilled = () => document.body.classList.contains("filled");

/** @param {boolean} filled */
function fill(filled) {
  document.body.classList.toggle("filled", filled);
  toggle.textContent = filled ? "Exit full screen" : "Full screen";
  if (!filled && document.fullscreenElement) document.exitFullscreen();
}

function leave() {
  if (isFilled() && isShown("wall")) setParams({});
}

export function mountFullScreen() {
  toggle.onclick = () => {
    if (isFilled()) return leave();
    setParams({ full: "1" }, true);
    document.documentElement.requestFullscreen?.().catch(() => {
      // The wall still fills the window.
    });
  };

  onShow("wall", (params) => fill(params.has("full")));
  addEventListener("hashchange", () => location.hash.startsWith("#wall") || fill(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
}
