import type { Kind } from "../../library";
import { labelOf } from "../../ui/words";

/** The kinds whose usual name is more than their one word. */
const TITLES: Record<string, string> = {
  killer: "Killer sudoku",
  starbattle: "Star Battle",
  wordsearch: "Word search",
};

export function titleOf(kind: Kind): string {
  return TITLES[kind.name] ?? labelOf(kind.name);
}
