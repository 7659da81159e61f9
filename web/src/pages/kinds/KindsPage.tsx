import type { VNode } from "preact";

import { type Kind, kinds } from "../../library";
import { Messages } from "../../ui/Messages";
import { usePrinting } from "../../ui/printing";
import { link } from "../../ui/route";
import { useLive } from "../../ui/work";
import { Make } from "./Make";
import { Solve } from "./Solve";
import { titleOf } from "./titles";

/** Any kind in the registry, at `#/puzzles/KIND/make` or `#/puzzles/KIND/solve`. */
export function KindsPage({ path: [name, tab] }: { path: string[] }): VNode {
  const registry = useLive(kinds, []);
  const printing = usePrinting();
  // Those that make puzzles from nothing come first.
  const all = [...(registry.value ?? [])];
  all.sort((a, b) => Number(hasLevels(b)) - Number(hasLevels(a)));
  const kind = all.find((it) => it.name === name) ?? all[0];
  if (!kind)
    return registry.error ? <Messages error={registry.error} /> : <p class="hint">Loading…</p>;

  const making = kind.operations.find((it) => it.name === "make");
  const isMaking = making?.maker && tab !== "solve";
  const here = (isHere: unknown): "page" | undefined => (isHere ? "page" : undefined);
  return (
    <>
      <nav class="chips" aria-label="Kinds of puzzle">
        {all.map((it) => (
          <a
            key={it.name}
            href={link("puzzles", it.name, isMaking ? "make" : "solve")}
            aria-current={here(it === kind)}
          >
            {titleOf(it)}
          </a>
        ))}
      </nav>
      <div class="heading row spread">
        <div>
          <h1>{titleOf(kind)}</h1>
          <p>{isMaking ? making.summary : kind.summary}.</p>
        </div>
        {making && (
          <nav class="segments" aria-label="What to do">
            <a href={link("puzzles", kind.name, "make")} aria-current={here(isMaking)}>
              Make puzzles
            </a>
            <a href={link("puzzles", kind.name, "solve")} aria-current={here(!isMaking)}>
              Solve one
            </a>
          </nav>
        )}
      </div>
      {making?.maker && (
        // It stays behind the other tab, so that a book is not lost by trying one of its puzzles.
        <Make
          key={kind.name}
          kind={kind}
          operation={making}
          maker={making.maker}
          isShown={!!isMaking}
          printing={printing}
        />
      )}
      {!isMaking && <Solve key={`solve ${kind.name}`} kind={kind} printing={printing} />}
    </>
  );
}

function hasLevels(kind: Kind): boolean {
  return kind.operations.some((it) => it.features.includes("levels"));
}
