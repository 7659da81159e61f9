import type { VNode } from "preact";

import type { Puzzle } from "../../../storage/drafts";
import { Messages } from "../../../ui/Messages";
import type { Live } from "../../../ui/work";
import { cellsOf } from "../model/cursor";
import type { Editing } from "../model/editing";
import { withBlocks, withCells } from "../model/edits";
import type { Explanation, Remedy } from "../model/review";

/** Why there is no fill, and the changes that were found to give one. */
export function NoFill(props: {
  editing: Editing;
  explanation: Live<Explanation>;
  onDone: () => void;
}): VNode {
  const { editing, explanation } = props;
  const { conflict, remedies = [] } = explanation.value ?? {};
  const apply = (remedy: Remedy): void => {
    editing.edit(remedied(editing, remedy));
    props.onDone();
  };
  let status =
    remedies.length > 0
      ? "Each of these gives a fill:"
      : "No small change was found that gives a fill.";
  if (explanation.isBusy && remedies.length === 0)
    status = conflict ? "Trying changes…" : "Finding out why…";
  return (
    <section class="stack tight no-fill" aria-label="Why there is no fill">
      <h2>No fill</h2>
      <p class="sentence" aria-live="polite">
        {conflict?.message}
      </p>
      <Messages error={explanation.error} />
      <p class="hint">{status}</p>
      {remedies.map((remedy) => (
        <button key={remedy.message} type="button" class="small" onClick={() => apply(remedy)}>
          {remedy.message.replace(/\.$/, "")}
        </button>
      ))}
    </section>
  );
}

function remedied(
  { puzzle, slots }: Editing,
  { min_score, clear, blocks, move_blocks }: Remedy,
): Puzzle {
  const cells = (places: [number, number][] = []): number[] =>
    places.map(([row, column]) => row * puzzle.width + column);
  // The button names the entry, so it goes even if it is locked.
  const emptied = withCells(puzzle, cellsOf(slots, clear ? [clear] : []), () => ({
    letters: "",
    locked: false,
  }));
  const opened = withBlocks(emptied, cells(move_blocks?.from), false);
  return {
    ...withBlocks(opened, cells(blocks ?? move_blocks?.to), true),
    floor: min_score ?? puzzle.floor,
  };
}
