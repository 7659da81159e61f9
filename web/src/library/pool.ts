/** A few workers that take turns at the calls of one WebAssembly module. */

import { builtinFiles } from "./assets";
import type { Answer, Files, Order } from "./protocol";
import { type Exit, Runner } from "./runner";
import type { Line, Result } from "./types";

/** How a caller follows a call and ends it. */
export interface Control<L extends Line = Line> {
  /** Drops the call: it rejects, and nothing more is heard of it. */
  signal?: AbortSignal;
  /** Ends a search early, as Ctrl-C does, with what it has found. */
  stop?: AbortSignal;
  /** Gets results as they are found, a few at a time. */
  onResults?: (results: Result<L>[]) => void;
}

type Job = (runner: Runner) => void;

export class Pool {
  private runners: Runner[] = [];
  private readonly waiting = new Set<Job>();
  private builtin: Files | undefined;

  constructor(
    private readonly module: () => Promise<WebAssembly.Module>,
    private readonly size: number,
  ) {}

  /** Resolves to nothing if the call was stopped before it had an answer. */
  async call(call: object, files: Files, control: Control): Promise<Answer | undefined> {
    let [heard, repeats] = [0, 0];
    const onResults = (results: Result[]): void => {
      repeats -= results.splice(0, repeats).length;
      heard += results.length;
      if (results.length > 0 && !control.signal?.aborted) control.onResults?.(results);
    };
    const order = { module: await this.module(), call: JSON.stringify(call), files };
    const attempt = (): Promise<Exit> =>
      this.perform({ ...order, builtin: this.builtin }, { ...control, onResults });

    let exit = await attempt();
    if (exit.type === "needs_builtin") {
      // A module cannot wait for a download. So it begins again, and gives the same results.
      this.builtin = await builtinFiles();
      repeats = heard;
      exit = await attempt();
    }
    if (exit.type === "answer") return exit;
    if (exit.type === "halted") return undefined;
    if (exit.type === "error") throw new Error(exit.value);
    throw new Error(`Crossgrain failed, perhaps for lack of memory: ${exit.value}. Try again.`);
  }

  /** Waits for a worker's turn, and has it perform the order. */
  private perform(order: Omit<Order, "token">, control: Control): Promise<Exit> {
    const { signal, stop, onResults } = control;
    signal?.throwIfAborted();
    if (stop?.aborted) return Promise.resolve({ type: "halted" });
    const listening = new AbortController();
    return new Promise<Exit>((resolve, reject) => {
      let own: Runner | undefined;
      const job: Job = (runner) => {
        own = runner;
        void runner.perform(order, onResults).then((exit) => {
          own = undefined;
          resolve(exit);
          this.dispatch();
        });
      };
      const halt = (): void => {
        if (signal?.aborted) reject(signal.reason as Error);
        if (this.waiting.delete(job)) resolve({ type: "halted" });
        own?.stop();
      };
      for (const it of [signal, stop]) {
        it?.addEventListener("abort", halt, { signal: listening.signal });
      }
      this.waiting.add(job);
      this.dispatch();
    }).finally(() => listening.abort());
  }

  private dispatch(): void {
    this.runners = this.runners.filter((runner) => runner.isAlive);
    // A worker that is stopping has its lists loaded, and is free sooner than a new one is ready.
    let soonFree = this.runners.filter((runner) => runner.isStopping).length;
    for (const job of this.waiting) {
      let runner = this.runners.find((it) => !it.isBusy);
      if (!runner) {
        if (soonFree-- > 0) continue;
        if (this.runners.length === this.size) return;
        runner = new Runner();
        this.runners.push(runner);
      }
      this.waiting.delete(job);
      job(runner);
    }
  }
}
