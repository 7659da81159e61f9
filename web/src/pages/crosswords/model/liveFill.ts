/** The fill that is shown behind what is typed. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Fill, run } from "../../../library";
import { pause, type Signals, useAction, useLive } from "../../../ui/work";
import { keepFill, lastFill } from "./lastFill";
import { mended } from "./mend";
import { another, improve } from "./otherFills";
import { answers, type Found, foundFor, type Question, taskOf } from "./question";

/** A search that nobody asked for should not run the battery down. */
const FIRST_SEARCH_SECONDS = 20;

export interface LiveFill {
  /** `undecided` is after a search that was stopped. */
  state: "fills" | "none" | "searching" | "undecided" | "failed";
  fill?: Fill;
  /** The latest fill, which may be of an earlier question. */
  latest?: Found;
  /** Why the search failed, or how the last request ended. */
  message?: string;
  /** What the user asked for, while it is being done. */
  activity?: "another" | "improving";
  another: () => void;
  improve: () => void;
  /** Ends any search, keeping the best fill so far. */
  stop: () => void;
  /** Searches again, with no time limit. */
  persist: () => void;
  /** Shows a fill that was found elsewhere, for as long as it answers the question. */
  offer: (found: Found) => void;
  /** Keeps one in reserve, in case the present fill cannot be mended after the next edit. */
  reserve: (found: Found) => void;
}

export function useLiveFill(id: string, question: Question): LiveFill {
  const [found, offer] = useState(() => lastFill(id));
  useEffect(() => found && keepFill(id, found), [id, found]);
  const fill = useMemo(
    () => (found && answers(found, question) ? found.fill : undefined),
    [found, question],
  );
  const show = (fill: Fill): void => offer(foundFor(question, fill));

  const spare = useRef<Found>(null);
  const [wish, setWish] = useState<{ question: Question; to: "stop" | "persist" }>();
  const wished = wish?.question === question ? wish : undefined;
  const search = useLive(
    async (signal) => {
      // The keystroke is shown first.
      await pause(0, signal);
      let first = await mended(question, found, signal);
      if (spare.current && answers(spare.current, question)) first ??= spare.current.fill;
      const time_limit = wished ? undefined : FIRST_SEARCH_SECONDS;
      const outcome = first
        ? undefined
        : await run(taskOf(question, "solve", { time_limit }), { signal });
      first ??= outcome?.results[0]?.fill;
      if (first && !signal.aborted) show(first);
      return outcome;
    },
    [question, wished],
    !fill && wished?.to !== "stop",
  );

  const seen = useMemo(() => new Set<string>(), [question]);
  const request = useAction<string | undefined>([question]);
  const [activity, setActivity] = useState<LiveFill["activity"]>();
  const start = (
    name: LiveFill["activity"],
    work: (fill: Fill, signals: Signals) => Promise<string | undefined>,
  ): void => {
    if (!fill) return;
    setActivity(name);
    request.start((signals) => work(fill, signals));
  };

  const isRefuted = search.value?.ending === "refuted";
  const unfilled = search.error
    ? "failed"
    : isRefuted
      ? "none"
      : search.isBusy
        ? "searching"
        : "undecided";
  return {
    state: fill ? "fills" : unfilled,
    fill,
    latest: found,
    message: fill ? (request.error ?? request.value) : search.error,
    activity: request.isBusy ? activity : undefined,
    another: () =>
      start("another", (fill, signals) => another(question, fill, seen, signals, show)),
    improve: () => start("improving", (fill, signals) => improve(question, fill, signals, show)),
    stop: () => (fill ? request.stop() : setWish({ question, to: "stop" })),
    persist: () => setWish({ question, to: "persist" }),
    offer,
    reserve: (found) => (spare.current = found),
  };
}
