import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Checkbox, Choice, More, NumberField, Select, TextField } from "../../ui/fields";
import { TextArea } from "../../ui/files";
import { labelOf } from "../../ui/words";
import { type Form, SHAPES } from "./form";

interface Props {
  form: Form;
  change: (changes: Partial<Form>) => void;
}

const DIRECTIONS: Record<string, string> = {
  easy: "Across and down.",
  medium: "Diagonals too, but nothing backwards.",
  hard: "All eight ways.",
};

/** How the puzzle looks. */
export function Choices({ form, change, printing }: Props & { printing: VNode }): VNode {
  const isWordSearch = form.kind === "wordsearch";
  const text = (
    name: "title" | "pick" | "message" | "spell" | "timeLimit" | "shape" | "ownShape",
  ): Bound<string> => ({
    value: form[name],
    onChange: (value) => change({ [name]: value }),
  });
  const flag = (name: keyof Form & (`is${string}` | `has${string}`)): Bound<boolean> => ({
    value: form[name],
    onChange: (value) => change({ [name]: value }),
  });
  return (
    <section class="card stack" aria-label="Options">
      <TextField label="Title" {...text("title")} />
      <div class="columns">
        <Size key={form.kind} form={form} change={change} />
        {isWordSearch && (
          <Select
            label="Shape"
            options={[
              ["", "Rectangle"],
              ...[...SHAPES.keys()].map((name) => [name, labelOf(name)] as const),
              ["own", "My own…"],
            ]}
            {...text("shape")}
          />
        )}
      </div>
      {isWordSearch && form.shape === "own" && (
        <TextArea
          label="Outline"
          hint="Type X for each cell, and a dot for none."
          placeholder={"..XXX..\nXXXXXXX\nXXXXXXX\n..XXX.."}
          rows={6}
          isGrid
          {...text("ownShape")}
        />
      )}
      {isWordSearch ? (
        <Choice
          label="Directions"
          hint={DIRECTIONS[form.directions]}
          options={Object.keys(DIRECTIONS).map((name) => [name, labelOf(name)] as const)}
          value={form.directions}
          onChange={(directions) => change({ directions })}
        />
      ) : (
        <>
          <Checkbox label="List the words on the sheet" {...flag("hasWordBank")} />
          <Checkbox label="Give letter counts, such as (5,4)" {...flag("hasLetterCounts")} />
        </>
      )}
      <Checkbox label="A line for the pupil’s name" {...flag("hasNameLine")} />
      <More label="More options">
        <NumberField
          label="Pick"
          hint="Use only this many of the words. Each sheet of a class set has its own pick."
          placeholder="All"
          {...text("pick")}
        />
        {isWordSearch && (
          <>
            <TextField
              label="Message"
              hint="What the leftover letters spell."
              {...text("message")}
            />
            <Checkbox label="Small letters" {...flag("isLowerCase")} />
          </>
        )}
        <TextField
          label="Spell"
          hint="Letters to spell otherwise in the grid, such as Ä=AE,Ö=OE."
          {...text("spell")}
        />
        <NumberField
          label="Time limit"
          hint="Seconds to spend on a crowded grid, or on a whole class set."
          {...text("timeLimit")}
        />
      </More>
      <More label="Printing">{printing}</More>
    </section>
  );
}

interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

function Size({ form, change }: Props): VNode {
  const isWordSearch = form.kind === "wordsearch";
  const sizes: [string, string][] = [["", "Automatic"]];
  if (isWordSearch) sizes.push(["smallest", "Smallest"]);
  for (const side of [8, 10, 12, 15, 18, 20, 25]) {
    sizes.push([`${side}x${side}`, `${isWordSearch ? "" : "Up to "}${side} × ${side}`]);
  }
  const [isOther, setIsOther] = useState(!sizes.some(([size]) => size === form.size));
  return (
    <>
      <Select
        label="Size"
        options={[...sizes, ["other", "Other…"]]}
        value={isOther ? "other" : form.size}
        onChange={(size) => {
          setIsOther(size === "other");
          if (size !== "other") change({ size });
        }}
      />
      {isOther && (
        <TextField
          label="Columns and rows"
          placeholder="15x12"
          value={form.size}
          onChange={(size) => change({ size })}
        />
      )}
    </>
  );
}
