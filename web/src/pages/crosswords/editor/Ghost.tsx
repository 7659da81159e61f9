import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/**
 * The fill's letters, in grey over the grid: one for each cell, or an empty string. They are a
 * layer of their own, as a keystroke takes them all away, and changing each cell would be slow.
 */
export function Ghost({ letters }: { letters: string[] }): VNode {
  return useMemo(
    () => (
      <div class="ghost" aria-hidden="true">
        {letters.map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </div>
    ),
    [letters.join()],
  );
}
