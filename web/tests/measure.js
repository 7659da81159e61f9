// Measures the built site: web/run build && CROSSGRAIN=RELEASE_BINARY npm run measure [-- RUNS]

import { editorOf } from "./editor.js";
import { command, launch, puzzleFile, serve } from "./harness.js";

const RUNS = Number(process.argv[2] ?? 5);
/** It has 78 words. */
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

/** A first visit to the editor, which opens the grid at once. Gives the time until it takes keys. */
async function openEditor(page) {
  await page.goto(host.url, { waitUntil: "commit" });
  await editorOf(page).open("american.txt", AMERICAN);
  return page.evaluate(() => performance.now());
}

async function fillEditor(page) {
  await openEditor(page);
  return page.evaluate(async () => {
    while (!document.querySelector(".state.fills")) await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

async function openTeachers(page) {
  await page.goto(`${host.url}#/teachers`, { waitUntil: "commit" });
  return page.evaluate(async () => {
    while (!document.querySelector("main img")?.naturalWidth)
      await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

/** The service worker's own copies of the files are not counted. */
const newPage = () =>
  browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 800 } });

for (const [name, open] of [
  ["to a grid that takes keys", openEditor],
  ["to its first fill", fillEditor],
  ["to a teacher's first sheet", openTeachers],
]) {
  const firstLoad = async () => {
    const page = await newPage();
    host.served.length = 0;
    const time = await open(page);
    await page.close();
    return time;
  };
  // The host compresses each file when it is first asked for.
  await firstLoad();
  report(`First load, ${name}`, await repeat(RUNS, firstLoad), "ms");
  if (open !== openEditor) reportBytes(`First load, ${name}`);
}

const page = await newPage();
await fillEditor(page);
const { button, cell, keys, press, says, shown } = editorOf(page);
const idle = () => page.locator(".candidates ul[aria-busy=false]").waitFor();

/** The time from the key or the click that `act` gives until the page has what `selector` finds, laid out. */
async function timeTo(selector, act) {
  await page.evaluate((selector) => {
    window.timing = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} never came`)), 30_000);
      const watch = ({ timeStamp }) => {
        listening.abort();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.getBoundingClientRect()) return;
          observer.disconnect();
          resolve(performance.now() - timeStamp);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      };
      const listening = new AbortController();
      for (const type of ["keydown", "mousedown"]) {
        addEventListener(type, watch, { capture: true, signal: listening.signal });
      }
    });
  }, selector);
  await act();
  return page.evaluate(() => window.timing);
}

const OPEN_CELLS = [...AMERICAN.replaceAll("\n", "")].flatMap((mark, at) =>
  mark === "." ? at : [],
);

/** Moves to a cell, and gives a common letter that the fill does not have there. */
async function aim(run) {
  const at = OPEN_CELLS[(37 * run + 5) % OPEN_CELLS.length];
  await cell(Math.floor(at / 15), at % 15).click();
  const suggested = (await shown()).replaceAll("\n", "")[at];
  const letters = "etaoinsr".replace(suggested, "");
  return letters[run % letters.length];
}

async function undo() {
  await keys("Control+z");
  await says(/Fills/);
}

const keystroke = async (run) => {
  const letter = await aim(run);
  await press("Improve");
  await page.waitForTimeout(100);
  const time = await timeTo(".typed", () => keys(letter));
  await undo();
  return time;
};
report("A keystroke, during two searches", await repeat(4 * RUNS, keystroke), "ms");

const refill = async (run) => {
  const letter = await aim(run);
  await idle();
  const time = await timeTo(".editor:has(.typed) .state:is(.fills, .none)", () => keys(letter));
  await undo();
  return time;
};
report("From an edit to a new live fill", await repeat(4 * RUNS, refill), "ms");

await cell(0, 0).click();
const candidates = async () => {
  await idle();
  return timeTo(".candidates li:nth-child(20)", () => keys("Tab"));
};
report("20 proved candidates, for each entry in turn", await repeat(4 * RUNS, candidates), "ms");

const stop = async (run) => {
  await idle();
  await press("Improve");
  await page.waitForTimeout(500 + 237 * run);
  const time = await timeTo(".fill-bar:not([data-activity]) .state.fills", () => press("Stop"));
  await button("Improve").waitFor();
  return time;
};
report("Stopping, with the best fill kept", await repeat(2 * RUNS, stop), "ms");

const nodes = new Set();
const searchTime = (summary) => {
  nodes.add(summary.nodes);
  return 1000 * summary.search_seconds;
};
const countHere = async ({ grid, floor }) => {
  const puzzle = new crossgrain.Source("grid", grid);
  const task = { kind: "crossword", operation: "count", puzzle, settings: { min_score: floor } };
  return (await crossgrain.run(task)).results.flatMap((it) => it.json ?? []);
};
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
