/** All elements that fit a selector and a type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]} */
export function all(selector, type) {
  return [...document.querySelectorAll(selector)].flatMap((each) =>
    each instanceof type ? [each] : [],
  );
}

/** @template {Element} T
 * @param {string} id
 * @param {new () => T} type */
export function byId(id, type) {
  return all(`#${id}`, type)[0];
}

/** Makes an element. Strings among its children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]} */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves a text that is the same alone, since a screen reader would repeat it.
 * @param {string | Element} target an element, or its ID
 * @param {string} text */
export function setText(target, text) {
  const element = typeof target === "string" ? byId(target, HTMLElement) : target;
  if (element.textContent !== text) element.textContent = text;
}

/** Gives a menu its choices and its value, which is added to them if need be.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} choices each a label and a value
 * @param {string} value */
export function offer(menu, choices, value) {
  const options = choices.some((choice) => choice[1] === value)
    ? choices
    : [...choices, [value, value]];
  if (menu.dataset.options !== String(options))
    menu.replaceChildren(...options.map(([label, each]) => new Option(label, each)));
  menu.dataset.options = String(options);
  if (menu.value !== value) menu.value = value;
}

/** Keeps a list's tiles in step with some items. Tiles are used again, because Safari is slow to
 * take back a canvas's memory, and one is filled only when its item has changed.
 * @template T
 * @param {string} id the list's
 * @param {(item: () => T) => {parts: Node[], fill: (item: T) => void}} makeTile
 * @returns {(items: T[]) => void} */
export function keepTiles(id, makeTile) {
  /** @type {(ReturnType<typeof makeTile> & {element?: HTMLElement, shows?: string})[]} */
  const tiles = [];
  /** @type {T[]} */
  let shown = [];
  return (items) => {
    shown = items;
    for (const [n, item] of items.entries()) {
      tiles[n] ??= makeTile(() => shown[n]);
      const tile = tiles[n];
      tile.element ??= make("li", {}, ...tile.parts);
      if (!tile.element.parentNode) byId(id, HTMLElement).append(tile.element);
      if (tile.shows !== JSON.stringify(item)) tile.fill(item);
      tile.shows = JSON.stringify(item);
    }
    for (const spare of tiles.slice(items.length)) spare.element?.remove();
  };
}

/** @param {string | number} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
