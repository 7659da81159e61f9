/** The searches for a different fill, and for a better one. */

import { type Fill, type Line, run } from "../../../library";
import type { Signals } from "../../../ui/work";
import { type Question, taskOf } from "./question";
import { totalScore } from "./scores";

const LONGEST_ROUND_SECONDS = 60;

/** Shows a fill that is not among those `seen`. Gives a message if it finds none. */
export async function another(
  question: Question,
  present: Fill,
  seen: Set<string>,
  signals: Signals,
  show: (fill: Fill) => void,
): Promise<string | undefined> {
  const wordsOf = (fill: Fill): string => fill.entries.map((it) => it.word).join();
  seen.add(wordsOf(present));
  // A new seed changes the most, but in a tight corner it finds the same fill. A list cannot.
  for (const settings of [{ seed: seen.size }, { limit: seen.size + 1 }]) {
    const { results, ending } = await run(taskOf(question, "solve", settings), signals);
    signals.signal.throwIfAborted();
    const fresh = results.find(({ fill }) => fill && !seen.has(wordsOf(fill)))?.fill;
    if (fresh) show(fresh);
    if (fresh || ending === "stopped") return undefined;
  }
  const count = seen.size;
  seen.clear();
  return count === 1 ? "This is the only fill." : `You have seen all ${count} fills.`;
}

/**
 * Raises the total score until a stop. A search gives its best only as it ends, so this runs ever
 * longer ones.
 */
export async function improve(
  question: Question,
  present: Fill,
  signals: Signals,
  show: (fill: Fill) => void,
): Promise<string | undefined> {
  let best = totalScore(present);
  for (let round = 0; !signals.stop.aborted; round++) {
    const time_limit = Math.min(2 ** round, LONGEST_ROUND_SECONDS);
    const task = taskOf(question, "solve", { best: true, seed: round, time_limit });
    const { results } = await run<Line & { stopped?: string }>(task, signals);
    signals.signal.throwIfAborted();
    const [fill, summary] = [results[0]?.fill, results.at(-1)?.json];
    if (fill && totalScore(fill) > best) {
      best = totalScore(fill);
      show(fill);
    }
    if (summary && !summary.stopped) return "No better fill is to be had.";
  }
  return undefined;
}
