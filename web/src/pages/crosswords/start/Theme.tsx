import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { useWords } from "../../../storage/words";
import { Checkbox, More, NumberField, Select, TextField, wholeNumber } from "../../../ui/fields";
import { TextArea } from "../../../ui/files";
import { Messages } from "../../../ui/Messages";
import { useRemembered } from "../../../ui/remembered";
import { counted } from "../../../ui/words";
import { useAction } from "../../../ui/work";
import { foundFor, questionOf } from "../model/question";
import { meanScore } from "../model/scores";
import { SYMMETRIES } from "../model/symmetries";
import { type Design, type Designs, findDesigns, NO_DESIGNS, THEME } from "./designs";
import { begin, latestFloor } from "./opening";
import { Thumbnail } from "./Thumbnail";

const EXAMPLE =
  "tie the knot; Get married\nagainst the grain; Contrary to custom\nout on a limb; In a risky position";

const DEFAULTS = {
  theme: "",
  size: "15x15",
  style: "american",
  symmetry: "",
  maxWords: "",
  floor: "",
  mayRunDown: false,
};

/** The form for a theme, and the designs that are found for it. */
export function useTheme(): [form: VNode, designs: VNode] {
  const [form, change] = useRemembered("theme", DEFAULTS);
  const words = useWords();
  const search = useAction<Designs>([form, words]);
  const [area, gallery] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLElement>(null)];
  const { designs, warnings, failure } = search.value ?? NO_DESIGNS;
  const isBlank = form.theme.trim() === "";

  const find = (earlier: Designs): void =>
    search.start(async (signals, show) => {
      const settings = {
        words: [words.list],
        min_score: wholeNumber("Floor", form.floor) ?? latestFloor(),
        size: form.size.trim() || undefined,
        style: form.style,
        symmetry: form.symmetry || undefined,
        max_words: wholeNumber("Max words", form.maxWords),
        down: form.mayRunDown,
      };
      return findDesigns(form.theme, settings, earlier, signals, show);
    });
  const choose = ({ puzzle, fill }: Design): void => {
    begin(puzzle, foundFor(questionOf(puzzle, words), fill));
  };
  useEffect(() => {
    if (search.isBusy) gallery.current?.scrollIntoView({ block: "nearest" });
  }, [search.isBusy, designs.length > 0]);

  const field = (
    name: Exclude<keyof typeof DEFAULTS, "mayRunDown">,
  ): { value: string; onChange: (value: string) => void } => ({
    value: form[name],
    onChange: (value) => change({ [name]: value }),
  });
  const themeForm = (
    <section class="card stack theme" aria-label="From a theme">
      <h2>From a theme</h2>
      <TextArea
        label="Theme entries"
        hint="One on each line, with any clue after a semicolon. A rebus goes in braces: he{art}beat."
        rows={4}
        areaRef={area}
        {...field("theme")}
      >
        {isBlank && (
          <button type="button" class="small" onClick={() => change({ theme: EXAMPLE })}>
            Use an example
          </button>
        )}
      </TextArea>
      <More label="Size and style">
        <div class="columns">
          <TextField label="Size" placeholder="15x15" {...field("size")} />
          <Select
            label="Style"
            options={[
              ["american", "American"],
              ["british", "British lattice"],
            ]}
            {...field("style")}
          />
          <Select
            label="Symmetry"
            options={[["", "To suit"], ...SYMMETRIES]}
            {...field("symmetry")}
          />
          <NumberField label="Max words" placeholder="Usual" {...field("maxWords")} />
          <NumberField label="Floor" placeholder={String(latestFloor())} {...field("floor")} />
        </div>
        <Checkbox
          label="Theme entries may run down"
          value={form.mayRunDown}
          onChange={(mayRunDown) => change({ mayRunDown })}
        />
      </More>
      <Messages error={search.error ?? failure} warnings={warnings} about={{ name: THEME, area }} />
      <div class="row">
        <button type="button" class="primary" onClick={() => find(NO_DESIGNS)}>
          {isBlank ? "Design grids with no theme" : "Design grids"}
        </button>
      </div>
    </section>
  );

  const isShown = search.isBusy || designs.length > 0;
  return [
    themeForm,
    <section ref={gallery} class="stack" aria-label="Designs" hidden={!isShown}>
      <div class="row">
        <h2>Choose a grid</h2>
        <p class="hint" role="status">
          {counted(designs.length, "design")}
          {search.isBusy ? " so far. Looking for more…" : ", each with a fill."}
        </p>
        <button
          type="button"
          class="small"
          onClick={search.isBusy ? search.stop : () => find(search.value ?? NO_DESIGNS)}
        >
          {search.isBusy ? "Stop" : "Find more"}
        </button>
      </div>
      <div class="gallery designs">
        {designs.map((design, index) => (
          <button key={design} type="button" class="card" onClick={() => choose(design)}>
            <Thumbnail puzzle={design.puzzle} ghost={design.fill.letters} />
            <strong>Design {index + 1}</strong>
            <span class="hint">
              {counted(design.counts.words, "word")}, {counted(design.counts.blocks, "block")},{" "}
              {counted(design.counts.threes, "three")}. Mean score {meanScore(design.fill)}
            </span>
          </button>
        ))}
      </div>
    </section>,
  ];
}
