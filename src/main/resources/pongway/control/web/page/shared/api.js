/**
 * @typedef {{problem: string, file?: string, line?: number}} Fault
 * @typedef {{seed: string, look?: string, generations?: number, generation_ms?: number,
 *   fade?: string, edges?: string, rule?: string}} Cue
 * @typedef {string | Cue} Entry
 * @typedef {Record<string, string | number | boolean | Entry | Entry[] | null>} Settings
 * @typedef {{seed: string, generation: number, halfway: boolean, board: string[], start?: string[],
 *   states?: number[][], start_states?: number[][], population: number, rule?: string, rule_name?: string, edges?: string,
 *   look: string, cue: Cue | null, place: number | null, searching: boolean, paused: boolean, lit: boolean,
 *   dark: string | null, night: boolean, woken: boolean, brightness: number, source: string,
 *   sender: string | null, time: string, zone: string, problems: Fault[], saved: boolean,
 *   milliamps: number, revisions: {seeds: number, looks: number}, show: string | null,
 *   shows: string[], overlaps: Record<string, string>, in_force: Settings, settings: Settings}} State
 * @typedef {{kind: string, settles_at?: number, period?: number}} Fate
 * @typedef {{name: string, rule: string, pattern: string[], board: string[], states?: number[][],
 *   title?: string, author?: string, comment?: string, notice_fields?: Fault,
 *   plays: {edges: string, fate: Fate}, error?: undefined}} Seed
 * @typedef {Fault & {name: string, error: string}} BadSeed
 */

/** What is wrong and where, such as "glider.txt, line 3: ...".
 * @param {Fault} fault */
export function explain({ problem, file, line }) {
  if (line) return `${file ? `${file}, line` : "Line"} ${line}: ${problem}`;
  return file ? `${file}: ${problem}` : problem;
}

/** An answer other than 200. Its message is fit to show, and its status is 0 if none came. */
export class Refusal extends Error {
  /** @param {Fault} fault
   * @param {number} status */
  constructor(fault, status) {
    super(explain(fault));
    this.status = status;
  }
}

/** An address beside the page, without any password that the page's own address holds.
 * @param {string} route */
export function address(route) {
  const url = new URL(`api/${route}`, location.origin + location.pathname);
  url.searchParams.set("page", "1");
  return url;
}

/** Calls the API, and gives its answer, any ETag, and its headers. Rejects with a Refusal.
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @param {Record<string, string>} [headers] */
export async function exchange(method, route, body, headers) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), route === "state" ? 8000 : 60000);
  try {
    const reply = await fetch(address(route), {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: body && JSON.stringify(body),
      signal: patience.signal,
      keepalive: route === "edit" && document.hidden,
    });
    const answer = await reply.json();
    if (!reply.ok) throw new Refusal(answer, reply.status);
    return { answer, tag: reply.headers.get("ETag") ?? "", headers: reply.headers };
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal({ problem: "The wall is unreachable." }, 0);
  } finally {
    clearTimeout(timer);
  }
}

/** @template [T=any]
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<T>} */
export async function call(method, route, body) {
  return (await exchange(method, route, body)).answer;
}

/** @param {number[]} statuses
 * @returns {(error: unknown) => undefined} a handler that lets only these refusals pass */
export function allow(...statuses) {
  return (error) => {
    if (error instanceof Refusal && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

/** @param {string} name */
export function seedRoute(name) {
  return `seeds/${encodeURIComponent(name)}`;
}

/** @param {Seed} seed */
export function describe({ plays }) {
  const { kind, settles_at: start, period } = plays.fate;
  const after = start ? ` after ${start} generation${start === 1 ? "" : "s"}` : "";
  const words = {
    empty: start ? `Dies out${after}` : "Empty",
    still: `Still${after}`,
    oscillator: `Period ${period}${after}`,
    spaceship: `Travels, period ${period}${after}`,
  };
  const fate = Object.entries(words).find(([key]) => key === kind)?.[1] ?? "Goes on and on";
  return plays.edges === "plane" ? `${fate}, on the plane` : fate;
}
