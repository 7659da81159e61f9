import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Draft, Puzzle } from "../../../storage/drafts";
import { useWords } from "../../../storage/words";
import { Tabs } from "../../../ui/Tabs";
import { cellsOf } from "../model/cursor";
import { useEditing } from "../model/editing";
import { useLiveFill } from "../model/liveFill";
import { usePreview } from "../model/preview";
import { useQuestion } from "../model/question";
import { FEW_LETTERS, useExplanation, useReview } from "../model/review";
import { Candidates } from "../panels/Candidates";
import { Clues } from "../panels/Clues";
import { Details } from "../panels/Details";
import { Lists } from "../panels/Lists";
import { NoFill } from "../panels/NoFill";
import { Review } from "../panels/Review";
import { commandsOf } from "./commands";
import { Export } from "./Export";
import { FillBar } from "./FillBar";
import { Grid } from "./Grid";
import { Heading } from "./Heading";
import { Rebus } from "./Rebus";
import { Shortcuts } from "./Shortcuts";
import { Toolbar } from "./Toolbar";

/** One draft: the grid in the middle, what is written on one side, and the words on the other. */
export function Editor({ draft, save }: { draft: Draft; save: (puzzle: Puzzle) => void }): VNode {
  const editing = useEditing(draft, save);
  const { puzzle, slots } = editing;
  const words = useWords();
  const [scope, setScope] = useState<number[]>();
  const question = useQuestion(puzzle, slots, words, scope);
  const live = useLiveFill(draft.id, question);
  const review = useReview(question);
  const explanation = useExplanation(question, puzzle.symmetry, live.state === "none");
  const [preview, point] = usePreview(question, editing.slot, live);

  const [dialog, setDialog] = useState<"rebus" | "shortcuts" | "export">();
  const [writing, setWriting] = useState<"clues" | "details">("clues");
  const [help, setHelp] = useState<"words" | "review" | "lists">("words");
  const [root, keyboard] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const focusGrid = (): void => keyboard.current?.focus();
  // On a phone, the focus would bring up the keyboard unasked.
  const showGrid = (): void => {
    if (matchMedia("(hover: hover)").matches) focusGrid();
    else keyboard.current?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  // A panel must be shown before a part of it can take the focus.
  const [wanted, setWanted] = useState<{ part: string }>();
  useLayoutEffect(() => {
    if (wanted)
      root.current?.querySelector<HTMLElement>(`[data-entrance="${wanted.part}"]`)?.focus();
  }, [wanted]);
  useLayoutEffect(() => {
    showGrid();
    scrollTo({ top: 0, behavior: "instant" });
  }, []);

  const commands = commandsOf(editing, live, (part) => {
    if (part === "words") setHelp("words");
    else if (part === "clue") setWriting("clues");
    else setDialog(part);
    setWanted({ part });
  });
  useKeys((event) => {
    const isInText =
      event.target !== keyboard.current &&
      (event.target as Element).matches("input, textarea, select");
    const key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key.toUpperCase()}` : event.key;
    if (key === "Escape") focusGrid();
    else if (isInText) return;
    else if (key === "Ctrl+Z") commands[event.shiftKey ? "redo" : "undo"].run?.();
    else if (key === "Ctrl+Y") commands.redo.run?.();
    else if (key === "?") setDialog("shortcuts");
    else return;
    event.preventDefault();
  });

  const letters = review.value?.letters ?? [];
  const isTight = (cell: number): boolean => {
    const count = letters[cell]?.length ?? 0;
    return count > 0 && count <= FEW_LETTERS;
  };
  const objections = review.value?.overview?.objections.length;
  const close = (): void => setDialog(undefined);
  return (
    <div ref={root} class="editor">
      <Heading
        puzzle={puzzle}
        fill={live.latest}
        commands={commands}
        onExport={() => setDialog("export")}
      />
      <div class="centre">
        <Toolbar commands={commands} />
        <Grid
          editing={editing}
          commands={commands}
          ghost={preview?.letters ?? live.fill?.letters}
          replaced={preview?.replaced}
          isBusy={preview?.isBusy ?? false}
          tight={new Set([...letters.keys()].filter(isTight))}
          conflict={
            new Set(preview ? [] : cellsOf(slots, explanation.value?.conflict?.slots ?? []))
          }
          covered={question.only && new Set(cellsOf(slots, question.only))}
          keyboard={keyboard}
        />
        <div class="notice" role="alert">
          {editing.notice && <p key={editing.notice}>{editing.notice.text}</p>}
        </div>
        <FillBar
          editing={editing}
          live={live}
          commands={commands}
          question={question}
          onScope={setScope}
        />
      </div>

      <Tabs
        label="Filling"
        class="filling"
        tabs={[
          ["words", "Words"],
          ["review", <>Review{objections ? <span class="badge">{objections}</span> : null}</>],
          ["lists", "Lists"],
        ]}
        value={help}
        onChange={setHelp}
      >
        {help === "words" && live.state === "none" && (
          <NoFill editing={editing} explanation={explanation} onDone={showGrid} />
        )}
        {help === "words" && (
          <Candidates
            editing={editing}
            question={question}
            live={live}
            letters={letters[editing.cursor.cell]}
            onPoint={point}
            onDone={showGrid}
          />
        )}
        {help === "review" && (
          <Review editing={editing} review={review} fill={live.fill} onDone={showGrid} />
        )}
        {help === "lists" && <Lists editing={editing} />}
      </Tabs>
      <Tabs
        label="Writing"
        class="writing"
        tabs={[
          ["clues", "Clues"],
          ["details", "Details"],
        ]}
        value={writing}
        onChange={setWriting}
      >
        {writing === "clues" ? <Clues editing={editing} /> : <Details editing={editing} />}
      </Tabs>

      {dialog === "rebus" && <Rebus editing={editing} onClose={close} />}
      {dialog === "shortcuts" && <Shortcuts commands={commands} onClose={close} />}
      {dialog === "export" && (
        <Export puzzle={puzzle} words={words} acceptAll={commands.acceptAll} onClose={close} />
      )}
    </div>
  );
}

/** Hears the keys that nothing else has taken, wherever the focus is. */
function useKeys(listener: (event: KeyboardEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  // An ordinary effect would miss the keys of the first frame.
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!document.querySelector("dialog[open]")) latest.current(event);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
