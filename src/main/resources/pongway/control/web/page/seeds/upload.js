import { allow, call, exchange, seedRoute } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { offerRestore } from "../shared/trash.js";

/** Adds a file as a seed. One that has its name already goes to the trash.
 * @param {File} file
 * @returns {Promise<{name: string, trash?: string}>} */
async function add(file) {
  if (file.size > 1 << 20) throw new Error("it is over the limit of 1 MB");
  const name = file.name.replace(/\.[^.]*$/, "");
  const whole = /\.(rle|cells|life?)$/i.test(file.name) ? file.name : name;
  const body = { text: await file.text() };
  const adding = exchange("PUT", seedRoute(whole), body, { "If-None-Match": "*" });
  return (await adding.catch(allow(409, 412)))?.answer ?? call("PUT", seedRoute(name), body);
}

/** @param {File[]} files */
async function upload(files) {
  const notes = [];
  let added = 0;
  for (const file of files) {
    try {
      const answer = await add(file);
      added++;
      if (answer.trash) {
        offerRestore(`Replaced ${answer.name}.`, answer);
        notes.push(`Replaced ${answer.name}.`);
      }
    } catch (error) {
      notes.push(`${file.name} was not added: ${/** @type {Error} */ (error).message}`);
    }
    say([`Added ${added} of ${files.length}.`, ...notes].join("\n"));
  }
}

export function mountUpload() {
  const chooser = byId("files", HTMLInputElement);
  byId("choose-files", HTMLElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    upload([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    upload([...event.dataTransfer.files]);
  };
}
