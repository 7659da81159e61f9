import type { VNode } from "preact";

import { Messages } from "../ui/Messages";
import { counted } from "../ui/words";
import { draftTable } from "./drafts";
import { useTable } from "./table";
import { listTable, wordTable } from "./words";

/** Says what is not being saved, and why. */
export function StorageMessages(): VNode {
  const faults = [
    useTable(draftTable, (table) => table.fault),
    useTable(listTable, (table) => table.fault),
    useTable(wordTable, (table) => table.fault),
  ];
  const tables = [draftTable, listTable, wordTable];
  const unreadable = tables.reduce((sum, table) => sum + table.unreadable, 0);
  const warning =
    `${counted(unreadable, "saved item")} cannot be read: damaged, or from a newer version of ` +
    "Crossgrain. Nothing has been deleted.";
  const fault = faults.find(Boolean);
  const lost = faults[0] ? "your drafts" : "your word lists";
  const cause =
    fault === "full"
      ? "This browser’s storage is full. Delete a draft or a word list to make room"
      : "This browser is blocking storage. Allow site data for this page";
  return (
    <div class="storage" role="alert">
      {(fault ?? unreadable > 0) && (
        <div class="stack tight">
          <Messages
            error={
              fault &&
              `Changes to ${lost} are not being saved. ${cause}, or export your work before you leave.`
            }
            warnings={unreadable > 0 ? [warning] : []}
          />
          {fault && (
            <div class="row">
              <button
                type="button"
                class="small"
                onClick={() => tables.forEach((it) => it.change())}
              >
                Try saving again
              </button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
