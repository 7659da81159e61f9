import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Kind, type Operation, render, Source } from "../../library";
import { download } from "../../ui/download";
import { More } from "../../ui/fields";
import { TextArea } from "../../ui/files";
import { Messages } from "../../ui/Messages";
import type { PrintingForm } from "../../ui/printing";
import { useRemembered } from "../../ui/remembered";
import { labelOf } from "../../ui/words";
import { useAction } from "../../ui/work";
import { Results, textOf } from "./Results";
import { follow, type Progress, reveal, StopButton } from "./running";
import { type Entries, SettingFields, settingsOf } from "./settings";
import { titleOf } from "./titles";

/** The puzzle's name in the library's messages. */
const PUZZLE = "puzzle";

/** These are offered first. Any others follow in the plugin's order. */
const FIRST = ["solve", "hint", "grade"];

const offered = new Map<string, string>();

/** Has the kind's tab for solving open with this puzzle. */
export function offerToSolve(kind: Kind, puzzle: string): void {
  offered.set(kind.name, puzzle);
}

/** A puzzle that the user enters, and a button for each thing that its kind can do with it. */
export function Solve(props: { kind: Kind; printing: PrintingForm }): VNode {
  const { kind } = props;
  const [{ puzzle }, change] = useRemembered(`solve/${kind.name}`, { puzzle: kind.example });
  const [entries, setEntries] = useState<Entries>({});
  const [printing, printingFields] = props.printing;
  const area = useRef<HTMLTextAreaElement>(null);
  const stage = useRef<HTMLElement>(null);
  const action = useAction<Progress & { operation: Operation }>([puzzle, entries]);
  const saving = useAction<string[]>([action.value, printing]);
  // An ordinary effect would change the puzzle a frame late, and drop any work begun by then.
  useLayoutEffect(() => {
    const puzzle = offered.get(kind.name);
    if (puzzle !== undefined) change({ puzzle });
    offered.delete(kind.name);
  }, []);

  const rank = ({ name }: Operation): number => [...FIRST, name].indexOf(name);
  // A graph in DOT is of use only to other programs.
  const operations = kind.operations
    .filter((it) => it.takes_puzzle && !it.maker && it.name !== "graph")
    .sort((a, b) => rank(a) - rank(b));
  const perform = (operation: Operation): void => {
    reveal(stage.current);
    action.start(async (signals, show) => {
      const settings = settingsOf([...kind.settings, ...operation.settings], entries);
      const task = { kind: kind.name, operation: operation.name, settings };
      const outcome = await follow(
        {
          ...task,
          puzzle: new Source(PUZZLE, puzzle),
          forms: { text: true, layouts: ["solution"] },
        },
        signals,
        (progress) => show({ ...progress, operation }),
      );
      return { ...outcome, operation };
    });
  };

  const { results = [], notes = [], warnings, operation } = action.value ?? {};
  const drawings = results.flatMap((it) => it.drawings.solution ?? []);
  const text = textOf(results);
  const name = `${titleOf(kind)} ${operation?.name ?? ""}`;
  const savePdf = (): void =>
    saving.start(async ({ signal }) => {
      const { file, warnings } = await render("pdf", drawings, printing, signal);
      download(file, name, "pdf");
      return warnings;
    });
  const fieldsOf = (declared: Kind["settings"]): VNode => (
    <SettingFields
      declared={declared}
      entries={entries}
      onChange={(changes) => setEntries({ ...entries, ...changes })}
    />
  );
  const isAboutPuzzle = action.error?.startsWith(`${PUZZLE}:`);

  return (
    <div class="workbench">
      <section class="card stack" aria-label="Your puzzle">
        <TextArea
          label="Puzzle"
          hint="Type or paste it, in the form of the example."
          placeholder={kind.example}
          rows={11}
          isGrid
          areaRef={area}
          value={puzzle}
          onChange={(puzzle) => change({ puzzle })}
        >
          <button type="button" class="small" onClick={() => change({ puzzle: kind.example })}>
            Use the example
          </button>
        </TextArea>
        <Messages
          error={isAboutPuzzle ? action.error : undefined}
          warnings={warnings}
          about={{ name: PUZZLE, area }}
        />
        <div class="row even" role="group" aria-label="What to do with it">
          {operations.map((it, index) => (
            <button
              key={it.name}
              type="button"
              class={index === 0 ? "primary" : undefined}
              title={it.summary}
              onClick={() => perform(it)}
            >
              {labelOf(it.name)}
            </button>
          ))}
          <StopButton action={action} />
        </div>
        {kind.settings.length > 0 && <More label="Settings">{fieldsOf(kind.settings)}</More>}
        {operations
          .filter((it) => it.settings.length > 0)
          .map((it) => (
            <More key={it.name} label={`For “${labelOf(it.name)}”`}>
              {fieldsOf(it.settings)}
            </More>
          ))}
      </section>

      <section ref={stage} class="card stack stage" aria-label="The result">
        {text && !action.isBusy && (
          <div class="row" role="group" aria-label="Download">
            {drawings.length > 0 && (
              <button type="button" onClick={savePdf}>
                Download PDF
              </button>
            )}
            <button type="button" onClick={() => download(new Blob([text]), name, "txt")}>
              Download text
            </button>
          </div>
        )}
        <Messages error={saving.error} warnings={saving.value} />
        <p class="notes" role="status">
          {notes.join("\n")}
        </p>
        <Results
          results={results.filter((it) => it.drawings.solution)}
          layout="solution"
          printing={printing}
          noun="result"
          activity={action.isBusy ? "Working…" : undefined}
        >
          <div aria-live="polite">
            {text && (
              <figure class="verdict">
                <figcaption>{labelOf(operation?.name ?? "")}</figcaption>
                <pre tabIndex={0}>{text}</pre>
              </figure>
            )}
          </div>
          {isAboutPuzzle ? <p>The puzzle could not be read.</p> : <Messages error={action.error} />}
          {!action.value && !action.error && <p>Choose what to do, and the result appears here.</p>}
        </Results>
      </section>

      <section class="card stack" aria-label="Printing">
        <More label="Printing">{printingFields}</More>
      </section>
    </div>
  );
}
