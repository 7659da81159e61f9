/** What the keys that move and type do. */

import { lettersOf } from "../../../library";
import { type Cursor, neighbour, slotAt, startOf, stepped } from "../model/cursor";
import type { Editing } from "../model/editing";
import { cleared, isOpen, toggleBlocks, withCells } from "../model/edits";

const LOCKED = "That letter is locked. Unlock it to change it.";

/** The cursor with no region, and running the way of its entry. */
function plain({ cursor, slot }: Editing): Cursor {
  return { cell: cursor.cell, down: slot?.down ?? cursor.down };
}

/** An arrow across the cursor's way turns it first, if an entry runs that way. */
export function arrow(editing: Editing, down: boolean, step: number, isSelecting: boolean): void {
  const { puzzle, slots, cursor, region, move } = editing;
  const cell = stepped(puzzle, cursor.cell, down, step);
  const turns = down !== plain(editing).down && slotAt(slots, { ...cursor, down })?.down === down;
  if (isSelecting) move({ cell, down: cursor.down, anchor: cursor.anchor ?? cursor.cell });
  else move({ cell: turns && !region ? cursor.cell : cell, down });
}

/** Says whether there was another entry. Past the last, the focus is free to leave the grid. */
export function nextEntry({ slots, cursor, move }: Editing, step: 1 | -1): boolean {
  const slot = neighbour(slots, cursor, step);
  if (slot) move(startOf(slot));
  return slot !== undefined;
}

/** Types a letter, or a pasted phrase as far as the entry's end. */
export function type(editing: Editing, text: string): void {
  const { puzzle, slot, edit, say } = editing;
  const [cursor, letters] = [plain(editing), lettersOf(text)];
  if (letters.length === 0) return;
  if (!isOpen(puzzle.cells[cursor.cell])) return say("That is a block. Press . to remove it.");
  const ahead = slot?.cells.slice(slot.cells.indexOf(cursor.cell)) ?? [cursor.cell];
  const cells = ahead.slice(0, letters.length);
  const typed = withCells(puzzle, cells, (cell, index) =>
    cell.locked ? {} : { letters: letters[cells.indexOf(index)] },
  );
  edit(typed, {
    cursor: { ...cursor, cell: ahead[letters.length] ?? cells.at(-1) ?? cursor.cell },
  });
  if (letters.length > ahead.length)
    say(`Only ${ahead.length} of those ${letters.length} letters fit.`);
  if (cells.some((cell, index) => typed.cells[cell]?.letters !== letters[index])) say(LOCKED);
}

/** Deletes the region's letters, or the cell's letter or block. Backspace goes back from an empty cell. */
export function erase(editing: Editing, goesBack: boolean): void {
  const { puzzle, slot, region, edit, say } = editing;
  if (region) return edit(cleared(puzzle, region));
  const cursor = plain(editing);
  const here = puzzle.cells[cursor.cell];
  if (here?.block) return edit(toggleBlocks(puzzle, [cursor.cell]));
  const before = slot?.cells[slot.cells.indexOf(cursor.cell) - 1];
  const cell = goesBack && (!here?.letters || here.locked) ? (before ?? cursor.cell) : cursor.cell;
  edit(cleared(puzzle, [cell]), { cursor: { ...cursor, cell } });
  if (puzzle.cells[cell]?.locked) say(LOCKED);
}

/** Says whether the key was one of these. */
export function handleKey(editing: Editing, event: KeyboardEvent): boolean {
  const { puzzle, slot, move } = editing;
  const cursor = plain(editing);
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (event.key.toLowerCase() !== "a") return false;
    move({ ...cursor, cell: 0, anchor: puzzle.cells.length - 1 });
    return true;
  }
  if (event.key === "Tab") return nextEntry(editing, event.shiftKey ? -1 : 1);
  const act = {
    ArrowLeft: () => arrow(editing, false, -1, event.shiftKey),
    ArrowRight: () => arrow(editing, false, 1, event.shiftKey),
    ArrowUp: () => arrow(editing, true, -1, event.shiftKey),
    ArrowDown: () => arrow(editing, true, 1, event.shiftKey),
    Home: () => move({ ...cursor, cell: slot?.cells[0] ?? cursor.cell }),
    End: () => move({ ...cursor, cell: slot?.cells.at(-1) ?? cursor.cell }),
    Backspace: () => erase(editing, true),
    Delete: () => erase(editing, false),
  }[event.key];
  act?.();
  return act !== undefined;
}
