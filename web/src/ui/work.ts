/** Hooks for slow work. Neither ever gives the answer to a question that has been replaced. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Live<T> {
  /** For the present inputs, and no others. */
  value?: T;
  error?: string;
  isBusy: boolean;
}

/**
 * A value that is computed again whenever `inputs` change, when the last computation is aborted.
 * `compute` may `show` a part of its value early, and gives `undefined` if there is nothing to do.
 * Unless it `isWanted`, it is not even called, which saves a render.
 */
export function useLive<T>(
  compute: (signal: AbortSignal, show: (part: T) => void) => Promise<T> | undefined,
  inputs: unknown[],
  isWanted = true,
): Live<T> {
  const question = useMemo(() => ({}), [...inputs, isWanted]);
  const [state, setState] = useState<Live<T> & { question?: object }>({ isBusy: true });
  // An ordinary effect would wait a frame before it started.
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const controller = new AbortController();
    const set = (live: Live<T>): void => {
      if (!controller.signal.aborted) setState({ ...live, question });
    };
    Promise.resolve(compute(controller.signal, (value) => set({ value, isBusy: true }))).then(
      (value) => set({ value, isBusy: false }),
      (error: unknown) => set({ error: messageOf(error), isBusy: false }),
    );
    return () => controller.abort();
  }, [question]);
  return state.question === question ? state : { isBusy: isWanted };
}

export interface Signals {
  signal: AbortSignal;
  stop: AbortSignal;
}

export interface Action<T> extends Live<T> {
  /** Starts some work, in place of any that is running. */
  start: (work: (signals: Signals, show: (part: T) => void) => Promise<T>) => void;
  /** Has the work end with what it has. */
  stop: () => void;
}

/** Work that the user starts. When `inputs` change, it is aborted and its value forgotten. */
export function useAction<T>(inputs: unknown[]): Action<T> {
  const question = useMemo(() => ({}), inputs);
  const [state, setState] = useState<Live<T> & { question?: object }>({ isBusy: false });
  const running = useRef<{ abort: AbortController; stop: AbortController }>(null);
  useLayoutEffect(() => () => running.current?.abort.abort(), [question]);

  const start: Action<T>["start"] = (work) => {
    running.current?.abort.abort();
    const [abort, stop] = [new AbortController(), new AbortController()];
    running.current = { abort, stop };
    const set = (live: Live<T>): void => {
      if (!abort.signal.aborted) setState({ ...live, question });
    };
    set({ isBusy: true });
    work({ signal: abort.signal, stop: stop.signal }, (value) => set({ value, isBusy: true })).then(
      (value) => set({ value, isBusy: false }),
      (error: unknown) => set({ error: messageOf(error), isBusy: false }),
    );
  };
  const live = state.question === question ? state : { isBusy: false };
  return { ...live, start, stop: () => running.current?.stop.abort() };
}

/** Waits, unless it is aborted first. Work that follows it is spared while the inputs keep changing. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** Whether `condition` has held for a while, so that quick work does not make the page flicker. */
export function useIsLasting(condition: boolean, milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!condition) return undefined;
    const timer = setTimeout(() => setHasLasted(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setHasLasted(false);
    };
  }, [condition, milliseconds]);
  return condition && hasLasted;
}
