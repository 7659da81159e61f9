/** Grids designed around a theme. */

import {
  type Fill,
  type Line,
  openCrossword,
  prepareEditor,
  run,
  type Settings,
  slotsOf,
  Source,
} from "../../../library";
import type { Puzzle } from "../../../storage/drafts";
import type { Signals } from "../../../ui/work";
import { cellsOf } from "../model/cursor";
import { withCells } from "../model/edits";

/** What messages call the text of the theme. */
export const THEME = "theme";
const DESIGNS_AT_A_TIME = 6;

interface DesignLine extends Line {
  grid: string[];
  theme: string[];
  entries: Fill["entries"];
  counts: { words: number; blocks: number; threes: number };
}

export interface Design {
  /** Only the blocks and the theme, which is locked. */
  puzzle: Puzzle;
  fill: Fill;
  counts: DesignLine["counts"];
}

export interface Designs {
  designs: Design[];
  nextSeed: number;
  warnings: string[];
  /** Why there is no design. */
  failure?: string;
}

export const NO_DESIGNS: Designs = { designs: [], nextSeed: 0, warnings: [] };

/** Adds a few designs to those found. One run gives all of its own at the end, so each has a run. */
export async function findDesigns(
  theme: string,
  settings: Settings & { min_score: number },
  earlier: Designs,
  signals: Signals,
  show: (found: Designs) => void,
): Promise<Designs> {
  let found = earlier;
  show(found);
  await prepareEditor();
  const puzzle = theme.trim() === "" ? undefined : new Source(THEME, theme);
  for (let seed = earlier.nextSeed; seed < earlier.nextSeed + DESIGNS_AT_A_TIME; seed++) {
    const task = {
      kind: "crossword",
      operation: "design",
      puzzle,
      settings: { ...settings, seed },
    };
    const { results, notes, warnings } = await run<DesignLine>(
      { ...task, forms: { file: "ipuz" } },
      signals,
    );
    const { json, bytes } = results[0] ?? {};
    found = { ...found, nextSeed: seed + 1, warnings };
    if (!json || !bytes) {
      const isFailure = found.designs.length === 0 && !signals.stop.aborted;
      return { ...found, failure: isFailure ? notes.join(" ") : undefined };
    }
    const design = await designOf(json, bytes, settings.min_score);
    const isSame = (other: Design): boolean =>
      JSON.stringify(other.puzzle) === JSON.stringify(design.puzzle);
    if (!found.designs.some(isSame)) found = { ...found, designs: [...found.designs, design] };
    show(found);
  }
  return found;
}

async function designOf(
  line: DesignLine,
  file: Uint8Array<ArrayBuffer>,
  floor: number,
): Promise<Design> {
  const filled = { ...(await openCrossword(new Source("design", new Blob([file])))).puzzle, floor };
  const theme = cellsOf(slotsOf(filled), line.theme);
  const puzzle = withCells(filled, [...filled.cells.keys()], (_, index) =>
    theme.includes(index) ? { locked: true } : { letters: "" },
  );
  const letters = filled.cells.map((cell, index) =>
    theme.includes(index) ? "" : (cell.letters ?? ""),
  );
  return { puzzle, fill: { letters, entries: line.entries }, counts: line.counts };
}
