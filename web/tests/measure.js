// Measures the built site: web/run build && CROSSGRAIN=RELEASE_BINARY npm run measure [-- RUNS]

import { command, launch, puzzleFile, serve } from "./harness.js";

const RUNS = Number(process.argv[2] ?? 5);
const AMERICAN = puzzleFile("crossword/american.txt");
const COUNTED = { grid: "......\n".repeat(6), floor: 65 };

const [host, browser] = await Promise.all([serve({ compresses: true }), launch()]);

async function repeat(runs, measure) {
  const figures = [];
  for (let run = 0; run < runs; run++) figures.push(await measure(run));
  return figures.sort((a, b) => a - b);
}

const median = (figures) => figures[Math.floor(figures.length / 2)];

function report(name, figures, unit) {
  const [least, middle, most] = [figures[0], median(figures), figures.at(-1)].map(Math.round);
  console.log(`${name}: ${middle} ${unit} (${least} to ${most})`);
}

/** The size of the files that were sent, each counted once. */
function reportBytes(name) {
  const sizes = new Map(host.served.map(({ name, bytes }) => [name, bytes]));
  const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes);
  console.log(`${name}, compressed: ${(total / 1e6).toFixed(2)} MB`);
}

/** A first visit, up to the first puzzle. The service worker's own copies are not counted. */
async function firstLoad() {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  host.served.length = 0;
  await page.goto(`${host.url}#/teachers`, { waitUntil: "commit" });
  const time = await page.evaluate(async () => {
    while (!document.querySelector("main img")?.naturalWidth)
      await new Promise(requestAnimationFrame);
    return performance.now();
  });
  await context.close();
  return time;
}

// The host compresses each file when it is first asked for.
await firstLoad();
report("First load, to the first puzzle", await repeat(RUNS, firstLoad), "ms");
reportBytes("First load");

host.served.length = 0;
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${host.url}#/puzzles/sudoku/solve`);
await page.evaluate(() => {
  window.crossword = async (operation, grid, settings, control) => {
    const puzzle = new crossgrain.Source("grid", grid);
    const task = { kind: "crossword", operation, puzzle, settings };
    return (await crossgrain.run(task, control)).results.flatMap((it) => it.json ?? []);
  };
});

const fill = (seed) =>
  page.evaluate(
    async ([grid, seed]) => {
      const start = performance.now();
      await window.crossword("solve", grid, { seed });
      return performance.now() - start;
    },
    [AMERICAN, seed],
  );
report("The first fill of american.txt", [await fill(0)], "ms");
reportBytes("All that a fill loads");
report("Later fills", await repeat(4 * RUNS, fill), "ms");

const stop = (run) =>
  page.evaluate(
    async ([grid, delay]) => {
      const controller = new AbortController();
      const running = window.crossword("solve", grid, { best: true }, { stop: controller.signal });
      await new Promise((resolve) => setTimeout(resolve, delay));
      const start = performance.now();
      controller.abort();
      if ((await running)[0]?.type !== "solution") throw new Error("the best fill was not kept");
      return performance.now() - start;
    },
    [AMERICAN, 1000 + 37 * run],
  );
report("Stopping, with the best fill kept", await repeat(2 * RUNS, stop), "ms");

const nodes = new Set();
const searchTime = (summary) => {
  nodes.add(summary.nodes);
  return 1000 * summary.search_seconds;
};
const countHere = ({ grid, floor }) => window.crossword("count", grid, { min_score: floor });
const here = await repeat(RUNS, async () =>
  searchTime((await page.evaluate(countHere, COUNTED))[0]),
);
process.env.CROSSGRAIN_SIMD = "avx2";
const args = ["crossword", "count", "-", "--json", "--threads=1", `--min-score=${COUNTED.floor}`];
const native = await repeat(RUNS, () => searchTime(JSON.parse(command(args, COUNTED.grid))));
if (nodes.size > 1) throw new Error(`the searches differ: ${[...nodes].join(", ")} nodes`);
report("Counting an open 6x6 in the browser", here, "ms");
report("Counting it with the command on AVX2", native, "ms");
console.log(`Counting: ${(median(here) / median(native)).toFixed(2)} times as long`);

await browser.close();
host.close();
