import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Slot } from "../../../library";
import { scoreWord } from "../../../storage/words";
import { Messages } from "../../../ui/Messages";
import { counted } from "../../../ui/words";
import { pause, useIsLasting, useLive } from "../../../ui/work";
import {
  type Candidate,
  type Candidates as Found,
  fittingWords,
  provedWords,
  questionAbout,
} from "../model/candidates";
import { titleOf } from "../model/cursor";
import type { Editing } from "../model/editing";
import { cleared, spread, withLetters } from "../model/edits";
import type { LiveFill } from "../model/liveFill";
import type { Choice } from "../model/preview";
import { foundFor, type Question } from "../model/question";
import { ScoreDialog } from "./ScoreDialog";
import { WordRows } from "./WordRows";

const FIRST_LIMIT = 50;
/** A held arrow key passes over entries faster than this. */
const PAUSE_MS = 20;

interface Props {
  editing: Editing;
  question: Question;
  live: LiveFill;
  /** Those that can go in the cursor's cell. */
  letters?: string[];
  onPoint: (choice: Choice | undefined) => void;
  onDone: () => void;
}

/** The entry under the cursor: its word, and the others that could go there. */
export function Candidates(props: Props): VNode {
  const { slot } = props.editing;
  if (!slot) return <p class="hint">Move to an entry to see the words that can go there.</p>;
  return <EntryWords key={`${slot.name} ${slot.cells.join()}`} {...props} slot={slot} />;
}

function EntryWords({
  editing,
  question,
  live,
  letters,
  slot,
  onPoint,
  onDone,
}: Props & { slot: Slot }): VNode {
  const { puzzle } = editing;
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(FIRST_LIMIT);
  const [scoring, setScoring] = useState<string>();

  const locks = slot.cells.map((cell) => puzzle.cells[cell]?.locked ?? false);
  const isLocked = locks.every(Boolean);
  const asked = useMemo(
    () => questionAbout({ ...question, puzzle }, slot),
    [question, locks.join()],
  );
  // Unless the grid is known to fill, proofs would be slow or all fail. A new word may yet mend it.
  const isProving = live.state === "fills" || (live.state === "none" && slot.full);
  const isWaiting = !useIsLasting(live.state === "searching", 500) && live.state === "searching";
  const found = useLive<Found>(
    async (signal, show) => {
      await pause(PAUSE_MS, signal);
      return (isProving ? provedWords : fittingWords)(asked, { slot, filter, limit }, signal, show);
    },
    [asked, filter, limit, isProving],
    !isLocked && !isWaiting,
  );
  const { words = [], hasMore } = found.value ?? {};

  const replaced = slot.full ? slot.cells.filter((_, index) => !locks[index]) : [];
  const choiceOf = ({ word, fill }: Candidate): Choice => {
    const letters = fill?.letters ?? spread(asked.puzzle, slot, word);
    const chosen = withLetters(cleared(puzzle, replaced), slot.cells, letters);
    return { question, slot: slot.name, word, chosen, replaced, proof: fill };
  };
  const choose = (candidate: Candidate): void => {
    if (candidate.fill) live.reserve(foundFor(asked, candidate.fill));
    editing.edit(choiceOf(candidate).chosen);
    onPoint(undefined);
    onDone();
  };
  const ban = (word: string): void => {
    scoreWord(word, 0);
    editing.say(`${word} is banned. Under Lists you can take that back.`);
    onDone();
  };

  const own = live.fill?.entries.find((it) => it.slot === slot.name);
  const word = slot.full ? slot.pattern : own?.word;
  const isBusy = found.isBusy || isWaiting;
  const count = counted(words.length, "word");
  let status = isProving
    ? `${count} proved to fill`
    : `${count} to fit these letters, not proved to fill`;
  if (words.length === 0)
    status = isProving ? "No word was found that fills here" : "No word fits these letters";
  if (isBusy) status = words.length > 0 ? `${status} so far…` : "Looking for words…";
  return (
    <>
      <div class="entry-heading">
        <h2>{titleOf(slot)}</h2>
        <span class="hint">{counted(slot.cells.length, "cell")}</span>
        <div class="row spread">
          <span class={slot.full ? "word" : "word suggested"}>
            {word ?? slot.pattern.replaceAll(".", "·")}
          </span>
          <span class="row">
            <button type="button" class="small" disabled={!word} onClick={() => setScoring(word)}>
              {own?.score === null ? "Add to my words" : own ? `Score ${own.score}` : "Score…"}
            </button>
            <button type="button" class="small" disabled={!word} onClick={() => word && ban(word)}>
              Ban
            </button>
          </span>
        </div>
      </div>
      {isLocked ? (
        <p class="hint">This entry is locked. Unlock it to see what else could go here.</p>
      ) : (
        <>
          <p class="hint letters-left">
            {letters?.length ? `This cell can take: ${abridged(letters)}` : ""}
          </p>
          <WordRows
            words={words}
            filter={filter}
            status={found.error ? "" : status}
            isBusy={isBusy}
            onFilter={setFilter}
            onPoint={(candidate) => onPoint(candidate && choiceOf(candidate))}
            onChoose={choose}
            onScore={setScoring}
            onBan={ban}
            onMore={hasMore ? () => setLimit(limit * 4) : undefined}
          />
          <Messages error={found.error} />
        </>
      )}
      {scoring && (
        <ScoreDialog word={scoring} words={question.words} onClose={() => setScoring(undefined)} />
      )}
    </>
  );
}

function abridged(letters: string[]): string {
  return letters.length > 12 ? `any of ${letters.length} letters` : letters.join(" ");
}
