import type { Ref, VNode } from "preact";

import type { Editing } from "../model/editing";
import type { Commands } from "./commands";
import { erase, handleKey, type } from "./typing";

/** A phone's keyboard tells of a backspace only by deleting something. */
const PADDING = "\u200b";

/**
 * An unseen text box over the cursor, which has the focus while the grid does. It makes
 * accents, pasting and a phone's keyboard work.
 */
export function Keyboard(props: {
  editing: Editing;
  commands: Commands;
  place: [row: number, column: number];
  inputRef: Ref<HTMLInputElement>;
}): VNode {
  const { editing, commands, place } = props;
  const enter = (text: string): void => {
    const command = Object.values(commands).find(({ key }) => text.length === 1 && key === text);
    if (command) command.run?.();
    else type(editing, text);
  };
  const take = (input: HTMLInputElement): void => {
    const { value } = input;
    input.value = PADDING;
    if (value === "") erase(editing, true);
    else enter(value.replaceAll(PADDING, ""));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const { region, cursor, move } = editing;
    if (event.isComposing) return;
    // A plain character would come as text too, but some milliseconds later.
    if (key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey) enter(key);
    else if (key === "Escape" && region) move({ ...cursor, anchor: undefined });
    else if (key === "Escape" || key === "Insert") commands.rebus.run?.();
    else if (key === "Enter") commands[shiftKey ? "clue" : "words"].run?.();
    else if (!handleKey(editing, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <input
      ref={props.inputRef}
      class="keyboard"
      style={{ "--row": place[0], "--column": place[1] }}
      aria-label="Type in the grid"
      aria-description="Enter goes to the candidates. A question mark lists the shortcuts."
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck={false}
      onFocus={(event) => (event.currentTarget.value = PADDING)}
      onKeyDown={onKeyDown}
      onInput={(event) => event.isComposing || take(event.currentTarget)}
      onCompositionEnd={(event) => take(event.currentTarget)}
    />
  );
}
