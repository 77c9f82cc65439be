/** Keeps a list's tiles in step with some items. Tiles are used again, because Safari is slow to
 * take back a canvas's memory, and one is filled only when its item has changed.
 * @template T
 * @param {HTMLElement} list
 * @param {() => {element: HTMLElement, fill: (item: T) => void}} makeTile
 * @returns {(items: T[]) => void} */
export function keepTiles(list, makeTile) {
  /** @type {(ReturnType<typeof makeTile> & {shows?: string})[]} */
  const tiles = [];
  return (items) => {
    for (const [n, item] of items.entries()) {
      tiles[n] ??= makeTile();
      const tile = tiles[n];
      if (!tile.element.parentNode) list.append(tile.element);
      if (tile.shows !== JSON.stringify(item)) tile.fill(item);
      tile.shows = JSON.stringify(item);
    }
    for (const spare of tiles.slice(items.length)) spare.element.remove();
  };
}
