import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { load } from "../../../library";
import { useWords } from "../../../storage/words";
import { NumberField } from "../../../ui/fields";
import { FileButton } from "../../../ui/files";
import { Messages } from "../../../ui/Messages";
import { useRemembered } from "../../../ui/remembered";
import { useLive } from "../../../ui/work";
import { blankCrossword, MAX_SIDE } from "../model/edits";
import { Drafts } from "./Drafts";
import { begin } from "./opening";
import { useTheme } from "./Theme";

/** The three ways to start, and the drafts. */
export function Start({ onFile }: { onFile: (file: File) => void }): VNode {
  const [themeForm, designs] = useTheme();
  // A worker reads the words meanwhile, so that the first fill need not wait.
  const { list } = useWords();
  useLive(() => load(list), [list]);
  return (
    <div class="stack start">
      <div>
        <h1>Make a crossword</h1>
        <p class="lead">The rest of the grid fills itself as you type, and says why if it can’t.</p>
      </div>
      <div class="ways">
        {themeForm}
        <Blank />
        <section class="card stack" aria-label="From a file">
          <h2>From a file</h2>
          <p class="hint">
            A .puz, .ipuz, .xd, .jpz, Across Lite or text grid. You can also drop it on this page.
          </p>
          <div class="row">
            <FileButton isLarge onFile={onFile}>
              Open a puzzle…
            </FileButton>
          </div>
        </section>
      </div>
      {designs}
      <Drafts />
    </div>
  );
}

function Blank(): VNode {
  const [{ width, height }, change] = useRemembered<{ width: string; height: string }>("blank", {
    width: "15",
    height: "15",
  });
  const [error, setError] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const isSide = (text: string): boolean => /^[1-9]\d*$/.test(text) && Number(text) <= MAX_SIDE;
    if (isSide(width) && isSide(height)) begin(blankCrossword(Number(width), Number(height)));
    else setError(`A side has from 1 to ${MAX_SIDE} cells.`);
  };
  return (
    <form class="card stack" aria-label="From a blank grid" noValidate onSubmit={submit}>
      <h2>From a blank grid</h2>
      <div class="row sides">
        <NumberField
          label="Columns"
          max={MAX_SIDE}
          value={width}
          onChange={(width) => change({ width })}
        />
        <NumberField
          label="Rows"
          max={MAX_SIDE}
          value={height}
          onChange={(height) => change({ height })}
        />
        <button type="submit">Start</button>
      </div>
      <Messages error={error} />
    </form>
  );
}
