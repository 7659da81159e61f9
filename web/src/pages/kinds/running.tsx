/** A run that the user starts, watches and may stop. */

import type { VNode } from "preact";

import { type Outcome, type Result, run, type Task } from "../../library";
import type { Signals } from "../../ui/work";

/** What a run has given so far. */
export type Progress = Partial<Outcome> & { results: Result[] };

export function follow(
  task: Task,
  signals: Signals,
  show: (progress: Progress) => void,
): Promise<Outcome> {
  let results: Result[] = [];
  const onResults = (found: Result[]): void => {
    results = results.concat(found);
    show({ results });
  };
  return run(task, { ...signals, onResults });
}

export function StopButton({ action }: { action: { isBusy: boolean; stop: () => void } }): VNode {
  return (
    <button type="button" disabled={!action.isBusy} onClick={action.stop}>
      Stop
    </button>
  );
}

/** On a narrow screen the results are below the form, where nobody would see them come. */
export function reveal(stage: HTMLElement | null): void {
  if (stage && stage.getBoundingClientRect().top > innerHeight / 2) stage.scrollIntoView();
}
