import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import type { Layout, Printing, Result } from "../../library";
import { More } from "../../ui/fields";
import { Sheet } from "../../ui/Sheet";

/** Results with pictures, one at a time. `tools` are the controls beside the pager. */
export function Results(props: {
  results: Result[];
  layout: Layout;
  printing: Printing;
  /** What one of them is called. */
  noun: string;
  activity?: string;
  tools?: (shown: Result) => ComponentChildren;
  children?: ComponentChildren;
}): VNode {
  const { results, noun } = props;
  // Another run, which has another first result, starts at its beginning.
  const [place, setPlace] = useState({ first: results[0], index: 0 });
  const index = place.first === results[0] ? place.index : 0;
  const shown = results[index];
  const turn = (by: number): void =>
    setPlace({ first: results[0], index: (index + by + results.length) % results.length });

  return (
    <>
      {shown && (props.tools ?? results.length > 1) && (
        <div class="row spread">
          {props.tools?.(shown)}
          {results.length > 1 && (
            <div class="row">
              <button type="button" aria-label={`Previous ${noun}`} onClick={() => turn(-1)}>
                ‹
              </button>
              <span class="place" aria-live="polite">
                {index + 1} of {results.length}
              </span>
              <button type="button" aria-label={`Next ${noun}`} onClick={() => turn(1)}>
                ›
              </button>
            </div>
          )}
        </div>
      )}
      {/* A picture's own sentences are too small for a phone, and a screen reader cannot see them. */}
      <p class="notes" aria-live="polite">
        {shown?.json?.type !== "solution" && shown?.text}
      </p>
      <Sheet
        drawing={shown?.drawings[props.layout]}
        printing={props.printing}
        description={`The ${noun}, which is also given as text below`}
        activity={shown ? undefined : props.activity}
      >
        {props.children}
      </Sheet>
      {shown && (
        <More label="As text">
          <pre tabIndex={0}>{shown.text}</pre>
        </More>
      )}
    </>
  );
}

/** The results' text, as the command prints it: those of several lines are set apart. */
export function textOf(results: Result[]): string {
  const texts = results.flatMap((it) => it.text ?? []);
  return texts.join(texts.some((it) => it.trimEnd().includes("\n")) ? "\n" : "");
}
