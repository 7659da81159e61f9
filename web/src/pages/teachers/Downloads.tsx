import type { VNode } from "preact";

import { type Drawing, type Printing, render, type Result, run } from "../../library";
import { download } from "../../ui/download";
import { NumberField, wholeNumber } from "../../ui/fields";
import { Messages } from "../../ui/Messages";
import { counted } from "../../ui/words";
import { type Signals, useAction } from "../../ui/work";
import { type Form, taskOf } from "./form";

interface Status {
  text: string;
  warnings?: string[];
  canStop?: boolean;
}

/** The sheet, its key and a class set. `made` is the puzzle on show, if there is one. */
export function Downloads(props: {
  form: Form;
  made?: Result;
  printing: Printing;
  onCopies: (copies: string) => void;
}): VNode {
  const { form, made, printing } = props;
  const action = useAction<Status>([made, printing]);
  const name = form.title.trim() || (form.kind === "wordsearch" ? "word search" : "criss-cross");

  async function savePdf(
    drawings: (Drawing | undefined)[],
    suffix: string,
    signal: AbortSignal,
  ): Promise<Status> {
    const all = drawings.filter((it) => it !== undefined);
    const { file, warnings } = await render("pdf", all, printing, signal);
    download(file, `${name} ${suffix}`, "pdf");
    return { text: "", warnings };
  }

  async function saveClassSet(signals: Signals, show: (status: Status) => void): Promise<Status> {
    const copies = wholeNumber("Copies", form.copies) ?? 1;
    let count = 0;
    const onResults = (results: Result[]): void => {
      count += results.filter((it) => it.drawings.puzzle).length;
      show({ text: `Made ${count} of ${counted(copies, "sheet")}…`, canStop: true });
    };
    onResults([]);
    const { results, ending, notes } = await run(
      { ...taskOf(form, { copies }), forms: { layouts: ["puzzle", "solution"] } },
      { ...signals, onResults },
    );
    const why = ending === "answered" ? [] : notes;
    if (count === 0) return { text: "No sheet was made.", warnings: why };
    show({ text: "Writing the PDF…" });
    const sheets = results.map((it) => it.drawings.puzzle);
    const keys = results.map((it) => it.drawings.solution);
    const { warnings = [] } = await savePdf([...sheets, ...keys], "class set", signals.signal);
    const text = `${counted(count, "sheet")}, with the keys at the end.`;
    return { text, warnings: [...why, ...warnings] };
  }

  function saveIpuz(): Promise<Status> {
    if (made?.bytes) download(new Blob([made.bytes]), name, "ipuz");
    return Promise.resolve({ text: "", warnings: made?.warnings });
  }

  const button = (label: string, work: Parameters<typeof action.start>[0], kind = ""): VNode => (
    <button type="button" class={kind} disabled={!made} onClick={() => action.start(work)}>
      {label}
    </button>
  );
  const { puzzle, solution } = made?.drawings ?? {};
  return (
    <div class="stack tight">
      <div class="row spread" role="group" aria-label="Download">
        <div class="row">
          {button("Download sheet", ({ signal }) => savePdf([puzzle], "", signal), "primary")}
          {button("Answer key", ({ signal }) => savePdf([solution], "key", signal))}
        </div>
        <div class="row inline-field">
          <NumberField label="Copies" value={form.copies} onChange={props.onCopies} />
          {button("Class set", saveClassSet)}
          {button(".ipuz", saveIpuz)}
        </div>
      </div>
      <div class="row status" role="status">
        {action.value?.text ?? (action.isBusy && "Preparing the file…")}
        {action.isBusy && action.value?.canStop && (
          <button type="button" class="small" onClick={action.stop}>
            Stop, and keep these
          </button>
        )}
      </div>
      <Messages error={action.error} warnings={action.value?.warnings} />
    </div>
  );
}
