/** The host's side of `wasm/src/host.rs`. */

import type { Ending, Files } from "./protocol";
import type { Result } from "./types";

/** What a module may ask for during one call. */
export interface Host {
  files: Files;
  builtin?: Files;
  read: (file: Blob) => ArrayBuffer;
  shouldStop: () => boolean;
  onResult: (result: Result) => void;
}

type Message = Ending | { type: "record"; value: Result };

interface Exports {
  memory: WebAssembly.Memory;
  call: (length: number) => void;
}

export type Instance = (call: string, host: Host) => Ending;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  let host: Host;
  let ready: Blob | Uint8Array | undefined;
  let attached: Uint8Array<ArrayBuffer> | undefined;
  let ending: Ending | undefined;

  // Addresses arrive as signed numbers, and memory moves when it grows.
  const view = (at: number, length: number): Uint8Array<ArrayBuffer> =>
    new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);

  const imports = {
    now: () => performance.now(),
    should_stop: () => host.shouldStop(),
    open(name: number, length: number, isBuiltin: number) {
      const file = (isBuiltin ? host.builtin : host.files)?.get(decoder.decode(view(name, length)));
      ready = typeof file === "string" ? encoder.encode(file) : file;
      return ready instanceof Blob ? ready.size : (ready?.length ?? -1);
    },
    take(at: number, length: number) {
      if (ready instanceof Blob) ready = new Uint8Array(host.read(ready));
      view(at, length).set(ready ?? []);
      ready = undefined;
    },
    attach(at: number, length: number) {
      attached = view(at, length).slice();
    },
    send(at: number, length: number) {
      const message = JSON.parse(decoder.decode(view(at, length))) as Message;
      const file = attached && { bytes: attached };
      attached = undefined;
      if (message.type === "record") host.onResult({ ...message.value, ...file });
      else ending = { ...message, ...file };
    },
  };
  const instance = await WebAssembly.instantiate(module, { host: imports });
  const exports = instance.exports as unknown as Exports;

  const takeEnding = (): Ending | undefined => {
    const taken = ending;
    ending = undefined;
    return taken;
  };
  return (call, given) => {
    host = given;
    ready = encoder.encode(call);
    let trap = "it gave no answer";
    try {
      exports.call(ready.length);
    } catch (error) {
      trap = String(error);
    }
    return takeEnding() ?? { type: "panic", value: trap };
  };
}
