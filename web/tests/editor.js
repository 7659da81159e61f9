// The crossword editor, as its user sees it and works it.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

import { download, drop } from "./harness.js";

/** Waits until `read` gives the value, or a text that matches it. */
export async function until(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const end = Date.now() + 60_000; ; await setTimeout(40)) {
    const value = await read();
    try {
      return check(value, expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function editorOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const cell = (row, column) => page.getByRole("row").nth(row).getByRole("gridcell").nth(column);
  const status = page.getByRole("region", { name: "The fill" }).getByRole("status");

  /** The rows. Suggested letters are small, if they are wanted. */
  const read = (showsFill) =>
    page.locator("[role=row]").evaluateAll((rows, showsFill) => {
      const ghost = Array.from(
        document.querySelectorAll(".board .ghost:not(.stale) span"),
        (it) => it.textContent,
      );
      const mark = ({ ariaLabel }) => {
        const [[content], suggested] = [ariaLabel.split(", "), ghost.shift()];
        if (showsFill && suggested) return suggested.toLowerCase();
        return (
          { block: "#", empty: "." }[content] ?? (content.length > 1 ? `{${content}}` : content)
        );
      };
      return rows.map((row) => Array.from(row.children, mark).join("")).join("\n");
    }, showsFill);

  return {
    button,
    cell,
    status,
    typed: () => read(false),
    shown: () => read(true),
    press: (name) => button(name).click(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    says: (pattern) => until(() => status.textContent(), pattern),
    /** The indexes of the cells that match a selector. */
    cells: (selector) =>
      page
        .getByRole("gridcell")
        .evaluateAll(
          (all, it) => all.flatMap((cell, at) => (cell.matches(it) ? at : [])),
          selector,
        ),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Drops a file on the page, and waits for its draft. */
    async open(name, content) {
      const before = page.url();
      await drop(page.locator("main h1"), name, content);
      await page.waitForURL((url) => url.href !== before);
      await page.waitForFunction(() => document.querySelector("button[title^=Undo]")?.disabled);
      await page.getByLabel("Type in the grid").focus();
    },
    async exported(extension) {
      await button("Export…").click();
      const file = await download(page, new RegExp(`^\\${extension}`));
      await button("Close").click();
      return file;
    },
  };
}
