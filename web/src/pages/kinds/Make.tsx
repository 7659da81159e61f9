import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { type Kind, type Operation, type Solver, Source, type Task } from "../../library";
import { Checkbox, Choice, More, NumberField, Select, wholeNumber } from "../../ui/fields";
import { TextArea } from "../../ui/files";
import { Messages } from "../../ui/Messages";
import type { PrintingForm } from "../../ui/printing";
import { link } from "../../ui/route";
import { counted, labelOf } from "../../ui/words";
import { useAction } from "../../ui/work";
import { BookFields, MadeFiles, NO_BOOK } from "./book";
import { Results } from "./Results";
import { follow, type Progress, reveal, StopButton } from "./running";
import { type Entries, SettingFields, settingsOf } from "./settings";
import { offerToSolve } from "./Solve";

const LEVELS = ["easy", "medium", "hard", "expert"];

/** New puzzles of one kind, or a book of them. */
export function Make(props: {
  kind: Kind;
  operation: Operation;
  maker: Solver;
  isShown: boolean;
  printing: PrintingForm;
}): VNode | null {
  const { kind, operation, maker, isShown } = props;
  const hasLevels = operation.features.includes("levels");
  const [entries, setEntries] = useState<Entries>({});
  const [levels, setLevels] = useState(["medium"]);
  const [file, setFile] = useState(operation.file_is_optional ? "" : maker.example);
  const [seed, setSeed] = useState("");
  const [timeLimit, setTimeLimit] = useState("");
  const [book, setBook] = useState(NO_BOOK);
  const [layout, setLayout] = useState<"puzzle" | "solution">("puzzle");
  const [printing, printingFields] = props.printing;
  const stage = useRef<HTMLElement>(null);
  // Puzzles may take minutes to make, so they stay until the next are asked for.
  const action = useAction<Progress & { seed: number }>([]);

  const taskOf = (seed: number): Task => {
    const hasFile = file.trim() !== "" || !operation.file_is_optional;
    const difficulty = hasLevels && !hasFile ? levels.join() || undefined : undefined;
    return {
      kind: kind.name,
      operation: operation.name,
      puzzle: hasFile ? new Source("input", file) : undefined,
      settings: {
        ...settingsOf(maker.settings, entries),
        ...(difficulty && { difficulty }),
        seed,
        time_limit: wholeNumber("Time limit", timeLimit),
      },
      forms: { text: true, layouts: ["both", "puzzle", "solution"] },
    };
  };
  const make = (): void =>
    action.start(async (signals, show) => {
      const used = wholeNumber("Seed", seed) ?? Math.floor(Math.random() * 1e6);
      const outcome = await follow(taskOf(used), signals, (it) => show({ ...it, seed: used }));
      return { ...outcome, seed: used };
    });
  useEffect(() => {
    if (isShown && !action.isBusy && !action.value) make();
  }, [isShown]);
  if (!isShown) return null;

  const change = (changes: Entries): void => setEntries({ ...entries, ...changes });
  const fields = (isWanted: (name: string) => boolean): VNode => (
    <SettingFields
      declared={maker.settings.filter((it) => isWanted(it.name))}
      entries={entries}
      onChange={change}
    />
  );
  const isMain = (name: string): boolean => name === "size" || name === "copies";
  const hasOwnControl = (name: string): boolean =>
    hasLevels && (name === "difficulty" || name === "symmetry");
  const fileField = maker.example !== "" && (
    <TextArea
      label="Input"
      hint={operation.file_is_optional ? "An answer of your own, to make the puzzle from." : ""}
      placeholder={maker.example}
      rows={6}
      isGrid
      value={file}
      onChange={setFile}
    />
  );
  const made = action.value?.results.filter((it) => it.json?.type === "solution") ?? [];
  const notes = action.value?.notes?.join("\n");

  return (
    <div class="workbench">
      <form
        class="card stack"
        aria-label="What to make"
        onSubmit={(event) => {
          event.preventDefault();
          make();
          reveal(stage.current);
        }}
      >
        {!operation.file_is_optional && fileField}
        {hasLevels && (
          <fieldset class="field">
            <legend>Difficulty</legend>
            <div class="row levels">
              {LEVELS.map((level) => (
                <Checkbox
                  key={level}
                  label={labelOf(level)}
                  value={levels.includes(level)}
                  onChange={(isOn) =>
                    setLevels(LEVELS.filter((it) => (it === level ? isOn : levels.includes(it))))
                  }
                />
              ))}
            </div>
            <p class="hint">Choose several for a book with a section for each.</p>
          </fieldset>
        )}
        {fields(isMain)}
        <div class="row">
          <button class="primary">Make</button>
          <StopButton action={action} />
        </div>
        <More label="More options">
          {hasLevels && (
            <Select
              label="Symmetry"
              options={[
                ["", "As is usual"],
                ["rotational", "Rotational"],
                ["none", "None"],
              ]}
              value={typeof entries.symmetry === "string" ? entries.symmetry : ""}
              onChange={(symmetry) => change({ symmetry })}
            />
          )}
          {fields((name) => !isMain(name) && !hasOwnControl(name))}
          {operation.file_is_optional && fileField}
          <NumberField
            label="Seed"
            hint="The same seed gives the same puzzles."
            placeholder="Any"
            min={0}
            value={seed}
            onChange={setSeed}
          />
          <NumberField
            label="Time limit"
            hint="In seconds."
            value={timeLimit}
            onChange={setTimeLimit}
          />
        </More>
      </form>

      <section ref={stage} class="card stack stage" aria-label="The puzzles">
        <MadeFiles kind={kind} made={action.isBusy ? [] : made} book={book} printing={printing} />
        <p class="hint notes" role="status">
          {action.isBusy &&
            `Making… ${made.length ? `${counted(made.length, "puzzle")} so far.` : ""}`}
          {!action.isBusy && made.length > 0 && `${notes ?? ""} Seed ${action.value?.seed ?? 0}.`}
        </p>
        <Messages warnings={action.value?.warnings} />
        <Results
          results={made}
          layout={layout}
          printing={printing}
          noun="puzzle"
          activity={action.isBusy ? "Making…" : undefined}
          tools={(shown) => (
            <div class="row">
              <Choice
                label="Show"
                hidesLabel
                options={[
                  ["puzzle", "Puzzle"],
                  ["solution", "Key"],
                ]}
                value={layout}
                onChange={setLayout}
              />
              <a
                class="button"
                href={link("puzzles", kind.name, "solve")}
                onClick={() => offerToSolve(kind, shown.text ?? "")}
              >
                Try this one
              </a>
            </div>
          )}
        >
          <Messages error={action.error ?? notes} />
        </Results>
      </section>

      <section class="card stack" aria-label="Printing">
        <More label="Book">
          <BookFields book={book} onChange={setBook} />
        </More>
        <More label="Printing">{printingFields}</More>
      </section>
    </div>
  );
}
