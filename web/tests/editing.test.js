// A constructor at the keyboard and the mouse.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { editorOf, until } from "./editor.js";
import { command, visit } from "./harness.js";

const { page, close } = await visit("", { viewport: { width: 1280, height: 800 } });
after(close);

const { button, cell, cells, exported, keys, open, press, tab, typed } = editorOf(page);
const type = (text) => page.keyboard.type(text);
const cursor = async () => (await cells(".cursor"))[0];
const clue = (entry) => page.getByLabel(`Clue for ${entry}`, { exact: true });
const info = async () =>
  JSON.parse(command(["crossword", "info", (await exported(".ipuz")).path, "--json"]));

test("a blank grid has any size, within the limit", async () => {
  await page.getByLabel("Columns").fill("101");
  await press("Start");
  await page.getByText("A side has from 1 to 100 cells.").waitFor();
  await page.getByLabel("Columns").fill("5");
  await page.getByLabel("Rows").fill("4");
  await press("Start");
  await until(typed, ".....\n.....\n.....\n.....");
});

test("a row is typed straight through, and a block gets its partner", async () => {
  await type(".chat");
  assert.equal(await typed(), "#CHAT\n.....\n.....\n....#");
  assert.deepEqual(await cells("[data-number]"), [1, 2, 3, 4, 5, 10, 15]);
});

test("arrows turn and then move, and Tab goes through the entries and out", async () => {
  await keys("ArrowDown");
  assert.deepEqual([await cursor(), await cells(".entry")], [4, [9, 14]]);
  await keys("ArrowDown", "Space", "Home");
  assert.equal(await cursor(), 5);
  await keys("Tab", "Tab", "Tab");
  assert.deepEqual([await cursor(), await cells(".entry")], [1, [6, 11, 16]]);
  await keys("Shift+Tab");
  assert.equal(await cursor(), 15);
  await keys(...Array(6).fill("Tab"));
  assert.equal(await page.locator(".keyboard:focus").count(), 0);
  await keys("Escape");
  assert.equal(await page.locator(".keyboard:focus").count(), 1);
});

test("Backspace goes back over letters, and a pasted phrase fills an entry", async () => {
  await cell(1, 0).click();
  await type("ñx");
  await keys("Backspace");
  assert.match(await typed(), /^#CHAT\nÑ\.{4}\n/);
  await keys("Home");
  await page.keyboard.insertText("to-do's, and more");
  assert.match(await typed(), /^#CHAT\nTODOS\n/);
  await page.getByText("Only 5 of those 12 letters fit.").waitFor();
});

test("a locked entry outlasts typing, clearing and blocks", async () => {
  await cell(0, 1).click();
  await type("!x");
  await page.getByText("That letter is locked").waitFor();
  await cell(3, 3).click({ button: "right" });
  await page.getByText("would cover a locked letter").waitFor();
  await keys("Control+a", "Delete", "Escape");
  assert.equal(await typed(), "#CHAT\n.....\n.....\n....#");
});

test("a rebus, bars and a region's circles reach the file", async () => {
  await cell(2, 0).click();
  await keys("Escape");
  await type("heart\n");
  await type("|");
  await cell(1, 3).hover();
  await page.mouse.down();
  await cell(2, 4).hover();
  await page.mouse.up();
  await press("Circle");
  assert.deepEqual(await cells(".bar_right"), [7, 11]);
  const { grid, circles, slots } = await info();
  assert.deepEqual(grid, ["#CHAT", ".....", "{HEART}....", "....#"]);
  assert.equal(circles.join(" "), "1,3 1,4 2,3 2,4");
  const across = slots.filter((it) => it.slot.endsWith("A"));
  assert.equal(across.map((it) => it.length).join(), "4,3,2,2,3,4");
});

test("everything can be undone, and done again", async () => {
  const last = await typed();
  await page.getByLabel("Type in the grid").focus();
  while (await button("Undo").isEnabled()) await keys("Control+z");
  assert.equal(await typed(), ".....\n.....\n.....\n.....");
  while (await button("Redo").isEnabled()) await keys("Control+Shift+z");
  assert.deepEqual([await typed(), await cells(".circle")], [last, [8, 9, 13, 14]]);
});

test("the symmetry can be changed, to those that the size allows", async () => {
  await tab("Details");
  const symmetry = page.getByLabel("Symmetry");
  assert.doesNotMatch(await symmetry.textContent(), /Diagonal/);
  await symmetry.selectOption("left-right");
  await cell(1, 1).click({ button: "right" });
  assert.match(await typed(), /\n\.#\.#\.\n/);
});

test("a clue keeps to its answer, and one for an old answer is offered again", async () => {
  await open("ring.txt", "CAT\nO#E\nWIN");
  await keys("Shift+Enter");
  await type("Pet\nPrevail");
  await keys("Escape");
  assert.equal(await cursor(), 6);
  await cell(0, 1).click();
  await type("u");
  assert.equal(await clue("1 Across").inputValue(), "");
  assert.deepEqual((await info()).unclued, ["1A", "1D", "2D"]);
  await page.getByText("For CAT you wrote “Pet”").waitFor();
  await cell(0, 1).click();
  await type("a");
  const clues = (await info()).slots.map((it) => it.clue);
  assert.deepEqual(clues, ["Pet", null, null, "Prevail"]);
});

test("counts and objections are live, and lead to their cells", async () => {
  await open("odd.txt", "EAT#ZQ\n######\nATE#..");
  await tab(/Review/);
  await page.getByRole("button", { name: /ZQ \(2A\) is in no list/ }).click();
  assert.deepEqual(await cells(".marked"), [4, 5]);
  await page.getByRole("button", { name: /EAT.*ATE/ }).click();
  assert.deepEqual(await cells(".marked"), [0, 1, 2, 12, 13, 14]);
  await page.getByRole("button", { name: "the grid is in 4 pieces" }).click();
  assert.deepEqual(await cells(".marked"), [0, 4, 12, 16]);
  const counts = () => page.getByRole("region", { name: "Counts" }).textContent();
  assert.match(await counts(), /Blocks8Empty cells2/);
  await cell(2, 4).click();
  await type("a");
  await until(counts, /Empty cells1/);
});

test("a key shows the shortcuts", async () => {
  await type("?");
  assert.match(await page.getByRole("dialog").textContent(), /Add or remove a block/);
  await keys("Escape");
  await until(() => page.locator(".keyboard:focus").count(), 1);
});
