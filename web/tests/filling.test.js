// A constructor getting help: designs, the live fill, candidates, remedies and word lists.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { editorOf, until } from "./editor.js";
import { command, download, upload, visit } from "./harness.js";

const { page, close } = await visit("", { viewport: { width: 1280, height: 800 } });
after(close);

const { button, cell, cells, exported, keys, open, press, says, shown, status, tab, typed } =
  editorOf(page);
const type = (text) => page.keyboard.type(text);
const candidates = () => page.locator(".choose").allTextContents();
const workers = () => page.workers().filter((it) => it.url().includes("library"));
const mean = async () => Number(/Mean score ([\d.]+\d)/.exec(await status.textContent())[1]);

/** Has the command look at a grid that the page says is a fill. */
function assertIsFill(grid) {
  const args = ["crossword", "solve", "-", "--json"];
  const { entries } = JSON.parse(command(args, grid.toUpperCase()).split("\n")[0]);
  assert.ok(
    entries.every((it) => it.typed && it.score >= 50),
    grid,
  );
}

/** Makes the library slow: its workers hear of no call until the function that this gives is run. */
async function holdCalls() {
  const release = await page.evaluateHandle(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (order) {
      held.push(() => post.call(this, order));
    };
    return () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  return () => release.evaluate((it) => it());
}

test("a theme gives designs to choose from, and the chosen one comes locked and clued", async () => {
  await page.getByLabel("Theme entries", { exact: true }).fill("pneumonoultramicroscopic");
  await press("Design grids");
  await page.getByText(/No solution: .*pneumono/i).waitFor();
  await page.getByLabel("Theme entries", { exact: true }).fill("heart; Ticker");
  await page.getByText("Size and style").click();
  await page.getByLabel("Size", { exact: true }).fill("5");
  await press("Design grids");
  await page.getByRole("button", { name: /Design 1/ }).click();
  await says(/Fills/);
  assert.equal((await typed()).replace(/[.#\n]/g, ""), "HEART");
  assert.equal((await cells(".locked")).length, 5);
  assertIsFill(await shown());
  await press("Accept all");
  await says(/Complete/);
  assert.match(readFileSync((await exported(".xd")).path, "utf8"), /Ticker ~ HEART/);
});

test("the fill is the command's, stays while it is typed, and follows any other letter", async () => {
  const grid = "#...\n....\n....\n...#";
  await open("four.txt", grid);
  await says(/Fills/);
  const first = await shown();
  const expected = command(["crossword", "solve", "-", "--min-score=50", "--threads=1"], grid);
  assert.equal(`${first.toUpperCase()}\n`, expected);
  await type(first[1]);
  assert.equal((await shown()).toLowerCase(), first);
  const other = first[2] === "o" ? "A" : "O";
  await type(other);
  await says(/Fills/);
  assert.equal((await shown())[2], other);
  assertIsFill(await shown());
});

test("another fill can be had, and accepted an entry or a region at a time", async () => {
  const first = await shown();
  await press("Another");
  await until(async () => (await shown()) !== first, true);
  const fill = (await shown()).toUpperCase();
  await press("Accept entry");
  assert.equal(await typed(), `${fill.slice(0, 5)}....\n....\n...#`);
  await cell(2, 0).click();
  await keys("Shift+ArrowRight", "Shift+ArrowDown", "=");
  assert.equal(
    await typed(),
    `${fill.slice(0, 5)}....\n${fill.slice(10, 12)}..\n${fill.slice(15, 17)}.#`,
  );
});

test("an edit or a ban changes the fill only near it, and leaves no word unfit", async () => {
  await open("apart.txt", "...#...\n...#...\n...#...");
  await says(/Fills/);
  await press("Another");
  await button("Improve").waitFor();
  const [left, right] = [0, 4].map(
    (at) => async () => (await shown()).split("\n").map((row) => row.slice(at, at + 3)),
  );
  const far = await right();
  await type("z");
  await says(/Fills/);
  const [banned] = await left();
  await press("Ban");
  await until(async () => /^Z[a-z]/.test(await shown()) && (await left())[0] !== banned, true);
  assert.deepEqual(await right(), far);
  assertIsFill(await shown());

  // A word that is typed is no longer free for the fill.
  await keys("Home");
  await type(far[0]);
  await says(/Fills/);
  assert.notEqual((await right())[0], far[0]);
  await tab("Lists");
  await page.getByRole("button", { name: /^Forget/ }).click();
  await tab("Words");
});

test("improving raises the score, and a stop keeps the best", async () => {
  await open("five.txt", "#....\n.....\n.....\n.....\n....#");
  await says(/Fills/);
  const before = await mean();
  await press("Improve");
  await until(async () => (await mean()) > before, true);
  const better = await mean();
  await press("Stop");
  await button("Improve").waitFor();
  assert.ok((await mean()) >= better);
  assertIsFill(await shown());
});

test("candidates are the command's, can be filtered, and preview their fills", async () => {
  const grid = "C..\n.#.\n..Z";
  await open("ring.txt", grid);
  await page.getByLabel("Filter the words").fill("^cu");
  const args = ["crossword", "candidates", "-", "--slot=1A", "--min-score=50", "--pattern=1A=^cu"];
  const proved = command(args, grid).match(/^\w+(?= .* fills)/gm);
  await until(candidates, proved);
  await button(proved.at(-1)).hover();
  await page.locator(".frame[aria-busy=false]").waitFor();
  const preview = await shown();
  assert.equal(preview.slice(0, 3).toUpperCase(), proved.at(-1));
  assertIsFill(preview);
  await press(proved.at(-1));
  assert.equal(await typed(), `${proved.at(-1)}\n.#.\n..Z`);
  await until(async () => (await shown()).toLowerCase(), preview.toLowerCase());
});

test("a full entry's candidates replace it, from the keyboard", async () => {
  await keys("Enter");
  await page.getByLabel("Filter the words").fill("^co");
  await until(async () => (await candidates()).join(), /^(CO\w,)+CO\w$/);
  const [, second] = await candidates();
  await keys("ArrowDown", "ArrowDown", "Enter");
  assert.equal(await typed(), `${second}\n.#.\n..Z`);
});

test("a cell that few letters fit is marked, and says which", async () => {
  await open("tight.txt", "QU.Z\n####\n....");
  await until(() => cells("[aria-label*=tight]"), [2]);
  await cell(0, 2).click();
  await page.getByText("This cell can take: I", { exact: true }).waitFor();
});

test("no fill is shaded and explained, and a remedy is one click", async () => {
  await open("dead.txt", "...#...\nÑÑÑ#...\n...#...");
  await says(/No fill/);
  const why = page.getByRole("region", { name: "Why there is no fill" });
  await why.getByRole("button", { name: "Take ÑÑÑ out of 7A" }).waitFor();
  const args = ["crossword", "explain", "-", "--min-score=50", "--json", "--threads=1"];
  const { message } = JSON.parse(command(args, await typed()).split("\n")[0]);
  assert.ok((await why.textContent()).includes(message));
  const shaded = await cells("[aria-label*=conflict]");
  assert.ok(shaded.length > 0 && shaded.every((it) => it % 7 < 3), String(shaded));
  assert.doesNotMatch(await shown(), /[a-z]/);
  await press("Take ÑÑÑ out of 7A");
  await says(/Fills/);
  await keys("Control+z");
  await says(/No fill/);
});

test("a region fills though the rest cannot", async () => {
  await cell(0, 4).click();
  await cell(2, 6).click({ modifiers: ["Shift"] });
  await press("Fill only here");
  await says(/Fills in the region/);
  assert.match(await shown(), /^\.{3}#[a-z]{3}\nÑÑÑ#[a-z]{3}\n\.{3}#[a-z]{3}$/);
  await press("Fill everywhere");
  await says(/No fill/);
});

test("a search that goes on is stopped, and blocks are added around what is typed", async () => {
  await open("open.txt", "........\n".repeat(8));
  await press("Stop");
  await says(/No fill found yet/);
  await type("strained");
  await press("Add blocks for me");
  await says(/Fills/);
  assert.equal((await typed()).replace(/[.#\n]/g, ""), "STRAINED");
  assertIsFill(await shown());
});

test("one's own list is layered, and the floor is a remedy", async () => {
  await open("own.txt", "ZZ.");
  await says(/Fills/);
  await tab("Lists");
  await upload(page, button("Add a list…"), "bad.txt", "zzq;many");
  await page.getByText(/bad\.txt:1: /).waitFor();
  await upload(page, button("Add a list…"), "mine.dict", "zzq;99\nzzx;95\nzzy;40\n");
  await until(shown, "ZZq");
  await page.getByLabel("Built-in English", { exact: true }).uncheck();
  await page.getByLabel("Floor").fill("100");
  await says(/No fill/);
  await tab("Words");
  await page.getByRole("button", { name: "Lower the floor to 99" }).click();
  await until(shown, "ZZq");
  await tab("Lists");
  await page.getByLabel("Floor").fill("50");
});

test("words are banned, scored and added on the spot, last, and are exported", async () => {
  await tab("Words");
  await until(candidates, ["ZZQ", "ZZX"]);
  await press("Ban ZZQ");
  await until(shown, "ZZx");
  await press("ZZX scores 95: change");
  await page.getByText("It scores 95 in mine.dict").waitFor();
  // What is no number reads as a blank, but must not be saved as one.
  await type("5e\n");
  await page.getByLabel("Score", { exact: true }).fill("55");
  await press("Save");
  await tab("Lists");
  await press("Add a word…");
  await page.getByLabel("Word or phrase").fill("z-zk");
  await page.getByLabel("Score", { exact: true }).fill("70");
  await press("Save");
  await button("Forget z-zk").waitFor();

  await page.reload();
  await until(candidates, ["ZZK", "ZZX"]);
  await tab("Lists");
  const own = (await download(page, "Export my words")).path;
  const mine = (await download(page, "Export mine.dict")).path;
  const args = ["crossword", "words", "???", "--words", own, "--words", mine];
  assert.equal(command(args), "ZZK;70\nZZX;55\nZZY;40\n");
  await press("Forget ZZQ");
  await tab("Words");
  await until(candidates, ["ZZQ", "ZZK", "ZZX"]);
});

test("a worker that dies is replaced", async () => {
  await cell(0, 2).click();
  for (const worker of workers()) {
    await worker.evaluate(() => {
      self.onmessage = () => self.close();
    });
  }
  await type("x");
  await page
    .getByText(/its worker ended/)
    .first()
    .waitFor();
  // Each of the others dies at its next call too.
  await until(async () => {
    if (await button("Search again").isVisible()) await press("Search again");
    return status.textContent();
  }, /Complete/);
});

test("an answer that comes late is not shown", async () => {
  await page.reload();
  await says(/Complete/);
  await cell(0, 2).click();
  await keys("Backspace");
  await until(candidates, ["ZZQ", "ZZK", "ZZX"]);
  for (const worker of workers()) {
    await worker.evaluate(() => {
      const post = self.postMessage;
      self.postMessage = (message) => setTimeout(() => post(message), 300);
    });
  }
  await page.evaluate(() => {
    window.states = new Set();
    const state = document.querySelector(".state");
    const observer = new MutationObserver(() => window.states.add(state.textContent.slice(1)));
    observer.observe(state, { subtree: true, characterData: true });
  });
  // The first letter deleted leaves a grid that fills, and its answer is still on its way.
  await keys("Home", "Delete", "j");
  await says(/No fill/);
  assert.deepEqual(await page.evaluate(() => [...window.states]), ["Searching", "No fill"]);
  assert.equal(await shown(), "JZ.");
});

test("a word's score that comes late changes neither what is typed nor what is saved", async () => {
  await tab("Lists");
  await upload(page, button("Add a list…"), "phrases.dict", "jz a;98\n");
  await page.getByLabel("phrases.dict", { exact: true }).waitFor();
  await press("Add a word…");
  let release = await holdCalls();
  await page.getByLabel("Word or phrase").fill("jzb");
  await page.getByLabel("Score", { exact: true }).focus();
  await release();
  await page.getByText("It is in no list").waitFor();
  await type("70\n");
  await button("Forget jzb").waitFor();

  // Saved before the list has answered, a word still has the list's spelling and score.
  await tab("Words");
  await until(candidates, ["JZA", "JZB"]);
  release = await holdCalls();
  await press("JZA scores 98: change");
  await press("Save");
  await release();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await tab("Lists");
  const own = readFileSync((await download(page, "Export my words")).path, "utf8");
  assert.match(own, /^jz a;98\njzb;70\n/);
});
