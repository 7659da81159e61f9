/**
 * A crossword as plain data, and the editor's questions about it. Those that a keystroke waits for
 * are answered on the page itself, by a copy of the library that never searches.
 */

import { modules } from "./assets";
import { Inputs, type Source, type WordList } from "./inputs";
import { type Host, type Instance, instantiate } from "./instance";
import { ask, core } from "./workers";

/** As `EditorCell` in the library. An empty cell is `{}`. */
export interface Cell {
  letters?: string;
  /** `*` or `[AEIOU]`, as in a text grid. */
  rule?: string;
  block?: boolean;
  omitted?: boolean;
  circle?: boolean;
  bar_right?: boolean;
  bar_below?: boolean;
}

export interface Clue {
  /** The first cell of the slot that it was written in. */
  cell: number;
  down: boolean;
  /** Empty if the slot was not full. */
  answer: string;
  text: string;
  counts?: string;
}

export interface Crossword {
  width: number;
  height: number;
  /** Row by row. A cell is known by its index here. */
  cells: Cell[];
  symmetry: string;
  clues: Clue[];
  title: string;
  author: string;
  copyright: string;
  notes: string;
}

export interface Slot {
  /** Such as `17A`. */
  name: string;
  number: number;
  down: boolean;
  cells: number[];
  /** As in `C.T`. */
  pattern: string;
  full: boolean;
  /** An index into the crossword's clues. */
  clue: number | null;
}

let instance: Instance | undefined;

/** This must end before any function here that gives no promise is called. */
export async function prepareEditor(): Promise<void> {
  instance ??= await instantiate(await modules.core());
}

const NO_FILES: Host = {
  files: new Map(),
  read: () => new ArrayBuffer(0),
  shouldStop: () => false,
  onResult: () => undefined,
};

function atOnce(editor: object): unknown {
  if (!instance) throw new Error("the editor is not prepared");
  const ending = instance(JSON.stringify({ editor }), NO_FILES);
  if (ending.type !== "answer") throw new Error(ending.value);
  return ending.value;
}

/** A word or a phrase as cells hold it, a letter in each. */
export function lettersOf(text: string): string[] {
  return atOnce({ letters: text }) as string[];
}

/** What a text puts in one cell: a rebus, a symbol or a rule. */
export function cellOf(text: string): Pick<Cell, "letters" | "rule"> {
  return atOnce({ cell: text }) as Cell;
}

/** In order of number, across before down. */
export function slotsOf(crossword: Crossword): Slot[] {
  return atOnce({ slots: crossword }) as Slot[];
}

/** These cells and their symmetric partners. */
export function withPartners(crossword: Crossword, cells: number[]): number[] {
  return atOnce({ partners: [crossword, cells] }) as number[];
}

/** A cell, and whether the bar is below it and not to its right. */
export type Bar = [cell: number, isBelow: boolean];

export function withBarPartners(crossword: Crossword, bar: Bar): Bar[] {
  return atOnce({ bar_partners: [crossword, ...bar] }) as Bar[];
}

/** The first cell of each part of the grid that no slot joins to another. */
export function piecesOf(crossword: Crossword): number[] {
  return atOnce({ pieces: crossword }) as number[];
}

/** For each empty cell, the letters that its crossings leave it; `null` if some cell has none. */
export async function lettersLeft(
  crossword: Crossword,
  words: WordList,
  floor: number,
  signal: AbortSignal,
): Promise<string[][] | null> {
  const inputs = new Inputs();
  const editor = { letters_left: [crossword, inputs.recipe(words), floor] };
  return (await ask(core, { editor }, inputs, signal)).value as string[][] | null;
}

/** Reads a file in any format. Some text grids need to be told what `.` means. */
export async function openCrossword(
  source: Source,
  isDotBlock?: boolean,
): Promise<{ puzzle: Crossword; warnings: string[] }> {
  const inputs = new Inputs();
  const { value } = await ask(
    core,
    { editor: { open: [inputs.name(source), isDotBlock] } },
    inputs,
  );
  return value as { puzzle: Crossword; warnings: string[] };
}
