import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { forgetWord, ownWordsText, type Words, wordTable } from "../../../storage/words";
import { download } from "../../../ui/download";
import { ScoreDialog } from "./ScoreDialog";

const MOST_SHOWN = 100;

/** The words that the user has added, scored or banned. */
export function OwnWords({ words }: { words: Words }): VNode {
  const [scoring, setScoring] = useState<{ word?: string }>();
  const [search, setSearch] = useState("");
  const all = [...wordTable.rows].sort(([a], [b]) => (a < b ? -1 : 1));
  const shown = all.filter(([key]) => key.includes(search.toUpperCase())).slice(0, MOST_SHOWN);
  return (
    <section class="stack tight" aria-label="Your words">
      <h2>Your words</h2>
      <p class="hint">What you add, score or ban here outranks every list, in every draft.</p>
      <div class="row">
        <button type="button" class="small" onClick={() => setScoring({})}>
          Add a word…
        </button>
        <button
          type="button"
          class="small"
          disabled={all.length === 0}
          onClick={() => download(new Blob([ownWordsText()]), "my words", "txt")}
        >
          Export my words
        </button>
      </div>
      {(all.length > MOST_SHOWN || search) && (
        <input
          type="text"
          aria-label="Search your words"
          placeholder={`Search all ${all.length}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <dl class="facts">
        {shown.map(([key, { spelling, score }]) => (
          <div key={key}>
            <dt dir="auto">{spelling}</dt>
            <dd class="row">
              <button
                type="button"
                class="link"
                aria-label={`${spelling} scores ${score}: change`}
                onClick={() => setScoring({ word: key })}
              >
                {score === 0 ? "banned" : score}
              </button>
              <button
                type="button"
                class="link"
                aria-label={`Forget ${spelling}`}
                onClick={() => forgetWord(key)}
              >
                Forget
              </button>
            </dd>
          </div>
        ))}
      </dl>
      {scoring && (
        <ScoreDialog word={scoring.word} words={words} onClose={() => setScoring(undefined)} />
      )}
    </section>
  );
}
