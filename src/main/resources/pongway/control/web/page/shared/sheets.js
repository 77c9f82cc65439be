import { all, byId, setText } from "./dom.js";

/** The open sheet, and what had the focus before it.
 * @type {{sheet: HTMLElement, opener: Element | null} | undefined} */
let open;

/** Shows a .sheet over the screen. It is a step in the browser's history, so that Back closes it.
 * @param {string} id */
export function openSheet(id) {
  if (open) open.sheet.hidden = true;
  else history.pushState(null, "");
  open = { sheet: byId(id, HTMLElement), opener: document.activeElement };
  for (const line of all(`#${id} form .error`, HTMLElement)) setText(line, "");
  open.sheet.hidden = false;
  open.sheet.focus();
}

/** Wait for it before going to another screen. */
export async function closeSheet() {
  if (!open) return;
  hide();
  history.back();
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
}

function hide() {
  if (!open) return;
  const { sheet, opener } = open;
  open = undefined;
  sheet.hidden = true;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

export function mountSheets() {
  addEventListener("popstate", hide);
  addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".sheet, [data-close]")) closeSheet();
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && !target.closest(".sheet, header")) open?.sheet.focus();
  });
}
