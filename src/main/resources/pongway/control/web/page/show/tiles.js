import { keepTiles, make } from "../shared/dom.js";
import { button, isRunning, onUse, pictureButton } from "../shared/taps.js";

/** Keeps the tiles of the looks or the rules. A picture only plays, and the controls below it choose.
 * @template {{name: string}} T
 * @param {string} id the list's
 * @param {{draw: (picture: HTMLCanvasElement, item: T) => void, play: (item: T) => unknown,
 *   tick: (item: T, wanted: boolean) => unknown, only: (item: T) => unknown,
 *   isTicked: (item: T) => boolean, isPlaying: (item: T) => boolean}} kind
 * @returns {(items: T[]) => void} */
export function keepChoices(id, kind) {
  /** @type {(() => void)[]} */
  const markers = [];
  const showTiles = keepTiles(id, (/** @type {() => T} */ item) => {
    const { tile, picture, title } = pictureButton(() => kind.play(item()));
    const box = make("input", { type: "checkbox" });
    const only = button("Only", () => kind.only(item()));
    onUse(box, () => kind.tick(item(), box.checked));
    markers.push(() => {
      if (!isRunning(box)) box.checked = kind.isTicked(item());
      tile.parentElement?.classList.toggle("playing", kind.isPlaying(item()));
    });
    return {
      parts: [
        tile,
        make("div", { className: "row" }, make("label", { className: "tick" }, box), only),
      ],
      fill(shown) {
        title.textContent = shown.name;
        tile.ariaLabel = `Play ${shown.name}`;
        box.ariaLabel = `Use ${shown.name}`;
        only.ariaLabel = `Only ${shown.name}`;
        kind.draw(picture, shown);
      },
    };
  });
  return (items) => {
    showTiles(items);
    for (const mark of markers.slice(0, items.length)) mark();
  };
}
