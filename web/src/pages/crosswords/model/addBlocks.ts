/** Finishing a half-made grid's pattern. */

import { type Fill, type Line, openCrossword, run, Source } from "../../../library";
import type { Puzzle } from "../../../storage/drafts";
import type { Signals } from "../../../ui/work";
import { withBlocks } from "./edits";
import { type Question, taskOf } from "./question";

/** The puzzle with the blocks that a designer adds, and a fill of it. A stop gives nothing. */
export async function addBlocks(
  question: Question,
  signals: Signals,
): Promise<{ puzzle: Puzzle; fill: Fill } | undefined> {
  const { puzzle, words } = question;
  const forms = { file: "ipuz" };
  const [start] = (await run({ ...taskOf(question, "convert"), forms }, signals)).results;
  const from = new Source("the grid", new Blob([start?.bytes ?? ""]));
  const settings = {
    from,
    words: [words.list],
    min_score: puzzle.floor,
    symmetry: puzzle.symmetry,
  };
  const { results, notes } = await run<Line & Pick<Fill, "entries">>(
    { kind: "crossword", operation: "design", settings, forms },
    signals,
  );
  if (signals.stop.aborted) return undefined;
  const { json, bytes } = results[0] ?? {};
  if (!json || !bytes) throw new Error(notes.join(" "));

  const { cells } = (await openCrossword(new Source("design", new Blob([bytes])))).puzzle;
  const blocks = cells.flatMap((cell, index) => (cell.block ? index : []));
  const fill = { letters: cells.map((cell) => cell.letters ?? ""), entries: json.entries };
  return { puzzle: withBlocks(puzzle, blocks, true), fill };
}
