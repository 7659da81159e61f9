/** The library's large files. Each is fetched when it is first needed, and then kept. */

import wordsUrl from "../../build/base-words.txt.packed?url";
import coreUrl from "../../build/core.wasm.packed?url";
import entriesUrl from "../../build/english.dict.packed?url";
import pdfUrl from "../../build/pdf.wasm.packed?url";
import svgUrl from "../../build/svg.wasm.packed?url";
import type { Files } from "./protocol";

export const modules = { core: moduleAt(coreUrl), svg: moduleAt(svgUrl), pdf: moduleAt(pdfUrl) };

/** The built-in word list, and the table of what its words are made of. */
export const builtinFiles = once(async (): Promise<Files> => {
  const [entries, words] = await Promise.all([unpacked(entriesUrl), unpacked(wordsUrl)]);
  return new Map([
    ["english.dict", new Blob([entries])],
    ["base-words.txt", new Blob([words])],
  ]);
});

function moduleAt(url: string): () => Promise<WebAssembly.Module> {
  return once(async () =>
    WebAssembly.compile(await unpacked(url)).catch((cause: unknown) => {
      throw new Error("Crossgrain needs a browser with WebAssembly SIMD.", { cause });
    }),
  );
}

/** After a failure, the next call tries again. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

let unpacker: { worker: Worker; failure: Promise<undefined> } | undefined;

function startUnpacker(): NonNullable<typeof unpacker> {
  const worker = new Worker(new URL("../workers/unpack.ts", import.meta.url), { type: "module" });
  const failure = new Promise<undefined>((resolve) => (worker.onerror = () => resolve(undefined)));
  return { worker, failure };
}

async function unpacked(url: string): Promise<ArrayBuffer> {
  const { worker, failure } = (unpacker ??= startUnpacker());
  const packed = await fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (packed) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(packed, [packed, port2]);
    const reply = new Promise<MessageEvent<ArrayBuffer | undefined>>(
      (on) => (port1.onmessage = on),
    );
    const bytes = (await Promise.race([reply, failure]))?.data;
    port1.close();
    if (bytes) return bytes;
  }
  unpacker = undefined;
  throw new Error(
    "A part of Crossgrain could not be loaded. Check your connection, and try again.",
  );
}
