/** Undo and redo, with no limit. They last until the tab is closed or reloaded. */

import type { Puzzle } from "../../../storage/drafts";
import type { Cursor } from "./cursor";

export interface Moment {
  puzzle: Puzzle;
  /** Where the change that followed it was made. */
  cursor: Cursor;
}

export class History {
  private readonly past: Moment[] = [];
  private future: Moment[] = [];
  private field: string | undefined;

  constructor(private present: Puzzle) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes the puzzle, if it has changed. A run of changes to one `field` is a single step. */
  record(puzzle: Puzzle, cursor: Cursor, field?: string): void {
    if (puzzle === this.present) return;
    if (field === undefined || field !== this.field)
      this.past.push({ puzzle: this.present, cursor });
    [this.present, this.future, this.field] = [puzzle, [], field];
  }

  undo(): Moment | undefined {
    return this.travel(this.past, this.future);
  }

  redo(): Moment | undefined {
    return this.travel(this.future, this.past);
  }

  private travel(from: Moment[], to: Moment[]): Moment | undefined {
    const moment = from.pop();
    if (!moment) return undefined;
    to.push({ puzzle: this.present, cursor: moment.cursor });
    [this.present, this.field] = [moment.puzzle, undefined];
    return moment;
  }
}

const histories = new Map<string, History>();

export function historyOf(id: string, puzzle: Puzzle): History {
  const history = histories.get(id) ?? new History(puzzle);
  histories.set(id, history);
  return history;
}
