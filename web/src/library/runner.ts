/** One worker, as the page sees it. */

import type { Ending, Order, Reply } from "./protocol";
import type { Result } from "./types";

/**
 * How long a worker has to heed a stop before it is ended. A search heeds one at once, but reading
 * a large list does not, and ending the worker loses the lists that it holds.
 */
const PATIENCE_MS = 2000;

/** A call is `halted` if a stop ended it before it could answer. */
export type Exit = Ending | { type: "halted" };

export class Runner {
  isAlive = true;
  isStopping = false;
  private readonly worker = new Worker(new URL("../workers/library.ts", import.meta.url), {
    type: "module",
  });
  private token: string | undefined;
  private timer: number | undefined;
  private call: { onResults?: (results: Result[]) => void; end: (exit: Exit) => void } | undefined;

  constructor() {
    const die = (value: string): void => {
      this.end({ type: "panic", value });
    };
    this.worker.onerror = (event) => {
      die(event.message || "its worker could not start");
    };
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "results") {
        this.call?.onResults?.(data.results);
      } else if (data.type === "alive") {
        // No event says that a worker has ended, but its lock then comes free.
        void navigator.locks.request(data.lock, () => {
          die("its worker ended");
        });
      } else {
        this.end(data);
      }
    };
  }

  get isBusy(): boolean {
    return this.call !== undefined;
  }

  perform(order: Omit<Order, "token">, onResults?: (results: Result[]) => void): Promise<Exit> {
    this.token ??= URL.createObjectURL(new Blob());
    this.worker.postMessage({ ...order, token: this.token } satisfies Order);
    return new Promise((end) => (this.call = { onResults, end }));
  }

  /** Asks the call to end with what it has. */
  stop(): void {
    if (!this.isBusy || this.isStopping) return;
    this.isStopping = true;
    this.revokeToken();
    this.timer = window.setTimeout(() => {
      this.end({ type: "halted" });
    }, PATIENCE_MS);
  }

  private end(exit: Exit): void {
    if (exit.type !== "answer" && exit.type !== "error") {
      this.isAlive = false;
      this.worker.terminate();
      this.revokeToken();
    }
    clearTimeout(this.timer);
    this.call?.end(exit);
    this.call = undefined;
    this.isStopping = false;
  }

  private revokeToken(): void {
    if (this.token !== undefined) URL.revokeObjectURL(this.token);
    this.token = undefined;
  }
}
