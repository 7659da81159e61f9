/** A worker that undoes `pack.js`. It answers on the port that comes with each file. */

import start, { decompress } from "brotli-dec-wasm/web";

const started = start();

onmessage = async ({ data, ports: [port] }: MessageEvent<ArrayBuffer>) => {
  try {
    await started;
    const { buffer } = decompress(new Uint8Array(data));
    port?.postMessage(buffer, [buffer]);
  } catch {
    port?.postMessage(undefined);
  }
};
