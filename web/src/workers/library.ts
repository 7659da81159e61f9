/** A worker that performs the library's calls, one at a time. */

import { type Instance, instantiate } from "../library/instance";
import type { Order, Reply } from "../library/protocol";
import type { Result } from "../library/types";

/** Results are sent at most this often, so that a flood of them does not hold up the page. */
const BATCH_MS = 40;
/** The time between looks at the token grows with the search, between these. */
const [MIN_POLL_MS, MAX_POLL_MS] = [20, 40];

let instance: Instance | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

onmessage = ({ data }: MessageEvent<Order>) => {
  perform(data).catch((error: unknown) => reply({ type: "panic", value: String(error) }));
};

async function perform({ module, call, files, builtin, token }: Order): Promise<void> {
  instance ??= await instantiate(module);
  const start = performance.now();
  let [nextPoll, nextBatch, isStopped] = [start + MIN_POLL_MS, start, false];
  const results: Result[] = [];

  const sendResults = (now: number): void => {
    if (results.length === 0 || now < nextBatch) return;
    reply({ type: "results", results: results.splice(0) });
    nextBatch = now + BATCH_MS;
  };
  const ending = instance(call, {
    files,
    builtin,
    read: (file) => new FileReaderSync().readAsArrayBuffer(file),
    onResult(result) {
      results.push(result);
      sendResults(performance.now());
    },
    shouldStop() {
      const now = performance.now();
      sendResults(now);
      if (!isStopped && now >= nextPoll) {
        isStopped = isRevoked(token);
        nextPoll = performance.now() + Math.min(MIN_POLL_MS + (now - start) / 16, MAX_POLL_MS);
      }
      return isStopped;
    },
  });
  sendResults(Infinity);
  reply(ending);
}

/**
 * A busy worker gets no messages, and shared memory needs headers that a static host may not send.
 * But it can see whether a blob's address still works, and that takes no network.
 */
function isRevoked(token: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

// Locks exist only on HTTPS and localhost.
if (isSecureContext) {
  const lock = crypto.randomUUID();
  const hold = (): Promise<never> => {
    reply({ type: "alive", lock });
    return new Promise(() => undefined);
  };
  // A browser that blocks storage refuses locks too. The worker is no less use for that.
  navigator.locks.request(lock, hold).catch(() => undefined);
}
