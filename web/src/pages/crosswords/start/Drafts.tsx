import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { addDraft, deleteDraft, type Draft, type Puzzle, useDrafts } from "../../../storage/drafts";
import { link } from "../../../ui/route";
import { copyOf, nameOf } from "../model/edits";
import { Thumbnail } from "./Thumbnail";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Every draft, the latest first. A deletion can be undone until the page is left. */
export function Drafts(): VNode | null {
  const drafts = useDrafts();
  const [deleted, setDeleted] = useState<Puzzle[]>([]);
  const last = deleted.at(-1);
  if (drafts.length === 0 && !last) return null;
  const remove = (draft: Draft): void => {
    deleteDraft(draft);
    setDeleted([...deleted, draft.puzzle]);
  };
  const restore = (puzzle: Puzzle): void => {
    addDraft(puzzle);
    setDeleted(deleted.slice(0, -1));
  };
  return (
    <section class="stack" aria-label="Your drafts">
      <div class="row">
        <h2>Your drafts</h2>
        <p class="hint" role="status">
          {last ? `Deleted “${nameOf(last)}”.` : "They are kept in this browser only."}
        </p>
        {last && (
          <button type="button" class="small" onClick={() => restore(last)}>
            Undo
          </button>
        )}
      </div>
      <ul class="gallery">
        {drafts.map((draft) => (
          <Card key={draft.id} draft={draft} onDelete={() => remove(draft)} />
        ))}
      </ul>
    </section>
  );
}

function Card({ draft, onDelete }: { draft: Draft; onDelete: () => void }): VNode {
  const { id, puzzle, saved } = draft;
  const name = nameOf(puzzle);
  const thumbnail = useMemo(() => <Thumbnail puzzle={puzzle} />, [puzzle]);
  return (
    <li class="card">
      <a href={link("crosswords", id)}>
        {thumbnail}
        <strong dir="auto">{name}</strong>
        <span class="hint">
          {puzzle.width}×{puzzle.height} · {WHEN.format(saved)}
        </span>
      </a>
      <div class="row">
        <button
          type="button"
          class="small"
          aria-label={`Copy ${name}`}
          onClick={() => addDraft(copyOf(puzzle))}
        >
          Copy
        </button>
        <button type="button" class="small" aria-label={`Delete ${name}`} onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}
