/** What a search is asked about: the grid, the words and the floor, but no clue or credit. */

import { useMemo } from "preact/hooks";

import type { Fill, Settings, Slot, Task } from "../../../library";
import type { Puzzle } from "../../../storage/drafts";
import type { Words } from "../../../storage/words";

export interface Question {
  puzzle: Puzzle;
  words: Words;
  /** The slots to fill, if not all. */
  only?: string[];
  /** What each cell has typed in it. */
  typed: string[];
  /** A text for all that a fill depends on, besides the words and what is typed. */
  rules: string;
}

export function questionOf(puzzle: Puzzle, words: Words, only?: string[]): Question {
  const { width, floor, cells } = puzzle;
  const shape = cells.map((it) => [it.block, it.bar_right, it.bar_below, it.rule].join());
  const typed = cells.map((cell) => cell.letters ?? "");
  return { puzzle, words, only, typed, rules: [width, floor, only, ...shape].join(";") };
}

/** The same object until a fill could differ. `scope` is the cells to fill, if not all. */
export function useQuestion(
  puzzle: Puzzle,
  slots: Slot[],
  words: Words,
  scope?: number[],
): Question {
  const question = useMemo(() => {
    const cells = new Set(scope);
    const only = slots
      .filter((slot) => slot.cells.some((it) => cells.has(it)))
      .map((it) => it.name);
    return questionOf(puzzle, words, only.length > 0 ? only : undefined);
  }, [puzzle.cells, puzzle.floor, words, scope]);
  return useMemo(() => question, [question.rules, question.typed.join(), words]);
}

export function taskOf(question: Question, operation: string, settings: Settings = {}): Task {
  const { puzzle, words, only } = question;
  return {
    kind: "crossword",
    operation,
    crossword: puzzle,
    settings: { words: [words.list], min_score: puzzle.floor, only, ...settings },
  };
}

/** A fill, with the question that it answered. */
export interface Found {
  fill: Fill;
  typed: string[];
  rules: string;
  lists: string;
  own: string;
}

export function foundFor({ typed, rules, words }: Question, fill: Fill): Found {
  return { fill, typed, rules, lists: words.lists, own: words.own };
}

/** A fill answers a later question too, if all that has changed is that some of it has been typed. */
export function answers(found: Found, { typed, rules, words }: Question): boolean {
  const agrees = (letters: string, cell: number): boolean =>
    letters === found.typed[cell] || (letters !== "" && letters === found.fill.letters[cell]);
  const hasSameWords = found.lists === words.lists && found.own === words.own;
  return found.rules === rules && hasSameWords && typed.every(agrees);
}
