/** How good a fill's words are. Entries that are in no list have no score, and are left out. */

import type { Fill } from "../../../library";

interface Scored {
  slot: string;
  word: string;
  score: number;
}

export function weakestFirst({ entries }: Fill): Scored[] {
  return entries.filter((it): it is Scored => it.score !== null).sort((a, b) => a.score - b.score);
}

export function totalScore(fill: Fill): number {
  return weakestFirst(fill).reduce((sum, it) => sum + it.score, 0);
}

export function meanScore(fill: Fill): string {
  return (totalScore(fill) / Math.max(weakestFirst(fill).length, 1)).toFixed(1);
}

export const MAX_SCORE = 65535;

/** The score that is typed, if it is one. */
export function scoreIn(text: string, least: number): number | undefined {
  const score = /^\d+$/.test(text) ? Number(text) : NaN;
  return score >= least && score <= MAX_SCORE ? score : undefined;
}
