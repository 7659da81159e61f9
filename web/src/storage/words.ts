/** The user's word lists, and the words that they have scored or banned. All drafts share them. */

import { lettersOf, Source, WordList } from "../library";
import { newKey } from "./database";
import { Table, useTable } from "./table";

interface ListRow {
  name: string;
  /** The file as it was given. The built-in list has none. */
  file?: Blob;
  /** How many words it has. */
  size?: number;
  /** Of lists that have a word, the one with the lowest rank gives its score. */
  rank: number;
  on: boolean;
}

export interface List extends ListRow {
  key: string;
}

/** Its key is its letters. A score of 0 bans it. */
export interface OwnWord {
  spelling: string;
  score: number;
}

export const listTable = new Table<ListRow>(
  "lists",
  ({ name, rank }) => typeof name === "string" && typeof rank === "number",
);
export const wordTable = new Table<OwnWord>(
  "words",
  ({ spelling, score }) => typeof spelling === "string" && typeof score === "number",
);

const BUILTIN: List = { key: "builtin", name: "Built-in English", rank: 0, on: true };

/** In order of rank. The built-in list is on if no other is. */
export function lists(): List[] {
  const rows = new Map<string, ListRow>([[BUILTIN.key, BUILTIN], ...listTable.rows]);
  const all = Array.from(rows, ([key, row]) => ({ ...row, key })).sort((a, b) => a.rank - b.rank);
  const isAnyOn = all.some((list) => list.on);
  return all.map((list) => (list.file || isAnyOn ? list : { ...list, on: true }));
}

/** It goes above the others. */
export function addList(name: string, file: Blob, size: number): void {
  const rank = Math.min(...lists().map((list) => list.rank)) - 1;
  saveLists({ key: newKey(), name, file, size, rank, on: true });
}

export function saveLists(...changed: List[]): void {
  listTable.change(...changed.map(({ key, ...row }): [string, ListRow] => [key, row]));
}

export function removeList({ key }: List): void {
  listTable.change([key, undefined]);
}

export function scoreWord(spelling: string, score: number): void {
  // Other marks could be taken for a list's separators or comments.
  const plain = spelling.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, " ").trim();
  wordTable.change([lettersOf(plain).join(""), { spelling: plain, score }]);
}

export function forgetWord(key: string): void {
  wordTable.change([key, undefined]);
}

/** The user's own words, as a word list. */
export function ownWordsText(): string {
  const lines = Array.from(wordTable.rows.values(), (it) => `${it.spelling};${it.score}\n`);
  return lines.sort().join("");
}

/** The words that fills use. */
export interface Words {
  list: WordList;
  /** Texts that tell the lists in use, and the user's own words, from any others in any visit. */
  lists: string;
  own: string;
}

let merged: { words: Words; from: object[] } | undefined;

/** The same object until the words change, so that the workers keep what they have loaded. */
export function useWords(): Words {
  const from = [useTable(listTable, (it) => it.rows), useTable(wordTable, (it) => it.rows)];
  if (merged?.from.every((rows, index) => rows === from[index])) return merged.words;
  const [used, own] = [lists().filter((list) => list.on), ownWordsText()];
  const layers = used.map(({ name, file }) => (file ? new Source(name, file) : "builtin"));
  const list = new WordList(own ? [new Source("your words", own), ...layers] : layers);
  merged = { words: { list, lists: used.map((it) => it.key).join(), own }, from };
  return merged.words;
}
