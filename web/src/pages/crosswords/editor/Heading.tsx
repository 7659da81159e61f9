import type { VNode } from "preact";

import { draftTable, type Puzzle } from "../../../storage/drafts";
import { useTable } from "../../../storage/table";
import { link } from "../../../ui/route";
import { copyOf, nameOf } from "../model/edits";
import type { Found } from "../model/question";
import { begin } from "../start/opening";
import { CommandButton } from "./CommandButton";
import type { Commands } from "./commands";

/** The draft's name, whether it is saved, and the ways out of it. */
export function Heading(props: {
  puzzle: Puzzle;
  /** A copy starts with it too. */
  fill?: Found;
  commands: Commands;
  onExport: () => void;
}): VNode {
  const { puzzle, commands } = props;
  return (
    <div class="draft-heading">
      <a href={link("crosswords")}>‹ Drafts</a>
      <h1 dir="auto">{nameOf(puzzle)}</h1>
      <Saving />
      <div class="row">
        <CommandButton command={commands.shortcuts} class="quiet" />
        <button
          type="button"
          class="small quiet"
          title="Go on in a copy, and keep this draft as it is"
          onClick={() => begin(copyOf(puzzle), props.fill)}
        >
          Make a copy
        </button>
        <button type="button" class="small" onClick={props.onExport}>
          Export…
        </button>
      </div>
    </div>
  );
}

function Saving(): VNode {
  const state = useTable(draftTable, ({ fault, isSaved }) =>
    fault ? "Not saved" : isSaved ? "Saved" : "Saving",
  );
  // A save takes a moment, and a word that changed at every key would catch the eye.
  return (
    <span class="hint saving" aria-busy={state === "Saving"}>
      {state === "Not saved" ? state : "Saved"}
    </span>
  );
}
