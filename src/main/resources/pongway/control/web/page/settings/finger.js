import { ROLL } from "../shared/taps.js";

/** Tells a finger that scrolls the page from one that means the element it started on. */
export class Finger {
  /** @type {"away" | "resting" | "scrolling" | "sliding"} */
  doing = "away";

  /** @param {HTMLElement} element
   * @param {(was: Finger["doing"]) => void} onLift */
  constructor(element, onLift) {
    let start = { clientX: 0, clientY: 0 };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.type === "pointerdown" && event.pointerType === "touch") {
        start = event;
        this.doing = "resting";
      }
      if (this.doing !== "resting") return;
      const across = Math.abs(event.clientX - start.clientX);
      const down = Math.abs(event.clientY - start.clientY);
      // A cancel means that the browser has taken the touch for itself.
      if (event.type === "pointercancel") this.doing = "scrolling";
      else if (Math.max(across, down) > ROLL)
        this.doing = across > 1.5 * down ? "sliding" : "scrolling";
    };
    const lift = () => {
      const was = this.doing;
      this.doing = "away";
      onLift(was);
    };
    element.onpointerdown = element.onpointermove = element.onpointercancel = follow;
    for (const type of ["touchend", "touchcancel"])
      element.addEventListener(type, lift, { passive: true });
  }
}
