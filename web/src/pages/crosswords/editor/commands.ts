/** What can be done by a button or by a key. */

import { messageOf } from "../../../ui/work";
import { stepped } from "../model/cursor";
import type { Editing } from "../model/editing";
import { cleared, isOpen, toggleBar, toggleBlocks, toggleMark, withLetters } from "../model/edits";
import type { LiveFill } from "../model/liveFill";

export interface Command {
  label: string;
  /** The character that runs it when it is typed in the grid, or else the name of its key. */
  key?: string;
  help: string;
  /** It is absent while there is nothing to do. */
  run?: () => void;
}

export type Commands = ReturnType<typeof commandsOf>;

/** `open` shows a part of the editor. */
export function commandsOf(
  editing: Editing,
  live: LiveFill,
  open: (part: "rebus" | "shortcuts" | "words" | "clue") => void,
): Record<
  | "block"
  | "circle"
  | "barRight"
  | "barBelow"
  | "rebus"
  | "lock"
  | "clear"
  | "turn"
  | "undo"
  | "redo"
  | "accept"
  | "acceptAll"
  | "another"
  | "words"
  | "clue"
  | "shortcuts",
  Command
> {
  const { puzzle, cursor, slot, region, history, edit, move, travel, say } = editing;
  const { fill } = live;
  const here = region ?? [cursor.cell];
  const target = region ?? slot?.cells ?? here;
  const openCells = here.filter((cell) => isOpen(puzzle.cells[cell]));
  const lettered = target.filter((cell) => puzzle.cells[cell]?.letters);
  const isLocked = lettered.length > 0 && lettered.every((cell) => puzzle.cells[cell]?.locked);

  const command = (
    label: string,
    key: string,
    help: string,
    isPossible: unknown,
    act: () => void,
  ): Command => {
    const run = (): void => {
      try {
        act();
      } catch (error) {
        say(messageOf(error));
      }
    };
    return { label, key, help, run: isPossible ? run : undefined };
  };
  const bar = (label: string, key: string, help: string, isBelow: boolean): Command =>
    command(label, key, help, stepped(puzzle, cursor.cell, isBelow, 1) !== cursor.cell, () =>
      edit(toggleBar(puzzle, [cursor.cell, isBelow])),
    );
  const accept = (label: string, key: string, help: string, cells: number[]): Command => {
    const hasLetters = cells.some((cell) => fill?.letters[cell] && !puzzle.cells[cell]?.letters);
    return command(label, key, help, hasLetters, () =>
      edit(withLetters(puzzle, cells, fill?.letters ?? [])),
    );
  };
  const acceptAll = accept("Accept all", "+", "Accept the whole fill", [...puzzle.cells.keys()]);

  return {
    block: command("Block", ".", "Add or remove a block, and its partner", true, () => {
      // As after a letter, so that a row can be typed straight through.
      const goesOn = !region && openCells.length > 0;
      const cell = goesOn ? stepped(puzzle, cursor.cell, cursor.down, 1) : cursor.cell;
      edit(toggleBlocks(puzzle, here), { cursor: { ...cursor, cell } });
    }),
    circle: command("Circle", ",", "Add or remove a circle", openCells.length, () =>
      edit(toggleMark(puzzle, openCells, "circle")),
    ),
    barRight: bar("Bar right", "|", "Add or remove a bar to the right", false),
    barBelow: bar("Bar below", "_", "Add or remove a bar below", true),
    rebus: command(
      "Rebus",
      "Esc",
      "Put several letters in the cell",
      isOpen(puzzle.cells[cursor.cell]),
      () => (puzzle.cells[cursor.cell]?.locked ? say("That letter is locked.") : open("rebus")),
    ),
    lock: command(
      isLocked ? "Unlock" : "Lock",
      "!",
      "Lock or unlock the entry or region",
      lettered.length,
      () => edit(toggleMark(puzzle, lettered, "locked")),
    ),
    clear: command(
      "Clear",
      "-",
      "Empty the entry or region, but for what is locked",
      lettered.length && !isLocked,
      () => edit(cleared(puzzle, target)),
    ),
    turn: command("Turn", " ", "Switch between across and down", true, () =>
      move({ cell: cursor.cell, down: !(slot ?? cursor).down }),
    ),
    undo: command("Undo", "Ctrl+Z", "Undo", history.canUndo, () => travel("undo")),
    redo: command("Redo", "Ctrl+Y", "Redo", history.canRedo, () => travel("redo")),
    accept: accept(
      region ? "Accept region" : "Accept entry",
      "=",
      "Accept the fill for the entry or region",
      target,
    ),
    acceptAll,
    another: command("Another", "/", "Show another fill", acceptAll.run, live.another),
    words: command("Words", "Enter", "Go to the entry’s candidates", slot, () => open("words")),
    clue: command("Clue", "Shift+Enter", "Go to the entry’s clue", slot, () => open("clue")),
    shortcuts: command("Keys", "?", "Show the shortcuts", true, () => open("shortcuts")),
  };
}
