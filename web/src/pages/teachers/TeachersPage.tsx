import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { run, type Task } from "../../library";
import { Choice, More } from "../../ui/fields";
import { TextArea } from "../../ui/files";
import { Messages } from "../../ui/Messages";
import { usePrinting } from "../../ui/printing";
import { useRemembered } from "../../ui/remembered";
import { Sheet } from "../../ui/Sheet";
import { useLive } from "../../ui/work";
import { Choices } from "./Choices";
import { Downloads } from "./Downloads";
import { DEFAULTS, EXAMPLE, LIST, taskOf } from "./form";

const FORMS: Task["forms"] = { text: true, layouts: ["puzzle", "solution"], file: "ipuz" };

/** A word search or a criss-cross from a list, made again at every change. */
export function TeachersPage(): VNode {
  const [form, change] = useRemembered("teachers", DEFAULTS);
  const [printing, printingFields] = usePrinting();
  const [layout, setLayout] = useState<"puzzle" | "solution">("puzzle");
  const area = useRef<HTMLTextAreaElement>(null);

  const isBlank = form.list.trim() === "";
  const live = useLive(
    async (signal) => (isBlank ? undefined : run({ ...taskOf(form), forms: FORMS }, { signal })),
    [JSON.stringify({ ...form, copies: "" })],
  );
  const made = live.value?.results.find((it) => it.json?.type === "solution");
  const notes = live.value?.notes.join(" ");
  const noun = form.kind === "wordsearch" ? "word search" : "criss-cross";
  const isAboutList = live.error?.startsWith(`${LIST}:`);

  return (
    <>
      <div class="heading">
        <h1>Puzzles from your word list</h1>
        <p>Type or paste your words, and print a sheet with its key.</p>
      </div>
      <div class="workbench">
        <section class="card stack" aria-label="Your list">
          <Choice
            label="Puzzle"
            hidesLabel
            options={[
              ["wordsearch", "Word search"],
              ["crossword", "Criss-cross"],
            ]}
            value={form.kind}
            onChange={(kind) => change({ kind, size: "" })}
          />
          <TextArea
            label="Words"
            hint="One on each line, or with commas. For a criss-cross, add clues after a semicolon."
            placeholder={"otter\nheron\nwater lily"}
            rows={9}
            areaRef={area}
            value={form.list}
            onChange={(list) =>
              // The example's title goes when the last of its words does.
              change(isExampleGone(form.title, list) ? { list, title: "" } : { list })
            }
          >
            {form.list === EXAMPLE && (
              <button
                type="button"
                class="small"
                onClick={() => {
                  change(isExampleGone(form.title, "") ? { list: "", title: "" } : { list: "" });
                  area.current?.focus();
                }}
              >
                Clear the example
              </button>
            )}
            {isBlank && (
              <button type="button" class="small" onClick={() => change({ list: EXAMPLE })}>
                Use an example
              </button>
            )}
          </TextArea>
          <Messages
            error={isAboutList ? live.error : undefined}
            warnings={live.value?.warnings}
            about={{ name: LIST, area }}
          />
        </section>

        <section class="card stack stage" aria-label="The sheet">
          <Downloads
            form={form}
            made={made}
            printing={printing}
            onCopies={(copies) => change({ copies })}
          />
          <div class="row spread ruled">
            <Choice
              label="Show"
              hidesLabel
              options={[
                ["puzzle", "Sheet"],
                ["solution", "Key"],
              ]}
              value={layout}
              onChange={setLayout}
            />
            <button
              type="button"
              disabled={isBlank}
              onClick={() => change({ seed: form.seed + 1 })}
            >
              Shuffle
            </button>
          </div>
          <Sheet
            drawing={made?.drawings[layout]}
            printing={printing}
            description={layout === "puzzle" ? `The ${noun}` : `The key to the ${noun}`}
            activity={live.isBusy ? "Placing your words…" : undefined}
          >
            {isBlank && <p>Your {noun} will appear here as you type.</p>}
            {isAboutList ? (
              <p>The list needs a change.</p>
            ) : (
              <Messages error={live.error ?? notes} />
            )}
          </Sheet>
          <p class="hint" role="status">
            {made && notes}
          </p>
          {made && (
            <More label="As text">
              <pre tabIndex={0}>{made.text}</pre>
            </More>
          )}
        </section>

        <Choices form={form} change={change} printing={printingFields} />
      </div>
    </>
  );
}

function isExampleGone(title: string, list: string): boolean {
  const isKept = (line: string): boolean => line !== "" && list.includes(line);
  return title === DEFAULTS.title && !EXAMPLE.split("\n").some(isKept);
}
