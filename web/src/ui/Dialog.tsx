import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

/** A modal box, open for as long as it is rendered. The focus then goes back where it was. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const [ref, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      // Chromium gives a text box the focus back but not its caret, so typing would do nothing.
      if (opener instanceof HTMLElement) {
        opener.blur();
        opener.focus();
      }
    };
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onClose={props.onClose}
      onPointerDown={(event) => event.target === ref.current && props.onClose()}
    >
      <div class="stack">
        <h2 id={id}>{props.title}</h2>
        {props.children}
        <button type="button" class="small quiet close" aria-label="Close" onClick={props.onClose}>
          ×
        </button>
      </div>
    </dialog>
  );
}
