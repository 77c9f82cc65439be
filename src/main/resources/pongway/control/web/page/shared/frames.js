/** @typedef {{width: number, height: number, rgb: string, lit: boolean}} Frame */

/** The wall repeats a still picture each second, so a longer silence is a dead connection. */
const SILENCE_MS = 4000;
const RETRY_MS = 1500;

/** The wall's live picture. It is read with fetch, because an EventSource can't send a token. */
export class Frames {
  /** Whether pictures are arriving. */
  live = false;
  wanted = false;
  /** @type {AbortController | undefined} */
  connection;
  retry = 0;

  /** @param {(signal: AbortSignal) => Promise<Response>} open
   * @param {(frame: Frame) => void} onFrame
   * @param {(status: number) => void} [onLost] hears a refusal's status, or 0 if the wall is silent */
  constructor(open, onFrame, onLost) {
    this.open = open;
    this.onFrame = onFrame;
    this.onLost = onLost;
    // The wall serves only a few streams, so a tab that nobody is looking at gives its one back.
    document.addEventListener("visibilitychange", () => this.restart());
  }

  /** @param {boolean} wanted */
  watch(wanted) {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.restart();
  }

  async restart() {
    clearTimeout(this.retry);
    this.connection?.abort();
    this.connection = undefined;
    this.live = false;
    if (!this.wanted || document.hidden) return;

    const connection = new AbortController();
    this.connection = connection;
    const status = await this.read(connection).catch(() => 0);
    if (connection !== this.connection) return;
    // A stream that was working is tried again at once, which tells why it has ended.
    const worked = this.live;
    this.live = false;
    this.retry = setTimeout(() => this.restart(), worked ? 0 : RETRY_MS);
    if (!worked) this.onLost?.(status);
  }

  /** Reads until the stream ends, and gives the status of a refusal, or else 0.
   * @param {AbortController} connection */
  async read(connection) {
    const abortIfSilent = () => setTimeout(() => connection.abort(), SILENCE_MS);
    let silence = abortIfSilent();
    const reply = await this.open(connection.signal);
    if (!reply.ok || !reply.body) return reply.status;
    const reader = reply.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    while (true) {
      const { done, value } = await reader.read();
      if (done || connection.signal.aborted) return 0;
      clearTimeout(silence);
      silence = abortIfSilent();
      const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      // A slow phone skips to the newest picture.
      const newest = lines.filter((line) => line.startsWith("data:")).pop();
      if (newest) {
        this.live = true;
        this.onFrame(JSON.parse(newest.slice("data:".length)));
      }
    }
  }
}
