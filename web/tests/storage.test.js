// That no work is lost, and that what a release has stored can always be read.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { editorOf, until } from "./editor.js";
import { command, upload, visit } from "./harness.js";

const { page, host, close } = await visit("notices.txt", {
  viewport: { width: 1280, height: 800 },
});
after(close);

const { cells, exported, open, press, says, shown, tab, typed } = editorOf(page);
const FIXTURE = JSON.parse(readFileSync(new URL("fixtures/storage-1.json", import.meta.url)));
const saved = (page) => page.locator(".saving[aria-busy=false]", { hasText: /^Saved/ }).waitFor();
const showDrafts = () => page.getByRole("link", { name: "Drafts" }).click();
const drafts = () => page.locator(".gallery strong").allTextContents();

/** Puts rows in the database, as another release might have, and gives all that it then holds. */
const database = (tables = {}) =>
  page.evaluate(async (tables) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [opening, all] = [indexedDB.open("crossgrain", 1), { drafts: [], lists: [], words: [] }];
    opening.onupgradeneeded = () =>
      Object.keys(all).forEach((it) => opening.result.createObjectStore(it));
    const connection = await done(opening);
    for (const name in all) {
      const store = connection.transaction(name, "readwrite").objectStore(name);
      for (const [key, row] of Object.entries(tables[name] ?? {})) {
        store.put(row.file ? { ...row, file: new Blob([row.file]) } : row, key);
      }
      all[name] = await done(store.getAll());
    }
    connection.close();
    return all;
  }, tables);

async function secondTab(prepare) {
  const other = await page.context().newPage();
  if (prepare) await other.addInitScript(prepare);
  await other.goto(page.url());
  return other;
}

test("what the first release stored is read, and is written back in the same form", async () => {
  await database(FIXTURE);
  await page.goto(`${host.url}#/crosswords/1x9z0q40b2n6m3`);
  await until(shown, "CAT{ST}\no#E#\nWoN#");
  assert.deepEqual(await cells(".locked"), [0, 1, 2]);
  await press("Accept all");
  const { path } = await exported(".ipuz");
  const info = JSON.parse(command(["crossword", "info", path, "--json"]));
  assert.deepEqual(
    [
      info.title,
      info.author,
      info.copyright,
      info.notes,
      info.circles,
      info.slots.map((it) => it.clue),
    ],
    ["Ring", "A. Setter", "© 2027", "One\nTwo", [[0, 1]], ["Pet", "Milker", null, null]],
  );
  const { puzzle, clues } = JSON.parse(readFileSync(path, "utf8"));
  assert.deepEqual(
    [puzzle[0][3].style.barred, puzzle[1][3], clues.Across[0].enumeration],
    ["B", null, "1-2"],
  );

  await press("Undo");
  await saved(page);
  const [[now], [before]] = [(await database()).drafts, Object.values(FIXTURE.drafts)];
  assert.deepEqual({ ...now, saved: before.saved }, before);
});

test("a row from a later release, or a damaged one, is reported and left alone", async () => {
  await database({
    drafts: { later: { version: 2, grid: "?" }, damaged: { version: 1, id: "x" } },
  });
  await page.reload();
  await page.getByText("2 saved items cannot be read").waitFor();
  await open("kept.txt", "....\n....");
  await saved(page);
  assert.equal((await database()).drafts.length, 4);
});

test("a reload straight after a key loses nothing", async () => {
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => key === "c" && location.reload(), true),
  );
  await Promise.all([page.waitForEvent("load"), page.keyboard.type("abc")]);
  await until(typed, "ABC.\n....");
});

test("a reload keeps the fill on show", async () => {
  await open("ring.txt", "W.N");
  await tab("Lists");
  await page.getByLabel("Floor").fill("40");
  await until(shown, "WoN");
  await press("Another");
  await until(shown, "WaN");
  await page.reload();
  await says(/Fills/);
  assert.equal(await shown(), "WaN");
});

test("a second tab follows the first, and either can go on", async () => {
  await open("shared.txt", "....\n....");
  await saved(page);
  const other = await secondTab();
  const theirs = editorOf(other);
  await theirs.cell(1, 0).click();
  await other.keyboard.type("xy");
  await until(typed, "....\nXY..");
  await page.keyboard.type("ab");
  await until(theirs.typed, "AB..\nXY..");
  await other.close();
});

test("two tabs that change a draft at once each keep their version", async () => {
  // Neither has heard of the other's change when it makes its own.
  const other = await secondTab(() => {
    const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage");
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
      set(listener) {
        const heard = new Promise((resolve) => (window.hear = [...(window.hear ?? []), resolve]));
        set.call(this, (event) => heard.then(() => listener(event)));
      },
    });
  });
  const theirs = editorOf(other);
  await theirs.cell(1, 3).click();
  await page.keyboard.type("c");
  await saved(page);
  await other.keyboard.type("z");
  await other.evaluate(() => window.hear.forEach((resolve) => resolve()));
  await page.getByText("each now has its own copy").waitFor();
  await Promise.all([page.reload(), other.reload()]);
  await until(typed, "ABC.\nXY..");
  await until(theirs.typed, "AB..\nXY.Z");
  await other.close();
});

test("drafts are copied and deleted, and a deletion can be undone", async () => {
  await showDrafts();
  await press("Copy Ring");
  await press("Delete Ring");
  assert.deepEqual(
    (await drafts()).filter((it) => it.startsWith("Ring")),
    ["Ring (copy)"],
  );
  await press("Undo");
  await page.getByRole("link", { name: /^Ring 4×3/ }).click();
  await until(typed, /^CAT/);
});

test("full storage is said plainly, and the work is saved once there is room", async () => {
  // The browser remembers for a while that it had room, so this needs a new profile.
  const other = await page.context().browser().newPage({ serviceWorkers: "block" });
  const [theirs, origin] = [editorOf(other), new URL(host.url).origin];
  const session = await other.context().newCDPSession(other);
  await other.goto(`${host.url}notices.txt`);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await other.goto(host.url);
  await theirs.open("full.txt", "....");
  await other.keyboard.type("ok");
  await other.getByText(/drafts are not being saved.*storage is full/).waitFor();
  await other.getByText("Not saved", { exact: true }).waitFor();
  await theirs.tab("Lists");
  await upload(other, theirs.button("Add a list…"), "mine.txt", "okay");
  await other.getByLabel("mine.txt", { exact: true }).waitFor();

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await theirs.press("Try saving again");
  await other.getByText(/not being saved/).waitFor({ state: "detached" });
  await other.reload();
  await until(theirs.typed, "OK..");
  await theirs.tab("Lists");
  await other.getByLabel("mine.txt", { exact: true }).waitFor();
  await other.close();
});

test("blocked storage is said plainly, and a puzzle can still be made and exported", async () => {
  await showDrafts();
  const other = await secondTab(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  const theirs = editorOf(other);
  await other.getByText(/not being saved.*blocking storage/).waitFor();
  await theirs.open("blocked.txt", "...");
  await other.keyboard.type("cat");
  assert.equal(readFileSync((await theirs.exported(".txt")).path, "utf8"), "CAT\n");
  await other.close();
});
