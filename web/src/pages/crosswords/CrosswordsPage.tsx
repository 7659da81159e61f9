import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { prepareEditor } from "../../library";
import { draftTable, saveDraft, useDrafts } from "../../storage/drafts";
import { StorageMessages } from "../../storage/StorageMessages";
import { listTable, wordTable } from "../../storage/words";
import { DropZone } from "../../ui/files";
import { Messages } from "../../ui/Messages";
import { link } from "../../ui/route";
import { useIsLasting, useLive } from "../../ui/work";
import { Editor } from "./editor/Editor";
import { useOpening } from "./start/opening";
import { Start } from "./start/Start";

/** The ways to start and the drafts, or at `#/crosswords/ID` the editor. */
export function CrosswordsPage({ path: [id] }: { path: string[] }): VNode {
  const [attempt, setAttempt] = useState(0);
  const loading = useLive(
    () => Promise.all([prepareEditor(), draftTable.loaded, listTable.loaded, wordTable.loaded]),
    [attempt],
  );
  const isSlow = useIsLasting(loading.isBusy, 300);
  const [open, openingMessages] = useOpening(id);
  return (
    <DropZone onFile={open}>
      <StorageMessages />
      {openingMessages}
      {loading.error && (
        <div class="row">
          <Messages error={loading.error} />
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
        </div>
      )}
      {id && isSlow && <p role="status">Loading…</p>}
      {id ? loading.value && <OpenDraft key={id} id={id} /> : <Start onFile={open} />}
    </DropZone>
  );
}

/** The id that a draft last took here, when another tab kept the old one. */
let splitCopy: string | undefined;

/** Follows one draft through its revisions, whichever tab makes them. */
function OpenDraft({ id }: { id: string }): VNode {
  const drafts = useDrafts();
  const revision = useRef<string>(null);
  const draft =
    drafts.find((it) => it.revision === revision.current) ?? drafts.find((it) => it.id === id);
  revision.current = draft?.revision ?? null;
  useLayoutEffect(() => {
    if (!draft || draft.id === id) return;
    splitCopy = draft.id;
    location.replace(link("crosswords", draft.id));
  }, [draft?.id]);

  if (!draft) {
    return (
      <p>
        This browser has no such draft. <a href={link("crosswords")}>See your drafts</a>
      </p>
    );
  }
  const split = "Another tab changed this draft at the same moment, so each now has its own copy.";
  return (
    <>
      <Messages warnings={splitCopy === id ? [split] : []} />
      <Editor draft={draft} save={(puzzle) => (revision.current = saveDraft(draft, puzzle))} />
    </>
  );
}
