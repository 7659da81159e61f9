// Remakes the README's picture from the built site: npm run screenshot

import { spawnSync } from "node:child_process";
import { join } from "node:path";

import { editorOf } from "./editor.js";
import { ROOT, visit } from "./harness.js";

const path = join(ROOT, "docs/editor.png");
const { page, close } = await visit("", { viewport: { width: 1200, height: 760 } });
const { cell, keys, press, tab } = editorOf(page);

await press("Use an example");
await press("Design grids");
await page.getByRole("button", { name: /Design 1/ }).click();
await tab("Details");
await page.getByLabel("Title").fill("Woodwork");
await tab("Clues");
await cell(0, 0).click();
await keys("Shift+ArrowDown", "Shift+ArrowDown", ...Array(14).fill("Shift+ArrowRight"), "=");
await cell(5, 5).click();
await page.locator(".candidates ul[aria-busy=false]").waitFor();
await page.screenshot({ path });
await close();

// With a palette, it is a third of the size.
const { status } = spawnSync("pngquant", ["--force", "--strip", "--output", path, "64", path]);
if (status !== 0) throw new Error("The picture is large until pngquant has been run on it.");
