/** Controls for whatever settings a plugin declares. */

import type { VNode } from "preact";

import { type Setting, type Settings, Source } from "../../library";
import { Checkbox, NumberField, TextField, wholeNumber } from "../../ui/fields";
import { FilesField, TextArea } from "../../ui/files";
import { labelOf } from "../../ui/words";

/** What is in each control, by its setting's name. */
export type Entries = Record<string, string | boolean | Source[]>;

const namesFiles = ({ meaning }: Setting): boolean => meaning === "file" || meaning === "word_list";

/** The settings that the user has given. Throws if a number is not one. */
export function settingsOf(declared: Setting[], entries: Entries): Settings {
  const read = (setting: Setting): Settings[string] => {
    const entry = entries[setting.name];
    if (typeof entry !== "string") return entry;
    if (entry.trim() === "") return undefined;
    if (setting.value_type === "number") return wholeNumber(labelOf(setting.name), entry);
    if (namesFiles(setting)) return new Source(setting.name, entry);
    return setting.value_type === "texts" ? [entry] : entry;
  };
  return Object.fromEntries(declared.map((setting) => [setting.name, read(setting)]));
}

export function SettingFields(props: {
  declared: Setting[];
  entries: Entries;
  onChange: (changes: Entries) => void;
}): VNode {
  return (
    <>
      {props.declared.map((setting) => (
        <SettingField
          key={setting.name}
          setting={setting}
          entry={props.entries[setting.name]}
          onChange={(entry) => props.onChange({ [setting.name]: entry })}
        />
      ))}
    </>
  );
}

function SettingField(props: {
  setting: Setting;
  entry?: Entries[string];
  onChange: (entry: Entries[string]) => void;
}): VNode {
  const { setting, entry, onChange } = props;
  const common = { label: labelOf(setting.name), hint: hintOf(setting), onChange };
  const value = typeof entry === "string" ? entry : "";
  if (setting.value_type === "flag") return <Checkbox {...common} value={entry === true} />;
  if (setting.value_type === "number") {
    return <NumberField {...common} min={0} max={setting.most} value={value} />;
  }
  if (!namesFiles(setting)) return <TextField {...common} value={value} />;
  if (setting.value_type === "text") return <TextArea {...common} rows={6} isGrid value={value} />;
  return <FilesField {...common} value={Array.isArray(entry) ? entry : []} />;
}

/** The help, less the habits of a command line. */
function hintOf({ help }: Setting): string {
  return `${help.replace("; repeatable", "").replace(/ \[default: (.*)\]$/, ". By default: $1")}.`;
}
