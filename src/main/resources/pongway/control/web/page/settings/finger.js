/** How far a finger goes, in CSS pixels, before its direction counts. */
const SLOP = 8;

/** Tells a finger that scrolls the page from one that means the element it started on. */
export class Finger {
  /** @type {"away" | "resting" | "scrolling" | "sliding"} */
  doing = "away";

  /** @param {HTMLElement} element
   * @param {(was: Finger["doing"]) => void} onLift */
  constructor(element, onLift) {
    let start = { clientX: 0, clientY: 0 };
    const options = { passive: true, capture: true };
    element.addEventListener(
      "pointerdown",
      (event) => {
        if (event.pointerType !== "touch") return;
        start = event;
        this.doing = "resting";
      },
      options,
    );
    element.addEventListener(
      "pointermove",
      ({ clientX, clientY }) => {
        const [across, down] = [
          Math.abs(clientX - start.clientX),
          Math.abs(clientY - start.clientY),
        ];
        if (this.doing === "resting" && Math.max(across, down) > SLOP) {
          this.doing = across > 1.5 * down ? "sliding" : "scrolling";
        }
      },
      options,
    );
    // The browser has taken the touch for itself.
    element.addEventListener(
      "pointercancel",
      () => {
        if (this.doing === "resting") this.doing = "scrolling";
      },
      options,
    );
    for (const type of ["touchend", "touchcancel"]) {
      element.addEventListener(
        type,
        () => {
          const was = this.doing;
          this.doing = "away";
          onLift(was);
        },
        { passive: true },
      );
    }
  }
}
