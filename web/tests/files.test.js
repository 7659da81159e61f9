// Crosswords coming from files, and going to them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { editorOf, until } from "./editor.js";
import { command, drop, pdfPages, puzzleFile, ROOT, upload, visit } from "./harness.js";

const { page, host, close } = await visit("", { viewport: { width: 360, height: 740 } });
after(close);

const { button, exported, open, press, says, tab, typed } = editorOf(page);
const info = (file) => JSON.parse(command(["crossword", "info", file, "--json"]));
const fitsPhone = async () =>
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

test("the first screen fits a phone, and opens a file", async () => {
  await fitsPhone();
  await upload(page, button("Open a puzzle…"), "themed.txt", puzzleFile("crossword/themed.txt"));
  await until(typed, puzzleFile("crossword/themed.txt").trim());
  await fitsPhone();
});

test("a file of each format comes back out with all that the command reads in it", async () => {
  const files = ["inputs/jpz", "inputs/across-lite"].map((it) => `snapshots/released/0.1.0/${it}`);
  for (const file of [...files, "puzzles/crossword/clued.xd"]) {
    await open("puzzle", readFileSync(join(ROOT, file)));
    assert.deepEqual(info((await exported(".ipuz")).path), info(file), file);
  }
  for (const extension of [".puz", ".ipuz", ".xd"]) {
    const { path } = await exported(extension);
    assert.deepEqual(info(path), info("puzzles/crossword/clued.xd"), extension);
    await open("again", readFileSync(path));
  }
  await open("contest.txt", puzzleFile("crossword/contest.txt"));
  assert.equal(info((await exported(".txt")).path).slots.length, 5);
});

test("a grid's open cells and sets of letters are kept, and a format that lacks them says so", async () => {
  await open("sets.txt", "{ST}..\n.#.\n.[AEIOU]*");
  assert.equal(readFileSync((await exported(".txt")).path, "utf8"), "{ST}..\n.#.\n.[AEIOU]*\n");
  await press("Export…");
  await press(/^\.puz/);
  await page.getByText(/cannot be written as \.puz: .* only a text grid can hold/).waitFor();
  await press("Close");
});

test("a bad file gives the library's message, and changes nothing", async () => {
  const [address, grid] = [page.url(), await typed()];
  const heading = page.locator("main h1");
  await drop(heading, "ragged.txt", "...\n..\n...");
  await page.getByText(/ragged\.txt:2: /).waitFor();
  await drop(heading, "cut.ipuz", '{"version": "http://ipuz.org/v2", "kind": [');
  await page.getByText(/cut\.ipuz.*JSON/).waitFor();
  await drop(heading, "wide.txt", ".".repeat(101));
  await page.getByText("the editor takes 100 a side").waitFor();
  assert.deepEqual([page.url(), await typed()], [address, grid]);
});

test("a grid whose dots may be blocks asks which they are", async () => {
  await drop(page.locator("main h1"), "dots.txt", "---\n-.-\n---");
  await press("Read “.” as a block");
  await until(typed, "...\n.#.\n...");
});

test("markup stays text, on the page and in every file", async () => {
  const markup = '<img src=x onerror="alert(1)"> & <b>';
  await says(/Fills/);
  await page.getByLabel("Clue for 1 Across").fill(`Clue ${markup}`);
  await tab("Details");
  for (const label of ["Title", "Author", "Notes"]) await page.getByLabel(label).fill(markup);
  await press("Export…");
  await page.getByRole("dialog").getByRole("button", { name: "Accept all" }).click();
  await press("Close");
  assert.equal(await page.locator("main h1").textContent(), markup);
  await fitsPhone();

  const file = await exported(".ipuz");
  const { title, author, notes, slots, empty } = info(file.path);
  assert.deepEqual(
    [title, author, notes, slots[0].clue, empty],
    [markup, markup, markup, `Clue ${markup}`, 0],
  );
  assert.equal(file.name, "img-src-x-onerror-alert-1-b.ipuz");
  const pages = pdfPages((await exported(".pdf")).path);
  assert.deepEqual([pages.length, pages[0].includes("<img src=x")], [2, true]);
  const picture = readFileSync((await exported(".svg")).path, "utf8");
  assert.match(picture, /^(<\?xml.*\s*)?<svg/);
  assert.doesNotMatch(picture, /<img|<b>/);

  await page.getByRole("link", { name: "Drafts" }).click();
  await page.getByRole("link", { name: markup }).waitFor();
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("with the host gone, a reload still gives a grid that fills", async () => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  await page.reload();
  await open("offline.txt", "C..\n.#.\n...");
  await says(/Fills/);
});
