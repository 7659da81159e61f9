/** The state of one draft in the editor, and the ways to change it. */

import { useMemo, useState } from "preact/hooks";

import { type Slot, slotsOf } from "../../../library";
import type { Draft, Puzzle } from "../../../storage/drafts";
import { type Cursor, regionOf, slotAt } from "./cursor";
import { type History, historyOf } from "./history";

export interface Editing {
  puzzle: Puzzle;
  slots: Slot[];
  cursor: Cursor;
  /** The entry under the cursor. */
  slot?: Slot;
  region?: number[];
  /** Cells that a panel has pointed out, until the next move or edit. */
  marked: number[];
  /** Why the last key did nothing. It is a new object each time that it is said. */
  notice?: { text: string };
  history: History;
  move: (cursor: Cursor, marked?: number[]) => void;
  /** A run of edits with the same `field` is undone as one. */
  edit: (puzzle: Puzzle, options?: { cursor?: Cursor; field?: string }) => void;
  travel: (way: "undo" | "redo") => void;
  say: (notice: string) => void;
}

export function useEditing(draft: Draft, save: (puzzle: Puzzle) => void): Editing {
  const { puzzle } = draft;
  const [{ cursor, marked = [], notice }, setView] = useState<{
    cursor: Cursor;
    marked?: number[];
    notice?: Editing["notice"];
  }>(() => ({
    cursor: {
      cell: Math.max(
        puzzle.cells.findIndex((it) => !it.block),
        0,
      ),
      down: false,
    },
  }));
  const slots = useMemo(() => slotsOf(puzzle), [puzzle]);
  const history = historyOf(draft.id, puzzle);
  // Another tab's change can be undone too.
  history.record(puzzle, cursor);

  return {
    puzzle,
    slots,
    cursor,
    slot: slotAt(slots, cursor),
    region: regionOf(puzzle, cursor),
    marked,
    notice,
    history,
    move: (cursor, marked) => setView({ cursor, marked }),
    edit(edited, options) {
      setView({ cursor: options?.cursor ?? cursor });
      if (JSON.stringify(edited) === JSON.stringify(puzzle)) return;
      history.record(edited, cursor, options?.field);
      save(edited);
    },
    travel(way) {
      const moment = history[way]();
      if (!moment) return;
      setView({ cursor: moment.cursor });
      save(moment.puzzle);
    },
    say: (text) => setView((view) => ({ ...view, notice: { text } })),
  };
}
