import type { VNode } from "preact";

/** The library's messages about one text area, which it knows as the file `name`. */
export interface About {
  name: string;
  area: { current: HTMLTextAreaElement | null };
}

/** An error and any warnings, which a screen reader says as they come. */
export function Messages(props: { error?: string; warnings?: string[]; about?: About }): VNode {
  const { error, warnings = [], about } = props;
  return (
    <div class="messages" aria-live="polite">
      {error && <Message level="error" text={error} about={about} />}
      {warnings.map((text) => (
        <Message key={text} level="warning" text={text} about={about} />
      ))}
    </div>
  );
}

function Message(props: { level: "error" | "warning"; text: string; about?: About }): VNode {
  const { level, about } = props;
  const [, name, line, rest = ""] = /^([^:]+)(?::(\d+))?: (.*)$/s.exec(props.text) ?? [];
  const area = about?.name === name ? about?.area : undefined;
  // A sentence gets a capital, but a file's name keeps its case.
  const startsWithFile = !area && /\.\w+$/.test(name ?? "");
  return (
    <p class={`message ${level}`}>
      <span class="sign" role="img" aria-label={level === "error" ? "Error:" : "Warning:"}>
        {level === "error" ? "×" : "!"}
      </span>
      <span class={startsWithFile ? "notes" : "sentence"}>
        {area && line && (
          <>
            <button type="button" class="link" onClick={() => select(area.current, Number(line))}>
              Line {line}
            </button>
            {": "}
          </>
        )}
        {area ? rest : props.text}
      </span>
    </p>
  );
}

function select(area: HTMLTextAreaElement | null, line: number): void {
  if (!area) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, it) => length + it.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 2)) / lines.length;
}
