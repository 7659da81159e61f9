/** Labelled controls. Each takes a `value` and an `onChange`, and may have a `hint` beneath it. */

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

/** Each value, with its label. */
export type Options<T extends string> = readonly (readonly [T, string])[];

/** Gives its control the attributes that tie it to the label and the hint. */
export function Field(props: {
  label: string;
  hint?: string;
  children: (ties: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, "aria-describedby": props.hint && `${id}-hint` })}
      <Hint id={`${id}-hint`} text={props.hint} />
    </div>
  );
}

function Hint({ id, text }: { id: string; text?: string }): VNode | null {
  if (!text) return null;
  return (
    <p class="hint" id={id}>
      {text}
    </p>
  );
}

export function TextField(props: Props<string> & { placeholder?: string }): VNode {
  return (
    <Field {...props}>
      {(ties) => (
        <input
          {...ties}
          type="text"
          dir="auto"
          autocomplete="off"
          placeholder={props.placeholder}
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Its value is as typed, so that it can be blank. `wholeNumber` reads that. */
export function NumberField(
  props: Props<string> & { placeholder?: string; min?: number; max?: number },
): VNode {
  return (
    <Field {...props}>
      {(ties) => (
        <input
          {...ties}
          type="number"
          inputMode="numeric"
          min={props.min ?? 1}
          max={props.max}
          placeholder={props.placeholder}
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** A number field's value, or `undefined` if it is blank. */
export function wholeNumber(label: string, typed: string): number | undefined {
  if (typed === "") return undefined;
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  throw new Error(`“${label}” needs a whole number of up to nine digits, not ${typed}.`);
}

export function Select<T extends string>(props: Props<T> & { options: Options<T> }): VNode {
  return (
    <Field {...props}>
      {(ties) => (
        <select
          {...ties}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as T)}
        >
          {props.options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, hint, value, onChange }: Props<boolean>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="checkbox">
        <input
          type="checkbox"
          aria-describedby={hint && id}
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      <Hint id={id} text={hint} />
    </div>
  );
}

/** One of a few, all in view. */
export function Choice<T extends string>(
  props: Props<T> & { options: Options<T>; hidesLabel?: boolean },
): VNode {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={props.hint && id}>
      <legend class={props.hidesLabel ? "unseen" : undefined}>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      <Hint id={id} text={props.hint} />
    </fieldset>
  );
}

/** Fields that most people can leave closed. */
export function More({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <details>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
