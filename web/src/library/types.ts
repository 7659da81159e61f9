/** The JSON that the library gives. `docs/cli.md` has the fields of each type of line. */

export interface Setting {
  name: string;
  value_type: "flag" | "number" | "text" | "texts";
  meaning: "plain" | "file" | "word_list" | "size";
  /** What the command's help shows for the value. */
  placeholder: string;
  /** The greatest value of a number. */
  most: number;
  help: string;
}

/** A kind, or one of its makers. */
export interface Solver {
  name: string;
  summary: string;
  example: string;
  settings: Setting[];
  extensions: string[];
}

export interface Operation {
  name: string;
  summary: string;
  /** Those that it takes besides its solver's. */
  settings: Setting[];
  /** Such as `search`, `pictures` and `levels`. */
  features: string[];
  takes_puzzle: boolean;
  file_is_optional: boolean;
  maker: Solver | null;
}

export interface Kind extends Solver {
  operations: Operation[];
}

/** A line of the command's `--json`. */
export interface Line {
  type: string;
  [field: string]: unknown;
}

export type Layout = "both" | "puzzle" | "solution" | "submission";

/** What a picture shows. Only `render` can read it. */
export type Drawing = string & { readonly brand: "Drawing" };

/** A fill of a `Crossword`. */
export interface Fill {
  /** For each cell, the letter that it adds, or an empty string. */
  letters: string[];
  entries: { slot: string; word: string; score: number | null }[];
}

/** One record of an operation, in those of the wanted forms that it has. */
export interface Result<L extends Line = Line> {
  json?: L;
  fill?: Fill;
  text?: string;
  drawings: Partial<Record<Layout, Drawing>>;
  /** Its file. */
  bytes?: Uint8Array<ArrayBuffer>;
  /** What its file leaves out. */
  warnings?: string[];
}

export interface Report {
  /** As the command's exit statuses 0, 1 and 3. */
  ending: "answered" | "refuted" | "stopped";
  notes: string[];
  /** What is odd about the inputs, though not wrong. */
  warnings: string[];
}
