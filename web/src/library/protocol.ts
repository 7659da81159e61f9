/** The messages between the page and a worker. */

import type { Result } from "./types";

export type Files = Map<string, Blob | string>;

export interface Order {
  module: WebAssembly.Module;
  /** The JSON of a `Call`, as in `wasm/src/bin`. */
  call: string;
  files: Files;
  /** The built-in files, once some call has needed them. */
  builtin?: Files;
  /** The address of a blob. The page revokes it to stop the search. */
  token: string;
}

export interface Answer {
  value: unknown;
  bytes?: Uint8Array<ArrayBuffer>;
}

/** The last message of a call. After any but an answer or an error, the worker is of no more use. */
export type Ending =
  ({ type: "answer" } & Answer) | { type: "error" | "panic" | "needs_builtin"; value: string };

export type Reply =
  | Ending
  | { type: "results"; results: Result[] }
  /** The worker holds a lock of this name for as long as it lives. */
  | { type: "alive"; lock: string };
