/** What a teacher chooses, and the task that it makes. */

import { type Settings, Source, type Task } from "../../library";
import { wholeNumber } from "../../ui/fields";

/** The list's name in the library's messages. */
export const LIST = "list";

export const EXAMPLE = `otter;It floats on its back
heron;A tall, grey fishing bird
beaver;It builds a dam
dragonfly;A darting insect with four wings
tadpole;A frog, before it has legs
salmon;It leaps upstream
water lily;A flower that floats
kingfisher;A flash of blue on the bank
willow;A tree that weeps
newt;A small salamander
reed;A tall grass of the shallows
swan;The ugly duckling, grown up
`;

export const DEFAULTS = {
  kind: "wordsearch",
  list: EXAMPLE,
  title: "Down by the river",
  seed: 0,
  /** Blank for the usual size. */
  size: "",
  directions: "medium",
  /** One of `SHAPES`, `own`, or blank for none. */
  shape: "",
  ownShape: "",
  pick: "",
  message: "",
  spell: "",
  timeLimit: "",
  hasNameLine: false as boolean,
  isLowerCase: false as boolean,
  hasWordBank: false as boolean,
  hasLetterCounts: false as boolean,
  copies: "30",
};

export type Form = typeof DEFAULTS;

const SHAPE_FILES = import.meta.glob<string>("../../../../puzzles/wordsearch/shapes/*.shape", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each outline, by name. */
export const SHAPES = new Map(
  Object.entries(SHAPE_FILES).map(([path, text]) => [path.replace(/^.*\/|\.shape$/g, ""), text]),
);

/** Throws if a number is not one. */
export function taskOf(form: Form, more: Settings = {}): Task {
  const outline = form.shape === "own" ? form.ownShape : SHAPES.get(form.shape);
  const own: Settings =
    form.kind === "wordsearch"
      ? {
          directions: form.directions,
          shape: outline?.trim() ? new Source("shape", outline) : undefined,
          message: form.message.trim() || undefined,
          lower_case: form.isLowerCase,
        }
      : { word_bank: form.hasWordBank, letter_counts: form.hasLetterCounts };
  const settings: Settings = {
    seed: form.seed,
    title: form.title.trim() || undefined,
    author: form.hasNameLine ? "Name: ______________________" : undefined,
    size: form.size.trim() || undefined,
    pick: wholeNumber("Pick", form.pick),
    time_limit: wholeNumber("Time limit", form.timeLimit),
    spell: form.spell.trim() ? [form.spell] : [],
    ...own,
    ...more,
  };
  return { kind: form.kind, operation: "make", puzzle: new Source(LIST, form.list), settings };
}
