import { Refusal } from "./page/shared/api.js";
import { asArray } from "./page/shared/cells.js";

/** A browser's localStorage or sessionStorage. */
export class FakeStorage {
  items = new Map();
  full = false;

  get length() {
    return this.items.size;
  }
  key(n) {
    return [...this.items.keys()][n] ?? null;
  }
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, value) {
    if (this.full) throw new Error("no room");
    this.items.set(key, value);
  }
  removeItem(key) {
    this.items.delete(key);
  }
}

export const notesIn = (text) => text.match(/^\/\/.*\n/gm) ?? [];
export const cellsIn = (text) =>
  [...text.matchAll(/\{ (.*) \}/g)].map(([, row]) => row.split(", ").map(Number));

/** The wall's routes for seeds. A text with "picture" in it can't be changed in place. */
export class FakeWall {
  files = new Map();
  trash = [];
  #versions = 0;

  write(name, text, lossy = false) {
    const trash = this.remove(name);
    this.files.set(name, { text, lossy, tag: `v${this.#versions++}` });
    return trash;
  }

  /** Gives the id in the trash. */
  remove(name) {
    const file = this.files.get(name);
    this.files.delete(name);
    return file && String(this.trash.push({ name, ...file }) - 1);
  }

  answer(method, route, body, headers = {}) {
    if (route === "inspect") {
      if (!cellsIn(body.text).length) throw new Refusal("no pattern", 400);
      return { answer: { pad: cellsIn(body.text) } };
    }
    if (route === "redraw") {
      const text = notesIn(body.text).join("") + asArray(body.states);
      return { answer: { text, copy: body.text.includes("picture") } };
    }
    const name = decodeURIComponent(route.replace("seeds/", ""));
    const file = this.files.get(name);
    const wanted = headers["If-Match"];
    if ((headers["If-None-Match"] && file) || (wanted && wanted !== file?.tag))
      throw new Refusal("changed", 412);
    if (method === "PUT") {
      const trash = this.write(name, body.text);
      return { answer: { name, trash }, tag: this.files.get(name).tag };
    }
    if (!file) throw new Refusal("no such seed", 404);
    if (method === "GET") return { answer: { text: file.text, lossy: file.lossy }, tag: file.tag };
    if (method === "DELETE") return { answer: { trash: this.remove(name) } };
    if (this.files.has(body.name)) throw new Refusal("taken", 409);
    this.files.delete(name);
    this.files.set(body.name, file);
    return { answer: { name: body.name } };
  }
}
