/** A table of the database, held in memory too, and kept the same in every tab. */

import { useLayoutEffect, useState } from "preact/hooks";

import { connect, connected, resultOf, type TableName } from "./database";

/** Of every row that this release writes. A row of any other version is left as it is. */
const VERSION = 1;

/** Rows by key. One that is undefined is deleted. */
type Changes<T> = Map<string, T | undefined>;

/**
 * A change holds in memory at once, whether or not it can be stored. What could not be stored is
 * tried again with the next change.
 */
export class Table<T extends object> {
  /** A new map at each change. */
  rows: ReadonlyMap<string, T> = new Map();
  /** Why the last change, or the reading of the table, failed. */
  fault: "full" | "blocked" | undefined;
  /** How many rows are damaged, or from a later release. */
  unreadable = 0;
  readonly loaded: Promise<void>;

  private readonly unsaved: Changes<T> = new Map();
  private readonly listeners = new Set<() => void>();
  private readonly otherTabs: BroadcastChannel;

  constructor(
    private readonly name: TableName,
    private readonly isValid: (row: Partial<T>) => boolean,
  ) {
    this.otherTabs = new BroadcastChannel(`crossgrain ${name} ${VERSION}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<Changes<T>>) => {
      void this.loaded.then(() => this.apply(data));
    };
    this.loaded = this.load().catch((error: unknown) => this.fail(error));
    addEventListener("beforeunload", (event) => {
      if (this.fault && this.unsaved.size > 0) event.preventDefault();
    });
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** Makes all the changes, and stores all or none of them. */
  change(...changes: [key: string, row: T | undefined][]): void {
    for (const [key, row] of changes) this.unsaved.set(key, row);
    this.apply(new Map(changes));
    this.save().catch((error: unknown) => this.fail(error));
  }

  /** Gives a function that ends the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private async load(): Promise<void> {
    const store = (await connect()).transaction(this.name).objectStore(this.name);
    const [keys, rows] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf<({ version?: number } & Partial<T>)[] | null[]>(store.getAll()),
    ]);
    const readable: Changes<T> = new Map();
    rows.forEach((row, index) => {
      if (row?.version === VERSION && this.isValid(row))
        readable.set(keys[index] as string, row as T);
    });
    this.unreadable = rows.length - readable.size;
    this.apply(readable);
  }

  /** It reads nothing first, so the whole write has left the page before any reload can come. */
  private async save(): Promise<void> {
    const transaction = (connected() ?? (await connect())).transaction(this.name, "readwrite");
    const [store, changes] = [transaction.objectStore(this.name), new Map(this.unsaved)];
    try {
      for (const [key, row] of changes) {
        if (row) store.put({ ...row, version: VERSION }, key);
        else store.delete(key);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
    });
    for (const [key, row] of changes) if (this.unsaved.get(key) === row) this.unsaved.delete(key);
    this.otherTabs.postMessage(changes);
    this.fault = undefined;
    this.notify();
  }

  private apply(changes: Changes<T>): void {
    const rows = new Map(this.rows);
    for (const [key, row] of changes) {
      if (row) rows.set(key, row);
      else rows.delete(key);
    }
    this.rows = rows;
    this.notify();
  }

  private fail(error: unknown): void {
    this.fault = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Renders again whenever `read` gives another value. */
export function useTable<T extends object, V>(table: Table<T>, read: (table: Table<T>) => V): V {
  const [, setSeen] = useState(() => read(table));
  useLayoutEffect(() => table.listen(() => setSeen(() => read(table))), [table]);
  return read(table);
}
