/** Controls that take the user's files. */

import type { ComponentChildren, Ref, VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { readText, Source } from "../library";
import { Field } from "./fields";
import { Messages } from "./Messages";
import { useAction } from "./work";

export function FileButton(props: {
  children: ComponentChildren;
  accept?: string;
  isLarge?: boolean;
  onFile: (file: File) => void;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={props.isLarge ? undefined : "small"}
        onClick={() => input.current?.click()}
      >
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // The same file may then be chosen again.
          currentTarget.value = "";
          if (file) props.onFile(file);
        }}
      />
    </>
  );
}

/** Takes a file that is dropped anywhere on it. */
export function DropZone(props: {
  children: ComponentChildren;
  onFile: (file: File) => void;
}): VNode {
  const [isOver, setIsOver] = useState(false);
  return (
    <div
      class={isOver ? "stack drop-zone is-over" : "stack drop-zone"}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Of one zone within another, only the inner one takes the file.
        event.stopPropagation();
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        setIsOver(false);
        if (!file) return;
        event.stopPropagation();
        event.preventDefault();
        props.onFile(file);
      }}
    >
      {props.children}
    </div>
  );
}

/** Any number of files, each of which can be removed. */
export function FilesField(props: {
  label: string;
  hint?: string;
  accept?: string;
  value: Source[];
  onChange: (value: Source[]) => void;
}): VNode {
  const { value, onChange } = props;
  const adding = useAction([]);
  const add = (file: File): void =>
    adding.start(async () => onChange([...value, await Source.of(file)]));
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="row">
        {value.map((source) => (
          <button
            key={source}
            type="button"
            class="small"
            aria-label={`Remove ${source.name}`}
            onClick={() => onChange(value.filter((it) => it !== source))}
          >
            {source.name} ×
          </button>
        ))}
        <FileButton accept={props.accept} onFile={add}>
          Add a file…
        </FileButton>
      </div>
      {props.hint && <p class="hint">{props.hint}</p>}
      <Messages error={adding.error} />
    </fieldset>
  );
}

/** A larger file would make the page hang as it went into a text area. */
const MAX_TEXT_BYTES = 4 << 20;

/** Text to type, paste, open or drop. A bad file gives the library's message, and changes nothing. */
export function TextArea(props: {
  label: string;
  hint?: string;
  placeholder?: string;
  rows: number;
  /** Whether its columns must line up. */
  isGrid?: boolean;
  areaRef?: Ref<HTMLTextAreaElement>;
  value: string;
  onChange: (value: string) => void;
  /** More buttons. */
  children?: ComponentChildren;
}): VNode {
  const opening = useAction<{ text: string; warnings: string[] }>([]);
  const [openedOver, setOpenedOver] = useState<string>();
  const open = (file: File): void => {
    setOpenedOver(props.value);
    opening.start(async ({ signal }) => {
      if (file.size > MAX_TEXT_BYTES) {
        throw new Error(`${file.name}: it holds more than ${MAX_TEXT_BYTES >> 20} MiB`);
      }
      const read = await readText(await Source.of(file));
      signal.throwIfAborted();
      props.onChange(read.text);
      return read;
    });
  };
  return (
    <DropZone onFile={open}>
      <Field label={props.label} hint={props.hint}>
        {(ties) => (
          <textarea
            {...ties}
            ref={props.areaRef}
            class={props.isGrid ? "grid-text" : undefined}
            rows={props.rows}
            dir={props.isGrid ? "ltr" : "auto"}
            wrap={props.isGrid ? "off" : "soft"}
            autocapitalize="off"
            spellcheck={!props.isGrid}
            placeholder={props.placeholder}
            value={props.value}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <FileButton onFile={open}>Open a file…</FileButton>
        {props.children}
      </div>
      <Messages
        error={openedOver === props.value ? opening.error : undefined}
        warnings={opening.value?.text === props.value ? opening.value.warnings : []}
      />
    </DropZone>
  );
}
