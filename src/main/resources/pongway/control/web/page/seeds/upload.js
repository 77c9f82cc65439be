import { exchange, Refusal, seedRoute } from "../shared/api.js";
import { byId, toast } from "../shared/dom.js";
import { offerUndo } from "../shared/trash.js";

const chooser = byId("files", HTMLInputElement);

/** Gives the wall's answer, or nothing if the owner keeps the seed that has that name.
 * @param {File} file */
async function add(file) {
  if (file.size > 1 << 20) throw new Error("it is over the limit of 1 MB");
  const name = file.name.replace(/\.[^.]*$/, "");
  const body = { text: await file.text() };
  try {
    const whole = /\.(rle|cells|life?)$/i.test(file.name) ? file.name : name;
    return (await exchange("PUT", seedRoute(whole), body, { "If-None-Match": "*" })).answer;
  } catch (error) {
    const taken = error instanceof Refusal && [409, 412].includes(error.status);
    if (!taken || !(await exists(name))) throw error;
    if (!confirm(`There is already a seed ${name}. Replace it?`)) return undefined;
    return (await exchange("PUT", seedRoute(name), body)).answer;
  }
}

/** @param {string} name */
function exists(name) {
  return exchange("GET", seedRoute(name)).then(
    () => true,
    (refusal) => refusal.status !== 404,
  );
}

/** @param {File[]} files */
async function upload(files) {
  const faults = [];
  const answers = [];
  for (const file of files) {
    try {
      const answer = await add(file);
      if (answer) answers.push(answer);
    } catch (error) {
      faults.push(`${file.name} was not added: ${/** @type {Error} */ (error).message}`);
    }
    toast(`Added ${answers.length} of ${files.length}.`);
  }
  const replaced = answers.filter((answer) => answer.trash);
  const summary = `Added ${answers.length} of ${files.length}.`;
  if (replaced.length === 1) offerUndo(`${summary} Replaced ${replaced[0].name}.`, replaced[0]);
  else if (replaced.length)
    toast(`${summary} Those that they replaced are in the trash, under Settings.`);
  if (faults.length) alert(faults.slice(0, 10).join("\n\n"));
}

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
