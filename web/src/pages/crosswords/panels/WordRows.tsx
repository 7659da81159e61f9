import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Candidate } from "../model/candidates";

/**
 * A filter and its list of words. Up and down go from the filter through the words. A word that
 * appears under a resting mouse is not pointed at.
 */
export function WordRows(props: {
  words: Candidate[];
  filter: string;
  status: string;
  isBusy: boolean;
  onFilter: (filter: string) => void;
  onPoint: (candidate: Candidate | undefined) => void;
  onChoose: (candidate: Candidate) => void;
  onScore: (word: string) => void;
  onBan: (word: string) => void;
  onMore?: () => void;
}): VNode {
  const { words, onPoint } = props;
  const root = useRef<HTMLDivElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(root.current?.querySelectorAll<HTMLElement>("input, .choose") ?? [])];
    const target = event.target as HTMLElement;
    const at = stops.findIndex((it) => it.closest("li") === target.closest("li"));
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "ArrowRight" && at > 0)
      (target.nextElementSibling as HTMLElement | null)?.focus();
    else if (event.key === "ArrowLeft" && at > 0)
      (target.previousElementSibling as HTMLElement | null)?.focus();
    else if (event.key === "Enter" && target === stops[0] && words[0]) props.onChoose(words[0]);
    else return;
    event.preventDefault();
  };
  return (
    <div ref={root} class="stack tight candidates" onKeyDown={onKeyDown}>
      <input
        type="text"
        data-entrance="words"
        aria-label="Filter the words"
        placeholder="Filter: ING, or ^RE, or S$"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={props.filter}
        onInput={(event) => props.onFilter(event.currentTarget.value)}
      />
      <p class="hint">{props.status}</p>
      <ul
        aria-label="Candidates"
        aria-busy={props.isBusy}
        onPointerLeave={() => onPoint(undefined)}
        onFocusOut={() => onPoint(undefined)}
      >
        {words.map((it, index) => (
          <li key={it.word} onPointerMove={() => onPoint(it)} onFocusIn={() => onPoint(it)}>
            <button
              type="button"
              class="choose"
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => props.onChoose(it)}
            >
              {it.word}
            </button>
            <button
              type="button"
              tabIndex={-1}
              title="Change its score"
              aria-label={`${it.word} scores ${it.score}: change`}
              onClick={() => props.onScore(it.word)}
            >
              {it.score}
            </button>
            <button
              type="button"
              class="ban"
              tabIndex={-1}
              aria-label={`Ban ${it.word}`}
              onClick={() => props.onBan(it.word)}
            >
              Ban
            </button>
          </li>
        ))}
        {props.onMore && (
          <li class="more" onPointerMove={() => onPoint(undefined)}>
            <button type="button" onClick={props.onMore}>
              Look for more
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}
