import type { VNode } from "preact";

import { Dialog } from "../../../ui/Dialog";
import type { Commands } from "./commands";

const MOVES = [
  ["Arrows", "Move, or turn that way"],
  ["Tab", "Next entry; with Shift, the one before"],
  ["Home", "Start of the entry; End goes to its end"],
  ["Shift+Arrows", "Select a region, as dragging does"],
  ["Ctrl+A", "Select the whole grid"],
  ["Backspace", "Delete a letter, a block or the region’s letters"],
  ["Right click", "Add or remove a block"],
] as const;

const MARKS = [
  ["suggested", "A suggestion, not yet accepted"],
  ["locked", "Locked"],
  ["suggested tight", "Tight: three letters or fewer can go here"],
  ["conflict", "Part of what cannot be filled"],
] as const;

export function Shortcuts({
  commands,
  onClose,
}: {
  commands: Commands;
  onClose: () => void;
}): VNode {
  const keys = Object.values(commands).map(({ key, help }) => [key === " " ? "Space" : key, help]);
  return (
    <Dialog title="Keys and marks" onClose={onClose}>
      <dl class="shortcuts">
        {[...MOVES, ...keys, ["Esc", "From a panel, back to the grid"]].map(([key, help]) => (
          <div key={help}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
        {MARKS.map(([classes, meaning]) => (
          <div key={classes}>
            <dt class="sample">
              <div class={`square ${classes}`}>
                <span class="typed">A</span>
              </div>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">On a Mac, ⌘ stands for Ctrl.</p>
    </Dialog>
  );
}
