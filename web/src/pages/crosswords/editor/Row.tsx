import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { PuzzleCell } from "../../../storage/drafts";

/** A cell, with all that is shown of it but the fill's letter. */
export interface Square extends PuzzleCell {
  number?: number;
  /** How the cursor takes it in. */
  focus?: "cursor" | "entry" | "region";
  /** A panel is pointing it out. */
  marked?: boolean;
  tight?: boolean;
  conflict?: boolean;
  /** The fill leaves it out. */
  outside?: boolean;
}

/** Each is a class of the same name. */
const MARKS = [
  "block",
  "omitted",
  "circle",
  "locked",
  "bar_right",
  "bar_below",
  "marked",
  "tight",
  "conflict",
  "outside",
] as const;

/** A square in words, for a screen reader. */
export function describe(square: Square): string {
  const features = [
    square.block ? "block" : (square.letters ?? square.rule ?? "empty"),
    square.locked && "locked",
    square.circle && "circled",
    square.bar_right && "bar to the right",
    square.bar_below && "bar below",
    square.tight && "tight",
    square.conflict && "in the conflict",
  ];
  return features.filter(Boolean).join(", ");
}

/** A row of the grid. It is drawn again only when it changes, as a keystroke changes few. */
export function Row({ squares }: { squares: Square[] }): VNode {
  return useMemo(() => <div role="row">{squares.map(draw)}</div>, [JSON.stringify(squares)]);
}

function draw(square: Square): VNode {
  const { letters, rule, focus, number } = square;
  const text = letters ?? rule ?? "";
  return (
    <div
      role="gridcell"
      class={["square", focus, ...MARKS.filter((mark) => square[mark])].join(" ")}
      aria-selected={focus === "cursor" || focus === "region"}
      aria-label={describe(square)}
      data-number={number}
    >
      <span
        class={letters ? "typed" : "rule"}
        style={text.length > 1 ? { "--letters": text.length } : undefined}
      >
        {text}
      </span>
    </div>
  );
}
