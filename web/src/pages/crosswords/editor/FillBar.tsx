import type { VNode } from "preact";

import { Messages } from "../../../ui/Messages";
import { useAction, useIsLasting } from "../../../ui/work";
import { addBlocks } from "../model/addBlocks";
import type { Editing } from "../model/editing";
import type { LiveFill } from "../model/liveFill";
import { foundFor, type Question, questionOf } from "../model/question";
import { meanScore, weakestFirst } from "../model/scores";
import { CommandButton } from "./CommandButton";
import type { Commands } from "./commands";

const STATES = {
  fills: ["✓", "Fills"],
  complete: ["✓", "Complete"],
  none: ["×", "No fill"],
  searching: ["…", "Searching"],
  undecided: ["?", "No fill found yet"],
  failed: ["!", "The search failed"],
  designing: ["…", "Placing blocks"],
} as const;

/** Whether the grid fills, and what can be done about it. */
export function FillBar(props: {
  editing: Editing;
  question: Question;
  live: LiveFill;
  commands: Commands;
  /** Has only these cells filled, or with none, all. */
  onScope: (cells: number[] | undefined) => void;
}): VNode {
  const { editing, question, live, commands, onScope } = props;
  const { fill, activity } = live;
  const designing = useAction([question, editing.puzzle]);
  const design = (): void => {
    live.stop();
    designing.start(async (signals) => {
      const found = await addBlocks({ ...question, puzzle: editing.puzzle }, signals);
      if (!found || signals.signal.aborted) return;
      live.offer(foundFor(questionOf(found.puzzle, question.words), found.fill));
      editing.edit(found.puzzle);
    });
  };

  const isDone = fill !== undefined && !commands.acceptAll.run;
  const isComplete = isDone && editing.slots.every((slot) => slot.full);
  const state = designing.isBusy ? "designing" : isComplete ? "complete" : live.state;
  const isSlow = useIsLasting(state === "searching" || activity !== undefined, 500);
  const isStuck = state === "undecided" || (state === "searching" && isSlow);

  const weakest = fill && weakestFirst(fill)[0];
  const details = [
    weakest && `Mean score ${meanScore(fill)}, lowest ${weakest.score}.`,
    activity === "improving" && "Improving…",
    fill && live.message,
    isStuck && "More blocks would help.",
  ];
  const button = (label: string, help: string, run?: () => void): VNode => (
    <CommandButton command={{ label, help, run }} />
  );
  const searchButton = (): VNode => {
    if (designing.isBusy) return button("Stop", "Leave the blocks as they are", designing.stop);
    if (isSlow || activity === "improving")
      return button("Stop", "Stop, and keep the best so far", live.stop);
    if (isStuck || state === "failed")
      return button("Search again", "Search with no time limit", live.persist);
    return button(
      "Improve",
      "Keep raising the scores until you stop it",
      commands.acceptAll.run && live.improve,
    );
  };
  return (
    <section class="stack tight fill-bar" aria-label="The fill" data-activity={activity}>
      <p class="row" role="status">
        <strong class={`state ${state}`}>
          <span class="sign" aria-hidden="true">
            {STATES[state][0]}
          </span>
          {STATES[state][1]}
          {question.only && " in the region"}
        </strong>{" "}
        <span class="hint">{details.filter(Boolean).join(" ")}</span>
      </p>
      <div class="row">
        {(isStuck || state === "none") && !question.only ? (
          button("Add blocks for me", "Find a pattern that keeps your letters, and fills", design)
        ) : (
          <>
            <CommandButton command={commands.acceptAll} class="primary" />
            <CommandButton command={commands.accept} />
            <CommandButton command={commands.another} />
          </>
        )}
        {searchButton()}
        {editing.region &&
          button("Fill only here", "Fill the region’s entries, and leave the rest", () =>
            onScope(editing.region),
          )}
        {question.only &&
          button("Fill everywhere", "Go back to filling the whole grid", () => onScope(undefined))}
      </div>
      <Messages error={state === "failed" ? live.message : designing.error} />
    </section>
  );
}
