/**
 * The drafts. Each save puts a new row and deletes the one that it grew from. So two tabs never
 * overwrite each other: if both change one draft at the same moment, both rows remain.
 */

import { useMemo } from "preact/hooks";

import type { Cell, Crossword } from "../library";
import { newKey } from "./database";
import { Table, useTable } from "./table";

export interface PuzzleCell extends Cell {
  /** Its letters are kept from typing and clearing. */
  locked?: boolean;
}

/** All that undo restores. */
export interface Puzzle extends Crossword {
  cells: PuzzleCell[];
  /** The lowest score of a word in a fill. */
  floor: number;
}

interface Row {
  id: string;
  /** In milliseconds since 1970. */
  saved: number;
  puzzle: Puzzle;
}

export interface Draft extends Row {
  /** Its row's key. */
  revision: string;
}

export const draftTable = new Table<Row>("drafts", ({ id, saved, puzzle }) => {
  if (typeof id !== "string" || !Number.isFinite(saved) || !puzzle) return false;
  const { cells, clues, width, height, title } = puzzle;
  const hasCells = Array.isArray(cells) && cells.length === width * height && cells.every(Boolean);
  return hasCells && Array.isArray(clues) && typeof title === "string";
});

/** The latest first. Of rows with one id the latest keeps it, and the others are drafts of their own. */
export function useDrafts(): Draft[] {
  const rows = useTable(draftTable, (table) => table.rows);
  return useMemo(() => {
    const drafts = Array.from(rows, ([revision, row]) => ({ ...row, revision }));
    drafts.sort((a, b) => b.saved - a.saved || (a.revision < b.revision ? -1 : 1));
    const ids = new Set<string>();
    for (const draft of drafts) {
      if (ids.has(draft.id)) draft.id = draft.revision;
      ids.add(draft.id);
    }
    return drafts;
  }, [rows]);
}

/** Gives the new draft's id. */
export function addDraft(puzzle: Puzzle): string {
  const id = newKey();
  draftTable.change([newKey(), { id, saved: Date.now(), puzzle }]);
  // Otherwise a browser that is short of space may delete the drafts.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  return id;
}

/** Gives the new revision. */
export function saveDraft({ id, revision }: Draft, puzzle: Puzzle): string {
  const next = newKey();
  draftTable.change([revision, undefined], [next, { id, saved: Date.now(), puzzle }]);
  return next;
}

export function deleteDraft({ revision }: Draft): void {
  draftTable.change([revision, undefined]);
}
