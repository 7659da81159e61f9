// What a teacher does, on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { command, download, drop, pdfPages, puzzleFile, upload, visit } from "./harness.js";

const { page, host, close } = await visit("#/teachers", { viewport: { width: 360, height: 740 } });
after(close);

const words = page.getByLabel("Words", { exact: true });
const list = page.getByRole("region", { name: "Your list" });
const ANIMALS = "otter\nheron\nbeaver\npolar bear\n";

async function shownText(name = "The word search") {
  await page.getByRole("img", { name }).waitFor();
  return page.locator("pre").textContent();
}

test("the first screen has a puzzle, fits the phone, and has loaded no PDF module", async () => {
  assert.match(await shownText(), /kingfisher/);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(
    host.served.filter((it) => it.name.includes("pdf")),
    [],
  );
});

test("the size, directions and shape give the command's puzzle", async () => {
  await words.fill(ANIMALS);
  await page.getByLabel("Size").selectOption("12x12");
  await page.getByLabel("Hard").check();
  await page.getByLabel("Shape").selectOption("heart");
  await page.getByRole("button", { name: "Shuffle" }).click();
  const flags =
    "--size 12 --directions hard --seed 1 --shape puzzles/wordsearch/shapes/heart.shape";
  assert.equal(
    await shownText(),
    command(["wordsearch", "make", "-", ...flags.split(" ")], ANIMALS),
  );
});

test("the sheet, its key and its file are of the puzzle on show, and a title stays text", async () => {
  await page.getByLabel("Title").fill("<b>Wet & wild</b>");
  const rows = (await shownText()).split("\n\n")[0].replaceAll("#", "").split("\n");
  for (const [button, name] of [
    ["Download sheet", "b-wet-wild-b.pdf"],
    ["Answer key", "b-wet-wild-b-key.pdf"],
  ]) {
    const file = await download(page, button);
    const pages = pdfPages(file.path);
    assert.deepEqual([file.name, pages.length], [name, 1]);
    assert.match(pages[0], /<b>Wet & wild<\/b>/);
    assert.equal(/Answer key/.test(pages[0]), button === "Answer key");
    for (const row of rows) assert.ok(pages[0].replaceAll(" ", "").includes(row), row);
  }
  const { path } = await download(page, ".ipuz");
  assert.equal(command(["wordsearch", "count", path]), "4\n");
});

test("a class set has different sheets, and then their keys", async () => {
  await page.getByLabel("Copies").fill("3");
  const pages = pdfPages((await download(page, "Class set")).path);
  assert.deepEqual(
    pages.map((it) => /Answer key/.test(it)),
    [false, false, false, true, true, true],
  );
  assert.equal(new Set(pages.map((it) => it.replace(/\d/g, ""))).size, 6);
});

test("a problem is shown beside the list, and leads to its line", async () => {
  await words.fill("otter\nits\nit's\n");
  await list.getByRole("button", { name: "Line 3" }).click();
  assert.match(await list.textContent(), /'it's' is merged with 'its'/);
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await words.evaluate(selected), "it's");
});

test("a list that cannot fit says why, and leaves nothing stale to see or download", async () => {
  await words.fill("pneumonoultramicroscopic");
  await page.getByText(/No solution: .*pneumono/i).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  assert.ok(await page.getByRole("button", { name: "Download sheet" }).isDisabled());
});

test("a file in another encoding opens, and a bad one changes nothing", async () => {
  const open = list.getByRole("button", { name: "Open a file…" });
  await upload(page, open, "fruit.txt", Buffer.from("\ufeffpiña\r\nlimón\r\n", "utf16le"));
  assert.match(await page.locator("pre", { hasText: "limón" }).textContent(), /piña/);
  await upload(page, open, "photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await list.getByText(/photo\.png:3: this is not text/).waitFor();
  assert.equal(await words.inputValue(), "piña\nlimón\n");
});

test("a file can be dropped on the list", async () => {
  await drop(words, "list.txt", "stoat, weasel");
  assert.match(await page.locator("pre", { hasText: "weasel" }).textContent(), /stoat/);
});

test("a criss-cross has its clues, in a file that the command reads", async () => {
  const clued = puzzleFile("crossword/lists/weather.txt").split("\n").slice(1, 4).join("\n");
  await words.fill(clued);
  await page.getByRole("radio", { name: "Criss-cross" }).check();
  const grid = await shownText("The criss-cross");
  const { path } = await download(page, ".ipuz");
  assert.match(readFileSync(path, "utf8"), /An arch of colours in the sky/);
  assert.equal(command(["crossword", "solve", path]), grid);
});

test("with the host gone, a reload keeps the list, and a PDF can be had", async () => {
  await page.evaluate(async () => {
    const isKept = async () => (await caches.match("notices.txt")) !== undefined;
    while (!(await isKept())) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  host.close();
  await page.reload();
  assert.match(await words.inputValue(), /^rainbow/);
  assert.match(pdfPages((await download(page, "Download sheet")).path)[0], /An arch of colours/);
});
