/**
 * The Rust library, run in workers. Bad input rejects with an `Error` that has the library's
 * message; "no solution" and "stopped" are endings, not errors.
 */

import type { Crossword } from "./crossword";
import { Inputs, type Settings, type Source, type WordList } from "./inputs";
import type { Control } from "./pool";
import type { Drawing, Kind, Layout, Line, Report, Result } from "./types";
import { ask, core, renderers } from "./workers";

export * from "./crossword";
export { type Settings, Source, WordList } from "./inputs";
export type { Control } from "./pool";
export type * from "./types";

/** What `crossgrain KIND OPERATION PUZZLE --SETTING…` does, on one thread. */
export interface Task {
  kind: string;
  operation: string;
  puzzle?: Source;
  /** In place of a file. Each answer then comes with its `fill`. */
  crossword?: Crossword;
  /** Leaves out the results that hold no answer. */
  answers_only?: boolean;
  /** The kind's, the operation's, and those of any search, such as `seed` and `time_limit`. */
  settings?: Settings;
  /** What is wanted of each result besides its JSON. `file` is an extension, such as `ipuz`. */
  forms?: { text?: boolean; layouts?: Layout[]; letter_counts?: boolean; file?: string };
}

export interface Outcome<L extends Line = Line> extends Report {
  results: Result<L>[];
}

/** Runs an operation. `L` is the lines that the caller knows it to give. */
export async function run<L extends Line = Line>(
  task: Task,
  control: Control<L> = {},
): Promise<Outcome<L>> {
  const inputs = new Inputs();
  const puzzle = task.puzzle && inputs.name(task.puzzle);
  const settings = inputs.settings(task.settings ?? {});
  const results: Result<L>[] = [];
  const onResults = (found: Result[]): void => {
    for (const result of found) results.push(result as Result<L>);
    control.onResults?.(found as Result<L>[]);
  };
  const call = { run: { ...task, puzzle, settings, lists: inputs.lists } };
  const answer = await core.call(call, inputs.files, { ...control, onResults });
  const stopped: Report = { ending: "stopped", notes: ["Stopped."], warnings: [] };
  return { ...(answer ? (answer.value as Report) : stopped), results };
}

/** How drawings are printed. */
export interface Printing {
  /** `a4`, `a5`, `letter`, or a size such as `6x9`. */
  paper?: string;
  black_and_white?: boolean;
  fonts?: Source[];
  /** Binds drawings of the layout `both`. Without it, the sheets follow each other. */
  book?: {
    title?: string;
    per_page?: number;
    keys_per_page?: number;
    gutter?: string;
    no_page_numbers?: boolean;
    large_print?: boolean;
    layout?: Layout;
  };
}

export interface Picture {
  file: Blob;
  /** What it leaves out. */
  warnings: string[];
}

/** The drawings as one file. Each format has a module of its own, loaded at its first use. */
export async function render(
  format: "svg" | "pdf",
  drawings: Drawing[],
  printing: Printing = {},
  signal?: AbortSignal,
): Promise<Picture> {
  const inputs = new Inputs();
  const fonts = printing.fonts?.map((font) => inputs.name(font));
  const call = { ...printing, drawings, fonts };
  const { value, bytes } = await ask(renderers[format], call, inputs, signal);
  const type = format === "pdf" ? "application/pdf" : "image/svg+xml";
  return { ...(value as { warnings: string[] }), file: new Blob(bytes ? [bytes] : [], { type }) };
}

/** Every kind, with its settings and operations. */
export async function kinds(): Promise<Kind[]> {
  return (await ask(core, { kinds: {} }, new Inputs())).value as Kind[];
}

/** Reads a list ahead of its use, to learn its size and any faults. */
export async function load(list: WordList): Promise<{ words: number; warnings: string[] }> {
  const inputs = new Inputs();
  const { value } = await ask(core, { load: inputs.recipe(list) }, inputs);
  return value as { words: number; warnings: string[] };
}

/** A file in any encoding, or a spreadsheet, as text to edit. */
export async function readText(source: Source): Promise<{ text: string; warnings: string[] }> {
  const inputs = new Inputs();
  const { value } = await ask(core, { text: inputs.name(source) }, inputs);
  return value as { text: string; warnings: string[] };
}
