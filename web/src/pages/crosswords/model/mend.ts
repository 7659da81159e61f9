/**
 * A fill that keeps as much of an earlier one as it can. It is found sooner than a new one, the far
 * corners stay still, and the work of improving them is not lost.
 */

import { type Fill, type Line, run, type Slot, slotsOf } from "../../../library";
import { withLetters } from "./edits";
import { type Found, type Question, taskOf } from "./question";

/** Each try opens more of the grid. After these, a new fill is about as quick. */
const TRIES = 5;
const NODES_PER_TRY = 600;

interface Solution extends Line {
  near_repeats: { slots: string[] }[];
}

/** Gives nothing if it finds none, which proves nothing. */
export async function mended(
  question: Question,
  earlier: Found | undefined,
  signal: AbortSignal,
): Promise<Fill | undefined> {
  const { puzzle, only, words } = question;
  // Someone who changes the lists wants to see their words.
  if (!earlier || only || earlier.lists !== words.lists) return undefined;
  const slots = slotsOf(puzzle).filter((slot) => !slot.full);
  const kept = [...earlier.fill.letters];
  const open = (chosen: Slot[]): void => {
    for (const cell of chosen.flatMap((slot) => slot.cells)) kept[cell] = "";
  };
  // A typed letter would hide the rule.
  open(slots.filter((slot) => slot.cells.some((cell) => puzzle.cells[cell]?.rule)));

  for (let tries = 0; tries < TRIES && kept.some(Boolean); tries++) {
    const trial = withLetters(
      puzzle,
      slots.flatMap((slot) => slot.cells),
      kept,
    );
    const task = taskOf({ ...question, puzzle: trial }, "solve", { work_limit: NODES_PER_TRY });
    const { fill, json } = (await run<Solution>(task, { signal })).results[0] ?? {};
    const isKept = (slot: Slot): boolean => slot.cells.every((cell) => trial.cells[cell]?.letters);
    if (!fill || !json) {
      const unfilled = slots.filter((slot) => !isKept(slot));
      if (!unfilled.some((slot) => slot.cells.some((cell) => kept[cell]))) break;
      open(unfilled);
      continue;
    }
    const doubtful = doubtfulEntries(fill, json, puzzle.floor);
    const faulty = slots.filter((slot) => isKept(slot) && doubtful.has(slot.name));
    if (faulty.length === 0) {
      const letters = puzzle.cells.map((cell, index) =>
        cell.letters ? "" : (trial.cells[index]?.letters ?? fill.letters[index] ?? ""),
      );
      return { letters, entries: fill.entries };
    }
    open(faulty);
  }
  return undefined;
}

/** The library takes the kept entries for typed ones, and so lets them stand whatever they are. */
function doubtfulEntries(
  { entries }: Fill,
  { near_repeats }: Solution,
  floor: number,
): Set<string> {
  const counts = new Map<string, number>();
  for (const { word } of entries) counts.set(word, (counts.get(word) ?? 0) + 1);
  const unfit = entries.filter(({ word, score }) => (score ?? 0) < floor || counts.get(word) !== 1);
  return new Set([...unfit.map((it) => it.slot), ...near_repeats.flatMap((it) => it.slots)]);
}
