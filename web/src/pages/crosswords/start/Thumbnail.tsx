import type { VNode } from "preact";

import type { Crossword } from "../../../library";
import { placeOf } from "../model/cursor";

/** The letters of a larger grid would be too small to see. */
const MOST_LETTERED_CELLS = 625;

/** A small picture of a grid, with any fill in grey. */
export function Thumbnail({ puzzle, ghost }: { puzzle: Crossword; ghost?: string[] }): VNode {
  const { width, height, cells } = puzzle;
  const [blocks, bars, lines, letters] = [[], [], [], []] as [
    string[],
    string[],
    string[],
    VNode[],
  ];
  for (let x = 0; x <= width; x++) lines.push(`M${x} 0v${height}`);
  for (let y = 0; y <= height; y++) lines.push(`M0 ${y}h${width}`);
  cells.forEach((cell, index) => {
    const [y, x] = placeOf(puzzle, index);
    if (cell.block) blocks.push(`M${x} ${y}h1v1h-1z`);
    if (cell.bar_right) bars.push(`M${x + 1} ${y}v1`);
    if (cell.bar_below) bars.push(`M${x} ${y + 1}h1`);
    const text = cell.letters ?? ghost?.[index];
    if (text && cells.length <= MOST_LETTERED_CELLS) {
      letters.push(
        <text
          class={cell.letters ? undefined : "ghost"}
          x={10 * x + 5}
          y={10 * y + 7.5}
          textLength={text.length > 1 ? 9 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {text}
        </text>,
      );
    }
  });
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path class="lines" d={lines.join("")} />
      <path class="blocks" d={blocks.join("")} />
      <path class="bars" d={bars.join("")} />
      {/* Browsers enlarge a font that is under a pixel high. */}
      <g transform="scale(0.1)">{letters}</g>
    </svg>
  );
}
