/** Making a new draft, and going to it. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Crossword, openCrossword, Source } from "../../../library";
import { addDraft, draftTable, type Puzzle } from "../../../storage/drafts";
import { Messages } from "../../../ui/Messages";
import { link } from "../../../ui/route";
import { useAction } from "../../../ui/work";
import { MAX_SIDE, USUAL_FLOOR } from "../model/edits";
import { keepFill } from "../model/lastFill";
import type { Found } from "../model/question";

/** A new puzzle has the floor of the one that was last worked on. */
export function latestFloor(): number {
  const [latest] = [...draftTable.rows.values()].sort((a, b) => b.saved - a.saved);
  return latest?.puzzle.floor ?? USUAL_FLOOR;
}

/** Gives the draft's id. It starts with any `fill` on show. */
export function begin(crossword: Crossword | Puzzle, fill?: Found): string {
  const id = addDraft({ floor: latestFloor(), ...crossword });
  if (fill) keepFill(id, fill);
  location.assign(link("crosswords", id));
  return id;
}

/** A function that opens a file as a new draft, and its messages. `id` is the draft on show. */
export function useOpening(id: string | undefined): [(file: File) => void, VNode] {
  const opening = useAction([id]);
  const [file, setFile] = useState<File>();
  const [opened, setOpened] = useState<{ id: string; warnings: string[] }>();
  const open = (file: File, isDotBlock?: boolean): void => {
    setFile(file);
    opening.start(async ({ signal }) => {
      const { puzzle, warnings } = await openCrossword(await Source.of(file), isDotBlock);
      signal.throwIfAborted();
      if (Math.max(puzzle.width, puzzle.height) > MAX_SIDE) {
        const size = `${puzzle.width} wide and ${puzzle.height} high`;
        throw new Error(`${file.name}: the grid is ${size}; the editor takes ${MAX_SIDE} a side`);
      }
      setOpened({ id: begin(puzzle), warnings });
    });
  };

  const warnings = opened && opened.id === id ? opened.warnings : [];
  const dismiss = (): void => {
    setOpened(undefined);
    opening.start(() => Promise.resolve());
  };
  const asksAboutDots = [opening.error, ...warnings].some((it) => it?.includes("dot-block"));
  const button = (label: string, onClick: () => void): VNode => (
    <button type="button" class="small" onClick={onClick}>
      {label}
    </button>
  );
  const messages = (
    <>
      <Messages error={opening.error} warnings={warnings} />
      {(opening.error ?? warnings[0]) && (
        <div class="row">
          {file && asksAboutDots && button("Read “.” as a block", () => open(file, true))}
          {file && asksAboutDots && button("Read “.” as empty", () => open(file, false))}
          {button("Dismiss", dismiss)}
        </div>
      )}
    </>
  );
  return [open, messages];
}
