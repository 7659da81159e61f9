import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { lettersOf, type Line, run } from "../../../library";
import { scoreWord, type Words } from "../../../storage/words";
import { Dialog } from "../../../ui/Dialog";
import { NumberField, TextField } from "../../../ui/fields";
import { Messages } from "../../../ui/Messages";
import { useAction, useLive } from "../../../ui/work";
import { MAX_SCORE, scoreIn } from "../model/scores";

interface Listed extends Line {
  spelling: string;
  score: number;
  list: string;
}

const NEW_WORD_SCORE = 60;

async function lookUp(
  pattern: string,
  words: Words,
  signal: AbortSignal,
): Promise<Listed | undefined> {
  const settings = { pattern, words: [words.list], min_score: 0 };
  const { results } = await run<Listed>(
    { kind: "crossword", operation: "words", settings },
    { signal },
  );
  return results.find((it) => it.json?.type === "word")?.json;
}

/** What a word gets if no score is typed. */
function usualScore(listed: Listed | undefined): number {
  return listed?.score ?? NEW_WORD_SCORE;
}

/** Adds a word to the user's own, or gives it another score. With no `word`, it asks for one. */
export function ScoreDialog(props: { word?: string; words: Words; onClose: () => void }): VNode {
  const [word, setWord] = useState(props.word ?? "");
  const [typed, setTyped] = useState("");
  const pattern = lettersOf(word).join("");
  const lookup = useLive(
    (signal) => lookUp(pattern, props.words, signal),
    [pattern],
    pattern !== "",
  );
  const saving = useAction<undefined>([word, typed]);
  const listed = lookup.value;

  const submit = (event: Event): void => {
    event.preventDefault();
    saving.start(async ({ signal }) => {
      if (pattern === "") throw new Error("A word needs a letter.");
      const found = lookup.isBusy ? await lookUp(pattern, props.words, signal) : listed;
      const score = typed === "" ? usualScore(found) : scoreIn(typed, 0);
      if (score === undefined) throw new Error(`A score is a whole number from 0 to ${MAX_SCORE}.`);
      // The list's spelling has the spaces that give a phrase its letter counts.
      scoreWord(props.word ? (found?.spelling ?? word) : word, score);
      props.onClose();
    });
  };
  const source = listed?.list === "builtin" ? "the built-in list" : listed?.list;
  const known = listed ? `It scores ${listed.score} in ${source ?? ""}.` : "It is in no list.";
  return (
    <Dialog title={props.word ? `Score ${props.word}` : "Add a word"} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        {!props.word && <TextField label="Word or phrase" value={word} onChange={setWord} />}
        <NumberField
          label="Score"
          hint={`${lookup.isBusy || pattern === "" ? "" : known} 50 is fair, 80 is a delight, and 0 bans it.`}
          min={0}
          // The list answers late, so as a value its score could land in front of the user's digits.
          placeholder={lookup.isBusy ? undefined : String(usualScore(listed))}
          value={typed}
          onChange={setTyped}
        />
        <Messages error={saving.error ?? lookup.error} />
        <div class="row">
          <button type="submit" class="primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
