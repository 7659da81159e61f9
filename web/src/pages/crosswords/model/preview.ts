/** What the grid shows while a candidate is pointed at: the fill that choosing it would give. */

import { useState } from "preact/hooks";

import type { Fill, Slot } from "../../../library";
import type { Puzzle } from "../../../storage/drafts";
import { useLive } from "../../../ui/work";
import type { LiveFill } from "./liveFill";
import { mended } from "./mend";
import { type Question, questionOf } from "./question";

/** A word for a slot. */
export interface Choice {
  /** The one that it was offered for. */
  question: Question;
  slot: string;
  word: string;
  /** The puzzle with the word in it. */
  chosen: Puzzle;
  /** The typed cells that it changes. */
  replaced: number[];
  /** The fill that proved it, if any. */
  proof?: Fill;
}

export interface Preview {
  letters: string[];
  replaced: number[];
  /** It has only the word so far, over the present fill. */
  isBusy: boolean;
}

export function usePreview(
  question: Question,
  slot: Slot | undefined,
  live: LiveFill,
): [Preview | undefined, (choice: Choice | undefined) => void] {
  const [pointed, setPointed] = useState<Choice>();
  const choice =
    pointed?.question === question && pointed.slot === slot?.name ? pointed : undefined;
  const { value, isBusy } = useLive(
    (signal) =>
      choice &&
      mended(questionOf(choice.chosen, question.words, question.only), live.latest, signal),
    [choice],
    choice?.proof !== undefined,
  );
  const point = (next: Choice | undefined): void => {
    if (!next || next.word !== choice?.word) setPointed(next);
  };
  if (!choice) return [undefined, point];
  const fill = isBusy ? live.fill : (value ?? choice.proof);
  const letters = choice.chosen.cells.map(
    (cell, index) => cell.letters ?? fill?.letters[index] ?? "",
  );
  return [{ letters, replaced: choice.replaced, isBusy }, point];
}
