import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

import type { Clue, Slot } from "../../../library";
import { startOf, titleOf } from "../model/cursor";
import type { Editing } from "../model/editing";
import { withClue } from "../model/edits";

/** A box for each entry's clue. Enter goes on to the next. */
export function Clues({ editing }: { editing: Editing }): VNode {
  const { puzzle, slots, slot } = editing;
  const root = useRef<HTMLDivElement>(null);
  // Rows are kept from one render to the next, so they must not hold on to an old state.
  const latest = useRef(editing);
  latest.current = editing;
  useEffect(() => {
    const [panel, row] = [
      root.current?.parentElement,
      root.current?.querySelector("[aria-current]"),
    ];
    if (!panel || !row) return;
    // Unlike `scrollIntoView`, this never moves the page away from the grid.
    const [outer, inner] = [panel.getBoundingClientRect(), row.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      panel.scrollTop += inner.top - outer.top - outer.height / 3;
  }, [slot?.name]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (
      event.key !== "Enter" ||
      event.isComposing ||
      !(event.target instanceof HTMLTextAreaElement)
    )
      return;
    event.preventDefault();
    const boxes = [...(root.current?.querySelectorAll("textarea") ?? [])];
    boxes[boxes.indexOf(event.target) + (event.shiftKey ? -1 : 1)]?.focus();
  };
  const standing = new Set(slots.map((it) => puzzle.clues[it.clue ?? -1]));
  const stale = puzzle.clues.filter((it) => it.text && !standing.has(it));
  return (
    <div ref={root} class="stack clues" onKeyDown={onKeyDown}>
      {[false, true].map((down) => (
        <section key={down}>
          <h2>{down ? "Down" : "Across"}</h2>
          {slots
            .filter((it) => it.down === down)
            .map((it) => (
              <Row
                key={it.cells[0]}
                slot={it}
                text={puzzle.clues[it.clue ?? -1]?.text ?? ""}
                earlier={stale.findLast((clue) => clue.cell === it.cells[0] && clue.down === down)}
                isCurrent={it === slot}
                latest={latest}
              />
            ))}
        </section>
      ))}
    </div>
  );
}

function Row(props: {
  slot: Slot;
  text: string;
  /** One that was written here for another answer. */
  earlier?: Clue;
  isCurrent: boolean;
  latest: { current: Editing };
}): VNode {
  const { slot, text, earlier, isCurrent, latest } = props;
  return useMemo(() => {
    const write = (text: string): void => {
      const { puzzle, slots, edit } = latest.current;
      const own = slots.find((it) => it.name === slot.name) ?? slot;
      edit(withClue(puzzle, slots, own, text), { field: slot.name });
    };
    return (
      <div class="clue" aria-current={isCurrent || undefined}>
        <label>
          <b>{slot.number}</b>
          <span class="answer">{slot.pattern.replaceAll(".", "·")}</span>
          <textarea
            rows={1}
            dir="auto"
            aria-label={`Clue for ${titleOf(slot)}`}
            aria-description={slot.full ? slot.pattern : undefined}
            data-entrance={isCurrent ? "clue" : undefined}
            tabIndex={isCurrent ? 0 : -1}
            placeholder={isCurrent ? "Write a clue" : undefined}
            value={text}
            onFocus={() => isCurrent || latest.current.move(startOf(slot))}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
        {earlier && text === "" && (
          <p class="hint">
            For {earlier.answer} you wrote “{earlier.text}”.{" "}
            <button type="button" class="link" onClick={() => write(earlier.text)}>
              Use it
            </button>
          </p>
        )}
      </div>
    );
  }, [slot.name, slot.pattern, text, earlier, isCurrent]);
}
