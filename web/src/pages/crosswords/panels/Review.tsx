import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { type Fill, piecesOf, type Slot, withPartners } from "../../../library";
import { Messages } from "../../../ui/Messages";
import { labelOf } from "../../../ui/words";
import type { Live } from "../../../ui/work";
import { cellsOf, inClueOrder } from "../model/cursor";
import type { Editing } from "../model/editing";
import type { Overview, Review as Findings } from "../model/review";
import { weakestFirst } from "../model/scores";

const SHOWN = 6;

/** The counts, and what an editor would object to. Each leads to its cells. */
export function Review(props: {
  editing: Editing;
  review: Live<Findings>;
  fill?: Fill;
  onDone: () => void;
}): VNode {
  const { editing, review, fill } = props;
  const { puzzle, slots, move } = editing;
  // Until the next comes, the last stays as a faint shape, so that the panel does not jump.
  const last = useRef<Overview>(null);
  const overview = (last.current = review.value?.overview ?? last.current);
  if (review.error) return <Messages error={review.error} />;
  if (!overview) return <p class="hint">Looking the grid over…</p>;

  const go = (cells: number[], down: boolean): void => {
    move({ cell: cells[0] ?? editing.cursor.cell, down }, cells);
    props.onDone();
  };
  const lead = (label: string, cells: () => number[], down = false): VNode => (
    <button type="button" class="link sentence" onClick={() => go(cells(), down)}>
      {label}
    </button>
  );
  const toSlots = (label: string, chosen: Slot[]): VNode =>
    lead(label, () => chosen.flatMap((it) => it.cells), chosen[0]?.down);
  const named = (names: string[]): Slot[] => slots.filter((it) => names.includes(it.name));
  const where = (test: (cell: (typeof puzzle.cells)[number]) => unknown) => () =>
    puzzle.cells.flatMap((cell, index) => (test(cell) ? index : []));
  const blocks = where((cell) => cell.block);
  const objectionCells = ({ kind, slots: names }: Overview["objections"][number]): number[] => {
    if (kind === "in_pieces") return piecesOf(puzzle).reverse();
    if (kind !== "no_symmetry") return cellsOf(slots, names);
    const symmetry = puzzle.symmetry === "none" ? "rotational" : puzzle.symmetry;
    const unpaired = withPartners({ ...puzzle, symmetry }, blocks()).filter(
      (it) => !puzzle.cells[it]?.block,
    );
    return unpaired.length > 0 ? unpaired : where((cell) => cell.bar_right ?? cell.bar_below)();
  };

  const unclued = inClueOrder(slots).filter((it) => !puzzle.clues[it.clue ?? -1]?.text.trim());
  const lengths = [...new Set(slots.map((it) => it.cells.length))].sort((a, b) => a - b);
  const tightest = overview.slots
    .filter((it) => it.words !== null)
    .sort((a, b) => (a.words ?? 0) - (b.words ?? 0));
  return (
    <div class="stack review" inert={!review.value?.overview}>
      <section aria-label="Objections">
        <h2>An editor may object</h2>
        {overview.objections.length === 0 && <p class="hint">Nothing so far.</p>}
        <ul class="objections">
          {overview.objections.map((it) => (
            <li key={it.message}>
              {lead(it.message, () => objectionCells(it), named(it.slots)[0]?.down)}
            </li>
          ))}
          {overview.remarks.map((remark) => (
            <li key={remark} class="hint sentence">
              {remark}
            </li>
          ))}
        </ul>
      </section>
      <Facts
        title="Counts"
        facts={[
          [
            "Words",
            `${overview.across + overview.down}: ${overview.across} across, ${overview.down} down`,
          ],
          ["Blocks", lead(String(overview.blocks), blocks)],
          [
            "Empty cells",
            lead(
              String(overview.empty),
              where((cell) => !cell.block && !cell.letters),
            ),
          ],
          ["With no clue", toSlots(String(unclued.length), unclued)],
          ["Symmetry", labelOf(overview.symmetry ?? "none")],
          ["Style", labelOf(overview.style)],
        ]}
      />
      <Facts
        title="Weakest words"
        facts={(fill ? weakestFirst(fill) : [])
          .slice(0, SHOWN)
          .map((it) => [toSlots(`${it.slot} ${it.word}`, named([it.slot])), it.score])}
      />
      <Facts
        title="Entries that fewest words fit"
        facts={tightest.slice(0, SHOWN).map((it) => [toSlots(it.slot, named([it.slot])), it.words])}
      />
      <Facts
        title="Entries of each length"
        facts={lengths.map((length) => {
          const chosen = slots.filter((it) => it.cells.length === length);
          return [toSlots(`${length} cells`, chosen), chosen.length];
        })}
      />
    </div>
  );
}

type Fact = VNode | string | number | null;

function Facts({ title, facts }: { title: string; facts: [Fact, Fact][] }): VNode | null {
  if (facts.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <dl class="facts">
        {facts.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
