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

let toastTimer = 0;

/** Says something for a few seconds, or longer if it comes with a button such as Undo.
 * @param {string} message
 * @param {{label: string, run: () => Promise<unknown>}} [action] */
export function toast(message, action) {
  const line = byId("toast", HTMLElement);
  line.replaceChildren(make("span", {}, message));
  if (action) {
    line.append(
      button(action.label, action.label, () => {
        line.replaceChildren();
        return action.run();
      }),
    );
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => line.replaceChildren(), action ? 12000 : 5000);
}

/** An event handler that shows why its action failed, if it does.
 * @param {() => Promise<unknown>} action */
export function attempt(action) {
  return () => action().catch((error) => toast(error.message));
}

/** @param {string} label its name, for those who can't see the rest
 * @param {string} text
 * @param {() => Promise<unknown>} action */
export function button(label, text, action) {
  return make("button", { type: "button", ariaLabel: label, onclick: attempt(action) }, text);
}
