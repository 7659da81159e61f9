/** Where the user is in the grid, and the moves from there. */

import type { Crossword, Slot } from "../../../library";

export interface Cursor {
  cell: number;
  down: boolean;
  /** The far corner of the selected region, if there is one. */
  anchor?: number;
}

type Size = Pick<Crossword, "width" | "height">;

export function placeOf({ width }: Size, cell: number): [row: number, column: number] {
  return [Math.floor(cell / width), cell % width];
}

/** The cell that far away, or this one if that is off the grid. */
export function stepped(size: Size, cell: number, down: boolean, step: number): number {
  const [row, column] = placeOf(size, cell);
  const [at, length] = down ? [row + step, size.height] : [column + step, size.width];
  return at < 0 || at >= length ? cell : cell + step * (down ? size.width : 1);
}

/** The slot under the cursor: the one that runs its way, or else the other. */
export function slotAt(slots: Slot[], { cell, down }: Cursor): Slot | undefined {
  const here = slots.filter((slot) => slot.cells.includes(cell));
  return here.find((slot) => slot.down === down) ?? here[0];
}

export function startOf(slot: Slot): Cursor {
  return { cell: slot.cells[0] ?? 0, down: slot.down };
}

/** The slots as a list of clues has them: across, and then down. */
export function inClueOrder(slots: Slot[]): Slot[] {
  return slots.toSorted((a, b) => Number(a.down) - Number(b.down));
}

/** The next entry, or the one before. From a block, it is the nearest that way. */
export function neighbour(slots: Slot[], cursor: Cursor, step: 1 | -1): Slot | undefined {
  const [ordered, own] = [inClueOrder(slots), slotAt(slots, cursor)];
  if (own) return ordered[ordered.indexOf(own) + step];
  const isLater = (slot: Slot): boolean =>
    slot.down === cursor.down ? startOf(slot).cell > cursor.cell : slot.down;
  return step > 0 ? ordered.find(isLater) : ordered.findLast((slot) => !isLater(slot));
}

/** The cells of the selected rectangle. */
export function regionOf(size: Size, { cell, anchor }: Cursor): number[] | undefined {
  if (anchor === undefined || anchor === cell) return undefined;
  const [[row, column], [farRow, farColumn]] = [placeOf(size, cell), placeOf(size, anchor)];
  const between = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);
  const columns = between(column, farColumn);
  return between(row, farRow).flatMap((it) => columns.map((at) => it * size.width + at));
}

/** The cells of the slots that have these names. */
export function cellsOf(slots: Slot[], names: string[]): number[] {
  return slots.filter((slot) => names.includes(slot.name)).flatMap((slot) => slot.cells);
}

export function titleOf(slot: Slot): string {
  return `${slot.number} ${slot.down ? "Down" : "Across"}`;
}
