/** Changes to a puzzle. Each gives a new one, which shares the cells that it leaves alone. */

import {
  type Bar,
  type Crossword,
  lettersOf,
  type Slot,
  withBarPartners,
  withPartners,
} from "../../../library";
import type { Puzzle, PuzzleCell } from "../../../storage/drafts";

/** A keystroke takes time in step with the cells, and past this it would take far too long. */
export const MAX_SIDE = 100;
export const USUAL_FLOOR = 50;

export function blankCrossword(width: number, height: number): Crossword {
  const cells = Array.from({ length: width * height }, () => ({}));
  const credits = { title: "", author: "", copyright: "", notes: "" };
  return { width, height, cells, symmetry: "rotational", clues: [], ...credits };
}

/** What is false or empty is left out of a cell, so that equal cells have equal JSON. */
export function withCells(
  puzzle: Puzzle,
  indexes: number[],
  change: (cell: PuzzleCell, index: number) => PuzzleCell,
): Puzzle {
  const cells = [...puzzle.cells];
  for (const index of indexes) {
    const cell = cells[index];
    if (!cell) continue;
    const fields = Object.entries({ ...cell, ...change(cell, index) });
    cells[index] = Object.fromEntries(fields.filter(([, value]) => value));
  }
  return { ...puzzle, cells };
}

export function isOpen(cell: PuzzleCell | undefined): boolean {
  return cell !== undefined && !cell.block;
}

/** Empties the cells that are not locked. */
export function cleared(puzzle: Puzzle, cells: number[]): Puzzle {
  return withCells(puzzle, cells, (cell) => (cell.locked ? {} : { letters: "" }));
}

/** Types a fill's letters into those of the cells that are empty. */
export function withLetters(puzzle: Puzzle, cells: number[], letters: string[]): Puzzle {
  return withCells(puzzle, cells, (cell, index) => ({ letters: cell.letters ?? letters[index] }));
}

/** For each cell of the grid, its part of a word that fits the slot. */
export function spread(puzzle: Puzzle, slot: Slot, word: string): string[] {
  const [letters, parts] = [lettersOf(word), puzzle.cells.map(() => "")];
  for (const index of slot.cells) {
    const length = lettersOf(puzzle.cells[index]?.letters ?? "").length;
    parts[index] = letters.splice(0, Math.max(length, 1)).join("");
  }
  return parts;
}

export function withBlocks(puzzle: Puzzle, cells: number[], block: boolean): Puzzle {
  const emptied = { letters: "", rule: "", circle: false, locked: false };
  return withCells(puzzle, cells, () =>
    block ? { block, ...emptied } : { block, omitted: false },
  );
}

/** Makes blocks of the cells and their partners, or if they all are, open cells. */
export function toggleBlocks(puzzle: Puzzle, cells: number[]): Puzzle {
  const all = withPartners(puzzle, cells);
  const isAdding = cells.some((index) => isOpen(puzzle.cells[index]));
  if (isAdding && all.some((index) => puzzle.cells[index]?.locked)) {
    throw new Error("A block there, or its partner, would cover a locked letter.");
  }
  return withBlocks(puzzle, all, isAdding);
}

export function toggleBar(puzzle: Puzzle, bar: Bar): Puzzle {
  const side = (isBelow: boolean): "bar_below" | "bar_right" =>
    isBelow ? "bar_below" : "bar_right";
  const isAdding = !puzzle.cells[bar[0]]?.[side(bar[1])];
  return withBarPartners(puzzle, bar).reduce(
    (edited, [cell, isBelow]) => withCells(edited, [cell], () => ({ [side(isBelow)]: isAdding })),
    puzzle,
  );
}

/** Marks all the cells, or if they all are, none. */
export function toggleMark(puzzle: Puzzle, cells: number[], mark: "circle" | "locked"): Puzzle {
  const isAdding = cells.some((index) => !puzzle.cells[index]?.[mark]);
  return withCells(puzzle, cells, () => ({ [mark]: isAdding }));
}

/** A clue that was written there for another answer stays, in case that answer comes back. */
export function withClue(puzzle: Puzzle, slots: Slot[], slot: Slot, text: string): Puzzle {
  const [cell = 0] = slot.cells;
  const old = puzzle.clues[slot.clue ?? -1];
  const isShared = slots.some((it) => it !== slot && it.clue === slot.clue);
  const others = puzzle.clues.filter((it) => it !== old || isShared);
  const answer = slot.full ? slot.pattern : "";
  return { ...puzzle, clues: [...others, { ...old, cell, down: slot.down, answer, text }] };
}

export function nameOf(puzzle: Puzzle): string {
  return puzzle.title.trim() || "Untitled";
}

export function copyOf(puzzle: Puzzle): Puzzle {
  return { ...puzzle, title: `${nameOf(puzzle)} (copy)` };
}
