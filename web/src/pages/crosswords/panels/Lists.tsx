import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { load, Source, WordList } from "../../../library";
import { addList, type List, lists, removeList, saveLists, useWords } from "../../../storage/words";
import { saveAs } from "../../../ui/download";
import { Checkbox, NumberField } from "../../../ui/fields";
import { DropZone, FileButton } from "../../../ui/files";
import { Messages } from "../../../ui/Messages";
import { counted } from "../../../ui/words";
import { useAction } from "../../../ui/work";
import type { Editing } from "../model/editing";
import { scoreIn } from "../model/scores";
import { OwnWords } from "./OwnWords";

/** The floor, the lists in their order, and the user's own words. */
export function Lists({ editing }: { editing: Editing }): VNode {
  const words = useWords();
  const adding = useAction<string[]>([]);
  const add = (file: File): void =>
    adding.start(async () => {
      const source = await Source.of(file);
      const { words, warnings } = await load(new WordList([source]));
      if (words === 0) throw new Error(`${file.name}: it has no words`);
      addList(file.name, new Blob([source.content]), words);
      return warnings;
    });
  const all = lists();
  return (
    <>
      <Floor editing={editing} />
      <DropZone onFile={add}>
        <h2>Word lists</h2>
        <p class="hint">A word takes its score from the highest list that has it.</p>
        <ul class="lists" aria-label="Word lists">
          {all.map((list, index) => (
            <Row key={list.key} list={list} above={all[index - 1]} />
          ))}
        </ul>
        <div class="row">
          <FileButton onFile={add}>Add a list…</FileButton>
          <span class="hint" role="status">
            {adding.isBusy ? "Reading it…" : "Lines such as polar bear;60"}
          </span>
        </div>
        <Messages error={adding.error} warnings={adding.value} />
      </DropZone>
      <OwnWords words={words} />
    </>
  );
}

function Floor({ editing: { puzzle, edit } }: { editing: Editing }): VNode {
  // What is half typed, and so is no floor yet.
  const [typed, setTyped] = useState<{ text: string; floor: number }>();
  const change = (text: string): void => {
    const floor = scoreIn(text, 1) ?? puzzle.floor;
    setTyped({ text, floor });
    edit({ ...puzzle, floor }, { field: "floor" });
  };
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <NumberField
        label="Floor"
        hint="This puzzle’s fill uses no word that scores less. In the built-in list, 50 keeps the familiar words."
        value={typed?.floor === puzzle.floor ? typed.text : String(puzzle.floor)}
        onChange={change}
      />
    </div>
  );
}

function Row({ list, above }: { list: List; above?: List }): VNode {
  const { name, file, size } = list;
  const button = (label: string, onClick: () => void): VNode => (
    <button type="button" class="link" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <li>
      <Checkbox label={name} value={list.on} onChange={(on) => saveLists({ ...list, on })} />
      <div class="row hint">
        {size !== undefined && <span>{counted(size, "word")}</span>}
        {above &&
          button("Raise", () =>
            saveLists({ ...list, rank: above.rank }, { ...above, rank: list.rank }),
          )}
        {file && button("Export", () => saveAs(file, name))}
        {file &&
          button("Remove", () => confirm(`Remove ${name} from this browser?`) && removeList(list))}
      </div>
    </li>
  );
}
