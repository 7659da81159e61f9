/** Saving puzzles that were made: one with its key, or several as a book. */

import type { VNode } from "preact";

import { type Kind, type Printing, render, type Result } from "../../library";
import { download } from "../../ui/download";
import { Checkbox, NumberField, TextField, wholeNumber } from "../../ui/fields";
import { Messages } from "../../ui/Messages";
import { useAction } from "../../ui/work";
import { textOf } from "./Results";
import { titleOf } from "./titles";

export interface Book {
  title: string;
  perPage: string;
  keysPerPage: string;
  gutter: string;
  omitsPageNumbers: boolean;
  isLargePrint: boolean;
}

export const NO_BOOK: Book = {
  title: "",
  perPage: "",
  keysPerPage: "",
  gutter: "",
  omitsPageNumbers: false,
  isLargePrint: false,
};

export function BookFields(props: { book: Book; onChange: (book: Book) => void }): VNode {
  const { book, onChange } = props;
  return (
    <>
      <p class="hint">Several puzzles are bound with the rules first and the keys last.</p>
      <TextField
        label="Book title"
        value={book.title}
        onChange={(title) => onChange({ ...book, title })}
      />
      <NumberField
        label="Per page"
        placeholder="1"
        value={book.perPage}
        onChange={(perPage) => onChange({ ...book, perPage })}
      />
      <NumberField
        label="Keys per page"
        placeholder="As many as suit"
        value={book.keysPerPage}
        onChange={(keysPerPage) => onChange({ ...book, keysPerPage })}
      />
      <TextField
        label="Gutter"
        hint="More margin at the spine, such as 0.375in or 10mm. By default: 0.25in."
        value={book.gutter}
        onChange={(gutter) => onChange({ ...book, gutter })}
      />
      <Checkbox
        label="No page numbers"
        value={book.omitsPageNumbers}
        onChange={(omitsPageNumbers) => onChange({ ...book, omitsPageNumbers })}
      />
      <Checkbox
        label="Large print"
        value={book.isLargePrint}
        onChange={(isLargePrint) => onChange({ ...book, isLargePrint })}
      />
    </>
  );
}

export function MadeFiles(props: {
  kind: Kind;
  made: Result[];
  book: Book;
  printing: Printing;
}): VNode {
  const { made, book, printing } = props;
  const saving = useAction<string[]>([made[0], book, printing]);
  const isBook = made.length > 1 || Object.values(book).some(Boolean);
  const name = book.title.trim() || titleOf(props.kind);

  const savePdf = (): void =>
    saving.start(async ({ signal }) => {
      const binding = {
        title: book.title,
        per_page: wholeNumber("Per page", book.perPage),
        keys_per_page: wholeNumber("Keys per page", book.keysPerPage),
        gutter: book.gutter.trim() || undefined,
        no_page_numbers: book.omitsPageNumbers,
        large_print: book.isLargePrint,
      };
      const drawings = made.flatMap((it) => it.drawings.both ?? []);
      const how = isBook ? { ...printing, book: binding } : printing;
      const { file, warnings } = await render("pdf", drawings, how, signal);
      download(file, name, "pdf");
      return warnings;
    });
  return (
    <div class="stack tight">
      <div class="row" role="group" aria-label="Download">
        <button type="button" class="primary" disabled={!made.length} onClick={savePdf}>
          {isBook ? "Download book" : "Download PDF"}
        </button>
        <button
          type="button"
          disabled={!made.length}
          onClick={() => download(new Blob([textOf(made)]), name, "txt")}
        >
          Download text
        </button>
        <span class="hint" role="status">
          {saving.isBusy && "Writing the PDF…"}
        </span>
      </div>
      <Messages error={saving.error} warnings={saving.value} />
    </div>
  );
}
