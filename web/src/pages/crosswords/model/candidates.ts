/** The words for one entry. */

import { type Fill, type Line, run, type Slot, slotsOf } from "../../../library";
import { cleared } from "./edits";
import { type Question, questionOf, taskOf } from "./question";

/** A word that is hard to judge takes seconds, so a list may never reach its limit. */
const SECONDS_PER_WORD = 0.2;
/** The words that a filter is tried on, when the library does not apply it. */
const MOST_FILTERED = 5000;

export interface Candidate {
  word: string;
  score: number;
  /** A whole fill that has it, if it is proved. */
  fill?: Fill;
}

export interface Candidates {
  words: Candidate[];
  /** Whether there may be others. */
  hasMore?: boolean;
}

export interface Wanted {
  slot: Slot;
  /** A regular expression. */
  filter: string;
  limit: number;
}

type WordLine = Line & Candidate;

/** The question to ask about a slot. A full one is emptied, so that its candidates replace its word. */
export function questionAbout(question: Question, slot: Slot): Question {
  const puzzle = slot.full ? cleared(question.puzzle, slot.cells) : question.puzzle;
  const only =
    question.only?.includes(slot.name) === false ? [...question.only, slot.name] : question.only;
  return questionOf(puzzle, question.words, only);
}

/** The words that lead to a fill, shown as they are proved. */
export async function provedWords(
  question: Question,
  { slot, filter, limit }: Wanted,
  signal: AbortSignal,
  show: (found: Candidates) => void,
): Promise<Candidates> {
  const pattern = filter ? [`${slot.name}=${filter}`] : undefined;
  const settings = { slot: slot.name, pattern, limit, time_limit: limit * SECONDS_PER_WORD };
  const task = { ...taskOf(question, "candidates", settings), answers_only: true };
  let words: Candidate[] = [];
  const { ending } = await run<WordLine>(task, {
    signal,
    onResults(results) {
      words = words.concat(
        results.flatMap(({ json, fill }) =>
          json ? { word: json.word, score: json.score, fill } : [],
        ),
      );
      show({ words });
    },
  });
  return { words, hasMore: words.length === limit || ending === "stopped" };
}

/** The words that fit the slot's own letters, whatever that does to its crossings. */
export async function fittingWords(
  { puzzle, words }: Question,
  { slot, filter, limit }: Wanted,
  signal: AbortSignal,
): Promise<Candidates> {
  const { pattern = "" } = slotsOf(puzzle).find((it) => it.name === slot.name) ?? {};
  const test = new RegExp(filter, "iu");
  const settings = {
    // In a grid, `*` is one open cell.
    pattern: pattern.replaceAll("*", "?"),
    words: [words.list],
    min_score: puzzle.floor,
    limit: filter ? MOST_FILTERED : limit + 1,
  };
  const { results } = await run<WordLine>(
    { kind: "crossword", operation: "words", settings },
    { signal },
  );
  const found = results.flatMap(({ json }) =>
    json?.type === "word" && test.test(json.word) ? json : [],
  );
  return { words: found.slice(0, limit), hasMore: found.length > limit };
}
