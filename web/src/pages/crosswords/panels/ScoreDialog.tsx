import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { lettersOf, type Line, run } from "../../../library";
import { scoreWord, type Words } from "../../../storage/words";
import { Dialog } from "../../../ui/Dialog";
import { NumberField, TextField } from "../../../ui/fields";
import { Messages } from "../../../ui/Messages";
import { useLive } from "../../../ui/work";
import { MAX_SCORE, scoreIn } from "../model/scores";

interface Listed extends Line {
  spelling: string;
  score: number;
  list: string;
}

const NEW_WORD_SCORE = 60;

/** Adds a word to the user's own, or gives it another score. With no `word`, it asks for one. */
export function ScoreDialog(props: { word?: string; words: Words; onClose: () => void }): VNode {
  const [word, setWord] = useState(props.word ?? "");
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const pattern = lettersOf(word).join("");
  const lookup = useLive(
    async (signal) => {
      if (pattern === "") return undefined;
      const settings = { pattern, words: [props.words.list], min_score: 0 };
      const { results } = await run<Listed>(
        { kind: "crossword", operation: "words", settings },
        { signal },
      );
      return results.find((it) => it.json?.type === "word")?.json;
    },
    [pattern],
  );
  const listed = lookup.value;
  const text = typed ?? (lookup.isBusy ? "" : String(listed?.score ?? NEW_WORD_SCORE));

  const submit = (event: Event): void => {
    event.preventDefault();
    const score = scoreIn(text, 0);
    if (pattern === "") return setError("A word needs a letter.");
    if (score === undefined) return setError(`A score is a whole number from 0 to ${MAX_SCORE}.`);
    // The list's spelling has the spaces that give a phrase its letter counts.
    scoreWord(props.word ? (listed?.spelling ?? word) : word, score);
    props.onClose();
  };
  const source = listed?.list === "builtin" ? "the built-in list" : listed?.list;
  const known = listed ? `It scores ${listed.score} in ${source ?? ""}.` : "It is in no list.";
  return (
    <Dialog title={props.word ? `Score ${props.word}` : "Add a word"} onClose={props.onClose}>
      <form class="stack" noValidate onSubmit={submit}>
        {!props.word && <TextField label="Word or phrase" value={word} onChange={setWord} />}
        <NumberField
          label="Score"
          hint={`${lookup.isBusy || pattern === "" ? "" : known} 50 is fair, 80 is a delight, and 0 bans it.`}
          min={0}
          value={text}
          onChange={setTyped}
        />
        <Messages error={error ?? lookup.error} />
        <div class="row">
          <button type="submit" class="primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
