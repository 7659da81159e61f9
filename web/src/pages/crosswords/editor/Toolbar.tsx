import type { VNode } from "preact";

import { CommandButton } from "./CommandButton";
import type { Commands } from "./commands";

const GROUPS = [
  ["block", "circle", "rebus", "barRight", "barBelow"],
  ["lock", "clear"],
  ["undo", "redo"],
] as const;

export function Toolbar({ commands }: { commands: Commands }): VNode {
  return (
    <div class="tools" role="group" aria-label="Tools">
      {GROUPS.map((names) => (
        <div key={names}>
          {names.map((name) => (
            <CommandButton key={name} command={commands[name]} class="quiet" />
          ))}
        </div>
      ))}
    </div>
  );
}
