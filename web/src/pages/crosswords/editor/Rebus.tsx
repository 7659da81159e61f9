import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { cellOf } from "../../../library";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/fields";
import type { Editing } from "../model/editing";
import { withCells } from "../model/edits";

export function Rebus({ editing, onClose }: { editing: Editing; onClose: () => void }): VNode {
  const { puzzle, cursor, slot } = editing;
  const { letters, rule } = puzzle.cells[cursor.cell] ?? {};
  const [text, setText] = useState(letters ?? rule ?? "");
  const submit = (event: Event): void => {
    event.preventDefault();
    const edited = withCells(puzzle, [cursor.cell], () => ({
      letters: "",
      rule: "",
      ...cellOf(text),
    }));
    const cell = slot?.cells[slot.cells.indexOf(cursor.cell) + 1] ?? cursor.cell;
    editing.edit(edited, { cursor: { cell, down: cursor.down } });
    onClose();
  };
  return (
    <Dialog title="Rebus" onClose={onClose}>
      <form
        class="stack"
        onSubmit={submit}
        onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      >
        <TextField
          label="In this cell"
          hint="Several letters, or a symbol. [AEIOU] has the fill choose one of those, and * has it leave the cell open."
          value={text}
          onChange={setText}
        />
        <div class="row">
          <button type="submit" class="primary">
            Put it in
          </button>
        </div>
      </form>
    </Dialog>
  );
}
