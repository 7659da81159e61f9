import type { Ref, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { messageOf } from "../../../ui/work";
import { placeOf, titleOf } from "../model/cursor";
import type { Editing } from "../model/editing";
import { toggleBlocks } from "../model/edits";
import type { Commands } from "./commands";
import { Ghost } from "./Ghost";
import { Keyboard } from "./Keyboard";
import { describe, Row, type Square } from "./Row";

/** The grid, with the mouse and the keyboard that work on it. */
export function Grid(props: {
  editing: Editing;
  commands: Commands;
  /** For each cell, a letter to show in grey if it has none. */
  ghost?: string[];
  /** Cells to show as empty, so that a word that would replace theirs can be seen. */
  replaced?: number[];
  /** The grey letters are about to change. */
  isBusy: boolean;
  tight: Set<number>;
  conflict: Set<number>;
  /** The cells that the fill covers, if not all. */
  covered?: Set<number>;
  keyboard: Ref<HTMLInputElement> & { current: HTMLInputElement | null };
}): VNode {
  const { editing, keyboard } = props;
  const { puzzle, slots, cursor, slot, move } = editing;
  const { width, height, cells } = puzzle;
  const numbers = new Map(slots.map((it) => [it.cells[0], it.number]));
  const [entry, region, marked] = [slot?.cells, editing.region, editing.marked].map(
    (it) => new Set(it),
  );

  const focusOf = (index: number): Square["focus"] => {
    if (index === cursor.cell) return "cursor";
    if (editing.region) return region?.has(index) ? "region" : undefined;
    return entry?.has(index) ? "entry" : undefined;
  };
  const squares = cells.map((cell, index): Square => ({
    ...cell,
    letters: props.replaced?.includes(index) ? undefined : cell.letters,
    number: numbers.get(index),
    focus: focusOf(index),
    marked: marked?.has(index),
    tight: props.tight.has(index),
    conflict: props.conflict.has(index),
    outside: props.covered?.has(index) === false,
  }));
  const ghost = props.ghost?.map((letter, index) => (squares[index]?.letters ? "" : letter));

  const board = useRef<HTMLDivElement>(null);
  const cellAt = ({ clientX, clientY }: MouseEvent): number => {
    const box = board.current?.getBoundingClientRect() ?? new DOMRect();
    const at = (share: number, count: number): number =>
      Math.max(0, Math.min(Math.floor(share * count), count - 1));
    return (
      at((clientY - box.top) / box.height, height) * width +
      at((clientX - box.left) / box.width, width)
    );
  };
  /** Where a drag began. */
  const pressed = useRef<{ cell: number; wasCursor: boolean }>(null);
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const cell = cellAt(event);
    const wasCursor =
      cell === cursor.cell && !editing.region && document.activeElement === keyboard.current;
    const anchor = event.shiftKey ? (cursor.anchor ?? cursor.cell) : undefined;
    pressed.current = { cell: anchor ?? cell, wasCursor };
    board.current?.setPointerCapture(event.pointerId);
    move({ cell, down: cursor.down, anchor });
  };
  const drag = (event: PointerEvent): void => {
    if (!pressed.current || cellAt(event) === cursor.cell) return;
    pressed.current.wasCursor = false;
    move({ cell: cellAt(event), down: cursor.down, anchor: pressed.current.cell });
  };
  const release = (): void => {
    if (pressed.current?.wasCursor) props.commands.turn.run?.();
    keyboard.current?.focus({ preventScroll: true });
  };
  const toggleBlock = (event: MouseEvent): void => {
    event.preventDefault();
    const cell = cellAt(event);
    try {
      editing.edit(toggleBlocks(puzzle, [cell]), { cursor: { cell, down: cursor.down } });
    } catch (error) {
      editing.say(messageOf(error));
    }
  };

  // A large grid may scroll within its frame.
  const isLarge = Math.max(width, height) > 19;
  useLayoutEffect(() => {
    if (isLarge && document.activeElement === keyboard.current) {
      keyboard.current?.scrollIntoView({
        block: "nearest",
        inline: "nearest",
        behavior: "instant",
      });
    }
  }, [cursor.cell]);

  const [row, column] = placeOf(puzzle, cursor.cell);
  const whereabouts = [
    slot &&
      `${titleOf(slot)}, letter ${slot.cells.indexOf(cursor.cell) + 1} of ${slot.cells.length}`,
    `Row ${row + 1}, column ${column + 1}: ${describe(cells[cursor.cell] ?? {})}`,
    editing.region && `${editing.region.length} cells selected`,
  ];
  return (
    <div class="frame" aria-busy={props.isBusy} style={{ "--columns": width, "--rows": height }}>
      <div
        ref={board}
        class={isLarge ? "board large" : "board"}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onLostPointerCapture={() => (pressed.current = null)}
        onContextMenu={toggleBlock}
      >
        <div role="grid" aria-label="The grid" aria-multiselectable>
          {Array.from({ length: height }, (_, row) => (
            <Row key={row} squares={squares.slice(row * width, (row + 1) * width)} />
          ))}
        </div>
        <Ghost letters={ghost} />
        <Keyboard
          editing={editing}
          commands={props.commands}
          inputRef={keyboard}
          place={[row, column]}
        />
      </div>
      <p class="unseen" aria-live="polite">
        <span>{whereabouts.filter(Boolean).join(". ")}</span>{" "}
        <span>{ghost?.[cursor.cell] && `Suggested: ${ghost[cursor.cell] ?? ""}`}</span>
      </p>
    </div>
  );
}
