/** What the library can tell of a grid with no search, and why one has no fill. */

import { lettersLeft, type Line, run } from "../../../library";
import { type Live, pause, useLive } from "../../../ui/work";
import { type Question, taskOf } from "./question";

/** Lets a quick fill go first, and spares the work while someone is typing. */
const PAUSE_MS = 150;
/** A cell with no more letters left than this is tight. */
export const FEW_LETTERS = 3;

/** The line that `info` gives. */
export interface Overview extends Line {
  across: number;
  down: number;
  blocks: number;
  empty: number;
  symmetry: string | null;
  style: string;
  slots: { slot: string; words: number | null }[];
  objections: { kind: string; slots: string[]; message: string }[];
  remarks: string[];
}

export interface Review {
  overview?: Overview;
  /** For each empty cell, the letters that its crossings leave it. */
  letters?: string[][] | null;
}

export function useReview(question: Question): Live<Review> {
  return useLive<Review>(
    async (signal, show) => {
      await pause(PAUSE_MS, signal);
      const { results } = await run<Overview>(taskOf(question, "info", { only: undefined }), {
        signal,
      });
      const overview = results[0]?.json;
      show({ overview });
      const { puzzle, words } = question;
      return { overview, letters: await lettersLeft(puzzle, words.list, puzzle.floor, signal) };
    },
    [question],
  );
}

type Place = [row: number, column: number];

/** The lines that `explain` gives. */
export interface Conflict extends Line {
  slots: string[];
  message: string;
  cut_short?: true;
}

export interface Remedy extends Line {
  message: string;
  min_score?: number;
  clear?: string;
  blocks?: Place[];
  move_blocks?: { from: Place[]; to: Place[] };
}

export interface Explanation {
  conflict?: Conflict;
  remedies: Remedy[];
}

/** `explain` says nothing until it ends, so a short run shows the conflict while a long one goes on. */
const EXPLAIN_SECONDS = [0.5, 15];

export function useExplanation(
  question: Question,
  symmetry: string,
  isNeeded: boolean,
): Live<Explanation> {
  return useLive<Explanation>(
    async (signal, show) => {
      let explanation: Explanation = { remedies: [] };
      for (const time_limit of EXPLAIN_SECONDS) {
        const { results } = await run(taskOf(question, "explain", { time_limit, symmetry }), {
          signal,
        });
        const lines = results.flatMap((it) => it.json ?? []);
        explanation = {
          conflict: lines.find((it): it is Conflict => it.type === "conflict"),
          remedies: lines.filter((it): it is Remedy => it.type === "remedy"),
        };
        if (explanation.conflict && !explanation.conflict.cut_short) break;
        show(explanation);
      }
      return explanation;
    },
    [question, symmetry],
    isNeeded,
  );
}
