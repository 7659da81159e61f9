import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";

/**
 * The fill's letters, in grey over the grid: one for each cell, or an empty string. They are a
 * layer of their own, as a keystroke takes them all away, and hiding it is quicker than changing
 * each cell or removing it.
 */
export function Ghost({ letters }: { letters?: string[] }): VNode {
  const last = useRef<string[]>([]);
  last.current = letters ?? last.current;
  const cells = useMemo(
    () => (
      <>
        {last.current.map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </>
    ),
    [last.current.join()],
  );
  return (
    <div class={letters ? "ghost" : "ghost stale"} aria-hidden="true">
      {cells}
    </div>
  );
}
