/** Files and word lists, which settings can hold in place of their names. */

import type { Files } from "./protocol";

/** A file. Messages give its name, and its extension may tell its format. */
export class Source {
  constructor(
    readonly name: string,
    readonly content: Blob | string,
  ) {}

  /** A copy of the user's file, which stays readable whatever then happens to that. */
  static async of(file: File): Promise<Source> {
    return new Source(file.name, new Blob([await file.arrayBuffer()]));
  }
}

let listsMade = 0;

/**
 * Lists merged into one, where a word has the score of the first layer that has it. Each worker
 * loads it once and keeps it, so hold on to the object, and make another only for other words.
 */
export class WordList {
  readonly key = `word list ${++listsMade}`;

  constructor(readonly layers: readonly (Source | "builtin")[]) {}
}

type Value = string | number | boolean | Source | WordList;

/** By the library's names, such as `min_score`. One that is undefined is left out. */
export type Settings = Record<string, Value | readonly Value[] | undefined>;

/** Names the files and lists of one call. A blob reaches a worker without being copied. */
export class Inputs {
  readonly files: Files = new Map();
  readonly lists: object[] = [];

  name(source: Source | "builtin"): string {
    if (source === "builtin") return source;
    const isTaken = (name: string): boolean =>
      name === "builtin" || (this.files.get(name) ?? source.content) !== source.content;
    let name = source.name;
    for (let copy = 2; isTaken(name); copy++) name = `(${copy}) ${source.name}`;
    this.files.set(name, source.content);
    return name;
  }

  recipe({ key, layers }: WordList): object {
    return { key, layers: layers.map((it) => this.name(it)) };
  }

  /** The settings, with a name for each file and list. */
  settings(settings: Settings): Record<string, unknown> {
    const named = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(named);
      if (value instanceof Source) return this.name(value);
      if (!(value instanceof WordList)) return value;
      this.lists.push(this.recipe(value));
      return value.key;
    };
    return Object.fromEntries(Object.entries(settings).map(([name, it]) => [name, named(it)]));
  }
}
