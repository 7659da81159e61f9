import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { withPartners } from "../../../library";
import { Field, Select, TextField } from "../../../ui/fields";
import type { Editing } from "../model/editing";
import { SYMMETRIES } from "../model/symmetries";

/** The credits, the notes and the symmetry. */
export function Details({ editing: { puzzle, edit } }: { editing: Editing }): VNode {
  const bind = (
    field: "title" | "author" | "copyright" | "notes" | "symmetry",
  ): { value: string; onChange: (value: string) => void } => ({
    value: puzzle[field],
    onChange: (value) => edit({ ...puzzle, [field]: value }, { field }),
  });
  const suits = ([symmetry]: (typeof SYMMETRIES)[number]): boolean => {
    try {
      return withPartners({ ...puzzle, symmetry }, [0]).length > 0;
    } catch {
      // The library refuses one that a grid of this size cannot have.
      return false;
    }
  };
  const symmetries = useMemo(() => SYMMETRIES.filter(suits), [puzzle.width, puzzle.height]);
  const notes = bind("notes");
  return (
    <>
      <TextField label="Title" {...bind("title")} />
      <TextField label="Author" {...bind("author")} />
      <TextField label="Copyright" {...bind("copyright")} />
      <Field label="Notes" hint="Solvers see these.">
        {(ties) => (
          <textarea
            {...ties}
            rows={4}
            dir="auto"
            value={notes.value}
            onInput={(event) => notes.onChange(event.currentTarget.value)}
          />
        )}
      </Field>
      <Select
        label="Symmetry"
        hint="It gives each new block or bar its partner."
        options={symmetries}
        {...bind("symmetry")}
      />
    </>
  );
}
