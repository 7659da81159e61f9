import type { VNode } from "preact";

import type { Command } from "./commands";

/** A click leaves the focus where it was, so that typing can go on. */
export function CommandButton(props: { command: Command; class?: string }): VNode {
  const { label, key, help, run } = props.command;
  return (
    <button
      type="button"
      class={`small ${props.class ?? ""}`}
      title={key ? `${help} ( ${key} )` : help}
      disabled={!run}
      onMouseDown={(event) => event.preventDefault()}
      onClick={run}
    >
      {label}
    </button>
  );
}
