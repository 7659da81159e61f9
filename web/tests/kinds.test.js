// What a maker of logic puzzles does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { command, download, pdfPages, puzzleFile, upload, visit } from "./harness.js";

const { page, close } = await visit("#/puzzles");
after(close);

const press = (name) => page.getByRole("button", { name, exact: true }).click();
const follow = (name) => page.getByRole("link", { name, exact: true }).click();
const puzzle = page.getByRole("textbox", { name: "Puzzle", exact: true });
const downloaded = async () => readFileSync((await download(page, "Download text")).path, "utf8");

test("a book has the levels that were chosen, and the command agrees", async () => {
  await page.getByRole("img", { name: "The puzzle" }).waitFor();
  await page.getByLabel("Easy").check();
  await page.getByLabel("Copies").fill("2");
  await press("Make");
  await page.getByText("4 different puzzles.").waitFor();
  const grades = command(["sudoku", "grade", "-"], await downloaded());
  assert.deepEqual(grades.match(/[a-z]+/g), ["easy", "easy", "medium", "medium"]);

  await page.getByText("Book", { exact: true }).click();
  await page.getByLabel("Book title").fill("Rainy days");
  await page.getByLabel("Per page", { exact: true }).fill("2");
  const book = await download(page, "Download book");
  const pages = pdfPages(book.path);
  assert.deepEqual([book.name, pages.length], ["rainy-days.pdf", 4]);
  assert.match(pages[0], /Rainy days/);
  assert.match(pages[2], /Sudoku 3[^]*Sudoku 4/);

  await page.getByLabel("Keys per page").fill("1");
  await page.getByLabel("No page numbers").check();
  const bare = pdfPages((await download(page, "Download book")).path);
  assert.equal(bare.length, 7);
  assert.match(pages[1], /Answer p\. 4/);
  assert.doesNotMatch(bare[1], /Answer/);
  await page.getByLabel("Gutter").fill("wide");
  await press("Download book");
  await page.getByText(/'wide'/).waitFor();
});

test("a puzzle that was made can be graded, hinted at and solved", async () => {
  await press("Next puzzle");
  const made = await page.locator("pre").textContent();
  await follow("Try this one");
  await press("Grade");
  assert.equal(await downloaded(), command(["sudoku", "grade", "-"], made));
  await press("Hint");
  await page.getByRole("img", { name: "The result" }).waitFor();
  assert.equal(await downloaded(), command(["sudoku", "hint", "-"], made));
  await press("Solve");
  assert.equal(await downloaded(), command(["sudoku", "solve", "-"], made));
});

test("a mistake in one's progress is pointed out", async () => {
  await puzzle.fill("1..4\n.41.\n.14.\n42.1\n");
  assert.equal(await page.getByRole("button", { name: "Download text" }).count(), 0);
  await page.getByText("For “Hint”").click();
  await page.getByLabel("Progress").fill("11.4\n.41.\n.14.\n42.1\n");

  await press("Hint");
  assert.match(await downloaded(), /mistake that row 1, column 2/);
});

test("a bad puzzle gives its line, and an endless count can be stopped", async () => {
  await puzzle.fill("1..4\n.41\n.14.\n4..1\n");
  await press("Solve");
  await page.getByRole("button", { name: "Line 2" }).waitFor();
  await puzzle.fill(".........\n".repeat(9));
  await press("Count");
  await page.getByText("Working…").waitFor();
  await press("Stop");
  await page.getByText(/it was interrupted/).waitFor();
});

test("an opened file is solved", async () => {
  await follow("Nonogram");
  await page.getByRole("heading", { name: "Nonogram" }).waitFor();
  const open = page.getByRole("button", { name: "Open a file…" });
  await upload(page, open, "cup.non", puzzleFile("nonogram/cup.non"));
  while ((await puzzle.inputValue()) !== puzzleFile("nonogram/cup.non"));
  await press("Solve");
  command(["nonogram", "check", "puzzles/nonogram/cup.non", "-"], await downloaded());
});

test("every kind in the registry has a page that solves its example", async () => {
  const kinds = await page.evaluate(() => crossgrain.kinds());
  const links = page.getByRole("navigation", { name: "Kinds of puzzle" }).getByRole("link");
  assert.equal(await links.count(), kinds.length);
  for (const { name, example } of kinds) {
    const chip = links.and(page.locator(`[href*="/${name}/"]`));
    await chip.click();
    await chip.and(page.locator("[aria-current]")).waitFor();
    await press("Use the example");
    await press("Solve");
    await page.getByRole("img", { name: "The result" }).waitFor();
    const expected = command([name, "solve", "-", "--threads=1"], example);
    assert.equal(await page.locator("pre").textContent(), expected, name);
  }
});

test("a crossword has the verbs and settings that the editor leaves out", async () => {
  const grid = "C..\n.#.\n...\n";
  await follow("Crossword");
  await page.getByRole("heading", { name: "Crossword", exact: true }).waitFor();
  await puzzle.fill(grid);
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Exclude").fill("cat");
  await press("Count");
  assert.equal(await downloaded(), command(["crossword", "count", "-", "--exclude=cat"], grid));
});
