import type { VNode } from "preact";

import { type Layout, render, run } from "../../../library";
import type { Puzzle } from "../../../storage/drafts";
import type { Words } from "../../../storage/words";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { Checkbox, Field, More, type Options, Select } from "../../../ui/fields";
import { Messages } from "../../../ui/Messages";
import { usePrinting } from "../../../ui/printing";
import { useRemembered } from "../../../ui/remembered";
import { useAction } from "../../../ui/work";
import { CommandButton } from "./CommandButton";
import type { Command } from "./commands";

const FILES = [
  ["puz", "Across Lite"],
  ["ipuz", "Keeps everything"],
  ["xd", "Text, with clues"],
  ["txt", "The grid alone"],
] as const;

const LAYOUTS: Options<Layout> = [
  ["both", "Puzzle and solution"],
  ["puzzle", "Puzzle"],
  ["solution", "Solution"],
  ["submission", "Submission to an editor"],
];

/** Saves what is typed, in any format that the library writes. */
export function Export(props: {
  puzzle: Puzzle;
  words: Words;
  acceptAll: Command;
  onClose: () => void;
}): VNode {
  const { puzzle, words, acceptAll } = props;
  const [form, change] = useRemembered<{ layout: Layout; address: string; hasCounts: boolean }>(
    "export",
    {
      layout: "both",
      address: "",
      hasCounts: false,
    },
  );
  const [printing, printingFields] = usePrinting();
  const saving = useAction<{ extension: string; warnings: string[] }>([puzzle]);

  const save = (extension: string): void =>
    saving.start(async ({ signal }) => {
      const isPicture = extension === "pdf" || extension === "svg";
      const { layout, address, hasCounts: letter_counts } = form;
      const settings = { words: [words.list], letter_counts, address: address.split("\n") };
      const forms = isPicture ? { layouts: [layout], letter_counts } : { file: extension };
      const task = { kind: "crossword", operation: "convert", crossword: puzzle, settings, forms };
      const [result] = (await run(task, { signal })).results;
      const drawing = result?.drawings[layout];
      const { file, warnings } =
        isPicture && drawing
          ? await render(extension, [drawing], printing, signal)
          : { file: new Blob([result?.bytes ?? ""]), warnings: result?.warnings ?? [] };
      download(file, puzzle.title, extension);
      return { extension, warnings };
    });
  const button = ([extension, about]: readonly [string, string]): VNode => (
    <button key={extension} type="button" class="format" onClick={() => save(extension)}>
      <strong>.{extension}</strong>
      <span class="hint">{about}</span>
    </button>
  );

  return (
    <Dialog title="Export" onClose={props.onClose}>
      {acceptAll.run && (
        <div class="row">
          <Messages
            warnings={["The grey letters are only suggested, so a file will not have them."]}
          />
          <CommandButton command={acceptAll} />
        </div>
      )}
      <div class="columns">{FILES.map(button)}</div>
      <Select
        label="Pages to print"
        options={LAYOUTS}
        value={form.layout}
        onChange={(layout) => change({ layout })}
      />
      {form.layout === "submission" && (
        <Field label="Your address" hint="It goes on the first page, and in no puzzle file.">
          {(ties) => (
            <textarea
              {...ties}
              rows={3}
              value={form.address}
              onInput={(event) => change({ address: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
      <div class="columns">
        {button(["pdf", "To print"])}
        {button(["svg", "A picture"])}
      </div>
      <Checkbox
        label="End each clue with its letter count"
        value={form.hasCounts}
        onChange={(hasCounts) => change({ hasCounts })}
      />
      <More label="Printing">{printingFields}</More>
      <p class="hint" role="status">
        {saving.isBusy
          ? "Preparing the file…"
          : saving.value && `Saved as .${saving.value.extension}.`}
      </p>
      <Messages error={saving.error} warnings={saving.value?.warnings} />
    </Dialog>
  );
}
