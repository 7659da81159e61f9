/** The service worker, which keeps the site's files for use offline. */

declare const self: ServiceWorkerGlobalScope;
/** `vite.config.ts` puts this before the script. */
declare const SITE: { version: string; first: string[]; later: string[] };

// Copies of the site in other folders of the host have caches of their own.
const PREFIX = `crossgrain ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    // Asking the host again costs little, and keeps an old page from being stored with new scripts.
    if (!(await cache.match(file))) await cache.add(new Request(file, { cache: "no-cache" }));
  }
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** The page comes from the host if that answers, so it is the newest. An asset's name fixes its content. */
async function respond(request: Request): Promise<Response> {
  const kept = await caches.match(request, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  return request.mode === "navigate" ? fetch(request).catch(() => kept) : kept;
}

self.addEventListener("install", (event) => {
  event.waitUntil(keep(SITE.first));
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldVersions().then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => {
  event.waitUntil(keep(SITE.later));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(self.registration.scope)) {
    event.respondWith(respond(request));
  }
});
