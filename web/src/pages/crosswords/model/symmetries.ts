import type { Options } from "../../../ui/fields";

/** The library's names, with their labels. */
export const SYMMETRIES: Options<string> = [
  ["rotational", "Rotational"],
  ["left-right", "Left–right"],
  ["top-bottom", "Top–bottom"],
  ["quarter-turn", "Quarter turn"],
  ["diagonal", "Diagonal"],
  ["antidiagonal", "Antidiagonal"],
  ["none", "None"],
];
