// The built site in Chromium, from a folder of a host that sends no special header.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export function puzzleFile(path) {
  return readFileSync(join(ROOT, "puzzles", path), "utf8");
}

/** Runs the command, and gives its output. It must exit with 0. */
export function command(args, input = "") {
  const program = process.env.CROSSGRAIN ?? join(ROOT, "target/debug/crossgrain");
  const done = spawnSync(program, args, { input, encoding: "utf8", cwd: ROOT });
  if (done.status !== 0) throw done.error ?? new Error(`${args.join(" ")}: ${done.stderr}`);
  return done.stdout;
}

/** `served` gathers the files that were asked for. With `compresses`, they are sent in gzip. */
export async function serve({ compresses = false } = {}) {
  const [served, bodies] = [[], new Map()];
  const server = createServer((request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    const file = join(ROOT, "web/dist", name);
    if (!request.url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    if (!bodies.has(name))
      bodies.set(name, (compresses ? gzipSync : Buffer.from)(readFileSync(file)));
    served.push({ name, bytes: bodies.get(name).length });
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (compresses) response.setHeader("Content-Encoding", "gzip");
    response.end(bodies.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, served, close };
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or name its program in $CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * A page for the tests of one file. Its `faults` gathers uncaught errors, breaches of the site's
 * policy and requests to other hosts, and `close` fails if there were any.
 */
export async function visit(route = "", options = {}) {
  const [host, browser] = await Promise.all([serve(), launch()]);
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(host.url) && !url.startsWith("blob:")) faults.push(url);
  });
  const page = await context.newPage();
  await page.goto(host.url + route);
  const close = async () => {
    await browser.close();
    host.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  };
  return { page, host, close };
}

/** Clicks a button, and gives the name and the path of the file that it downloads. */
export async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  const file = await started;
  return { name: file.suggestedFilename(), path: await file.path() };
}

/** Clicks a button that opens a file, and chooses one. */
export async function upload(page, button, name, content) {
  const opened = page.waitForEvent("filechooser");
  await button.click();
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await (await opened).setFiles(file);
}

/** Drops a file on a part of the page. */
export async function drop(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], name));
      return dropped;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The text of each page of a PDF, as Poppler reads it. */
export function pdfPages(path) {
  const done = spawnSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
  if (done.status !== 0) throw done.error ?? new Error(done.stderr);
  return done.stdout.split("\f").slice(0, -1);
}
