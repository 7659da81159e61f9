/** The fill that each draft last showed in this tab, so that a reload keeps one that took long to find. */

import type { Found } from "./question";

export function keepFill(id: string, found: Found): void {
  try {
    sessionStorage.setItem(`crossgrain/fill/${id}`, JSON.stringify(found));
  } catch {
    // Storage is full or blocked. The fill can be found again.
  }
}

export function lastFill(id: string): Found | undefined {
  try {
    return (
      (JSON.parse(sessionStorage.getItem(`crossgrain/fill/${id}`) ?? "null") as Found | null) ??
      undefined
    );
  } catch {
    return undefined;
  }
}
