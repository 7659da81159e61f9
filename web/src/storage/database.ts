/** The browser's database. Its names and its rows are kept for good: see `docs/browser.md`. */

const TABLES = ["drafts", "lists", "words"] as const;
export type TableName = (typeof TABLES)[number];

let connection: IDBDatabase | undefined;

/** The open database, if there is one. A write that waited for a promise might miss a reload. */
export function connected(): IDBDatabase | undefined {
  return connection;
}

export async function connect(): Promise<IDBDatabase> {
  if (connection) return connection;
  // With no version given, a database that a later release has extended opens too.
  const request = indexedDB.open("crossgrain");
  request.onupgradeneeded = () => {
    for (const name of TABLES) request.result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    if (connection === database) connection = undefined;
  };
  return (connection ??= database);
}

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the database gave no answer"));
  });
}

/** A key that no other tab or visit will choose. */
export function newKey(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (it) => it.toString(36).padStart(7, "0")).join("");
}
