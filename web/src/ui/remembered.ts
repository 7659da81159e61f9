import { useState } from "preact/hooks";

type Form = Record<string, string | number | boolean>;

/**
 * A form's fields, which are there again at the next visit if the browser allows. It is a
 * convenience, and no place for work that must not be lost.
 */
export function useRemembered<T extends Form>(
  name: string,
  defaults: T,
): [T, (changes: Partial<T>) => void] {
  const key = `crossgrain/${name}`;
  const [form, setForm] = useState(() => recall(key, defaults));
  const change = (changes: Partial<T>): void =>
    setForm((old) => {
      const changed = { ...old, ...changes };
      try {
        localStorage.setItem(key, JSON.stringify(changed));
      } catch {
        // Storage is full or blocked. The form still works.
      }
      return changed;
    });
  return [form, change];
}

/** Only the fields that are still known, and still of the same type. */
function recall<T extends Form>(key: string, defaults: T): T {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}") as Form;
    const known = Object.entries(stored).filter(
      ([name, it]) => typeof it === typeof defaults[name],
    );
    return { ...defaults, ...Object.fromEntries(known) };
  } catch {
    return defaults;
  }
}
