/** The paper, ink and fonts, which are the same on every page. */

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Printing, Source } from "../library";
import { Checkbox, type Options, Select } from "./fields";
import { FilesField } from "./files";
import { useRemembered } from "./remembered";

const PAPERS: Options<string> = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["6x9", "6 × 9 inches"],
  ["8x10", "8 × 10 inches"],
];

const USUAL_PAPER = /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";

/** The user's choices, and the fields that set them. */
export type PrintingForm = [Printing, VNode];

export function usePrinting(): PrintingForm {
  const [{ paper, isGrey }, change] = useRemembered<{ paper: string; isGrey: boolean }>(
    "printing",
    { paper: USUAL_PAPER, isGrey: false },
  );
  const [fonts, setFonts] = useState<Source[]>([]);
  const fields = (
    <>
      <Select
        label="Paper"
        options={PAPERS}
        value={paper}
        onChange={(paper) => change({ paper })}
      />
      <Checkbox label="Black ink only" value={isGrey} onChange={(isGrey) => change({ isGrey })} />
      <FilesField
        label="Font"
        hint="A .ttf or .otf file, for a script that the built-in font lacks, such as Chinese."
        accept=".ttf,.otf,.ttc"
        value={fonts}
        onChange={setFonts}
      />
    </>
  );
  const printing = useMemo(
    () => ({ paper, black_and_white: isGrey, fonts }),
    [paper, isGrey, fonts],
  );
  return [printing, fields];
}
