// The library in its workers: its answers, and how a call ends.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { command, puzzleFile, visit } from "./harness.js";

const { page, close } = await visit("#/puzzles/sudoku/solve");
after(close);

const AMERICAN = puzzleFile("crossword/american.txt");
const ENDLESS = ".......\n".repeat(7);

/** Those of the library, and not the unpacker. */
const workers = () => page.workers().filter((it) => it.url().includes("library"));

await page.evaluate(() => {
  window.crossword = (operation, grid, settings, control) => {
    const puzzle = new crossgrain.Source("grid", grid);
    return crossgrain.run({ kind: "crossword", operation, puzzle, settings }, control);
  };
});

/** Checks every line but for its times and its back end, so the node counts must agree too. */
async function assertAsCommand(kind, operation, puzzle, settings) {
  const comparable = (line) => ({ ...line, load_seconds: 0, search_seconds: 0, simd: "" });
  const flags = Object.entries(settings).map(([name, it]) => `--${name.replace("_", "-")}=${it}`);
  const args = [kind, operation, ...(puzzle ? ["-"] : []), "--json", "--threads=1", ...flags];
  const running = page.evaluate(
    async ({ puzzle, ...task }) => {
      const outcome = await crossgrain.run({
        ...task,
        puzzle: puzzle ? new crossgrain.Source("puzzle", puzzle) : undefined,
      });
      return outcome.results.flatMap((it) => it.json ?? []);
    },
    { kind, operation, puzzle, settings },
  );
  const lines = await running;
  const expected = command(args, puzzle).trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(lines.map(comparable), expected.map(comparable), args.join(" "));
  return lines;
}

test("a seed gives the command's fill and candidates, on the vector back end", async () => {
  const lines = await assertAsCommand("crossword", "solve", AMERICAN, { seed: 3 });
  assert.equal(lines.at(-1).simd, "simd128");
  await assertAsCommand("crossword", "candidates", AMERICAN, { slot: "1A", limit: 3 });
});

test("a seed gives the command's new puzzles, of every kind", async () => {
  const sizes = { sudoku: "9", killer: "6", codeword: "5" };
  for (const { name, operations } of await page.evaluate(() => crossgrain.kinds())) {
    const { maker, file_is_optional } = operations.find((it) => it.name === "make");
    if (file_is_optional) {
      const settings = { seed: 5, size: sizes[name] ?? "6", difficulty: "easy" };
      const [made] = await assertAsCommand(name, "make", "", settings);
      await assertAsCommand(name, "hint", made.puzzle, {});
    } else {
      await assertAsCommand(name, "make", maker.example, { seed: 5 });
    }
  }
});

test("a time limit ends a search, and more threads take turns on one", async () => {
  const { ending, results } = await page.evaluate(
    (grid) => window.crossword("count", grid, { time_limit: 0.2, threads: 3 }),
    ENDLESS,
  );
  assert.deepEqual([ending, results.at(-1).json.stopped], ["stopped", "time_limit"]);
});

test("a stop keeps the best fill so far", async () => {
  const [fill, summary] = await page.evaluate(async (grid) => {
    // Once the worker is warm, the time of one fill says when the next will have one.
    await window.crossword("solve", grid, {});
    const start = performance.now();
    await window.crossword("solve", grid, {});
    const stop = AbortSignal.timeout(Math.ceil(500 + 4 * (performance.now() - start)));
    const settings = { best: true, time_limit: 600 };
    return (await window.crossword("solve", grid, settings, { stop })).results.map((it) => it.json);
  }, AMERICAN);
  assert.deepEqual([summary.stopped, summary.optimal], ["cancelled", false]);
  const solved = `${fill.grid.join("\n")}\n`;
  command(["crossword", "check", "puzzles/crossword/american.txt", "-"], solved);
});

test("a call that is dropped is heard no more, and its worker takes the next", async () => {
  const before = workers();
  const heard = await page.evaluate(async () => {
    const [controller, heard] = [new AbortController(), []];
    const onResults = () => {
      heard.push("results");
      controller.abort();
    };
    const control = { signal: controller.signal, onResults };
    await window
      .crossword("solve", "....\n".repeat(4), { all: true }, control)
      .catch((error) => heard.push(error.name));
    heard.push((await window.crossword("solve", "C..\n.#.\n...", {})).ending);
    return heard;
  });
  assert.deepEqual(heard, ["results", "AbortError", "answered"]);
  assert.deepEqual(workers(), before);
});

test("a quick call does not wait for a long search", async () => {
  const endings = await page.evaluate(async (grid) => {
    const stop = new AbortController();
    const long = window.crossword("count", grid, {}, { stop: stop.signal });
    const puzzle = new crossgrain.Source("puzzle", "1..4\n.41.\n.14.\n4..1");
    const quick = await crossgrain.run({ kind: "sudoku", operation: "solve", puzzle });
    stop.abort();
    return [quick.ending, (await long).ending];
  }, ENDLESS);
  assert.deepEqual(endings, ["answered", "stopped"]);
});

test("a word list is layered, banned from, and read only once", async () => {
  const seen = await page.evaluate(async () => {
    const { Source, WordList, load } = crossgrain;
    const layers = [
      new Source("mine", "cow;90"),
      new Source("mine", new Blob(["cat\ncow;5\ncup"])),
    ];
    const list = new WordList(layers);
    const ban = [new WordList([new Source("bans", "cup")])];
    const { words } = await load(list);
    // A worker that read the list again would find this.
    layers[0].content = "cod";
    const { results } = await window.crossword("candidates", "C..", {
      words: [list],
      ban,
      slot: "1A",
    });
    return [words, ...results.slice(0, -1).map(({ json }) => `${json.word} ${json.score}`)];
  });
  assert.deepEqual(seen, [3, "COW 90", "CAT 50"]);
});

test("bad input gives the library's message, with settings named as on a page", async () => {
  const failure = (operation, settings) =>
    page.evaluate(
      ([operation, settings]) =>
        window.crossword(operation, "C..", settings).catch((error) => error.message),
      [operation, settings],
    );
  assert.equal(await failure("candidates", {}), "candidates needs “Slot”");
  assert.equal(await failure("solve", { words: ["lost.txt"] }), "lost.txt: no such file was given");
});

test("a worker that ends without a word is replaced", async () => {
  for (const worker of workers()) {
    await worker.evaluate(() => {
      self.onmessage = () => self.close();
    });
  }
  const solve = () =>
    page.evaluate(() => {
      const puzzle = new crossgrain.Source("puzzle", "1..4\n.41.\n.14.\n4..1");
      return crossgrain.run({ kind: "sudoku", operation: "solve", puzzle }).then(
        (outcome) => outcome.ending,
        (error) => error.message,
      );
    });
  for (let left = workers().length; left > 0; left--) {
    assert.match(await solve(), /its worker ended/);
  }
  assert.equal(await solve(), "answered");
});

test("a worker that does not heed a stop is ended", async () => {
  await workers()[0].evaluate(() => {
    self.onmessage = () => {};
  });
  const endings = await page.evaluate(async () => {
    const words = [new crossgrain.Source("mine", "cat")];
    const deaf = await window.crossword(
      "solve",
      "C..",
      { words },
      { stop: AbortSignal.timeout(200) },
    );
    return [deaf.ending, (await window.crossword("solve", "C..", { words })).ending];
  });
  assert.deepEqual(endings, ["stopped", "answered"]);
});
