import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

/** A card that shows one of several panels. The children are the chosen one. */
export function Tabs<T extends string>(props: {
  label: string;
  class: string;
  tabs: readonly (readonly [T, ComponentChildren])[];
  value: T;
  onChange: (value: T) => void;
  children: ComponentChildren;
}): VNode {
  const { tabs, value, onChange } = props;
  const id = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && tabs.at((tabs.findIndex(([name]) => name === value) + step) % tabs.length);
    if (!next) return;
    onChange(next[0]);
    document.getElementById(`${id}-${next[0]}`)?.focus();
  };
  return (
    <section class={`card tabs ${props.class}`} aria-label={props.label}>
      <div role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        {tabs.map(([name, label]) => (
          <button
            key={name}
            id={`${id}-${name}`}
            type="button"
            role="tab"
            aria-selected={name === value}
            aria-controls={id}
            tabIndex={name === value ? 0 : -1}
            // A click leaves the focus where it was, so that typing can go on.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChange(name)}
          >
            {label}
          </button>
        ))}
      </div>
      <div key={value} id={id} class="stack" role="tabpanel" aria-labelledby={`${id}-${value}`}>
        {props.children}
      </div>
    </section>
  );
}
