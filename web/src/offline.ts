/**
 * Has the browser keep the site, once it is `loaded`, so that nothing is fetched twice. The SVG and
 * PDF modules are no part of the first load: they are fetched for keeping when the visitor does something.
 * Where storage is blocked, the site just needs its host.
 */
export async function keepOffline(loaded: Promise<unknown>): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const isInUse = new Promise((resolve) => {
    for (const type of ["pointerdown", "keydown", "input"]) {
      addEventListener(type, resolve, { once: true, capture: true });
    }
  });
  try {
    await loaded;
    await navigator.serviceWorker.register("offline.js");
    await isInUse;
    (await navigator.serviceWorker.ready).active?.postMessage("keep the rest");
  } catch (error) {
    console.warn("Crossgrain cannot be kept for use offline.", error);
  }
}
