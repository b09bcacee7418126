// Serves the page from a cache that holds one release whole. It never touches the party.

/** The release's files, filled in by the build. Each maps to its integrity digest, or to "". */
declare const RELEASE: {
  id: string;
  files: Record<string, string>;
  /** The files that only the Lab needs. They are cached once it has been opened. */
  lab: string[];
};
declare const self: ServiceWorkerGlobalScope;

const { id, files, lab } = RELEASE;
const { scope } = self.registration;
/** Cache names include the scope, since another copy of the page may be on the same site. */
const CACHE_PREFIX = `stamina ${scope} `;
const CACHE = CACHE_PREFIX + id;

/**
 * A request with an integrity check, which rejects a file of another release, as during an upload.
 */
const requestFor = (file: string) =>
  new Request(file, { cache: "no-cache", integrity: files[file] ?? "" });

async function install() {
  const earlier = await Promise.all(lab.map((file) => caches.match(file)));
  // The Lab's files are installed only if they were cached before, so that it still works offline.
  const wanted = Object.keys(files).filter((file) => earlier.some(Boolean) || !lab.includes(file));
  await (await caches.open(CACHE)).addAll(wanted.map(requestFor));
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(file);
  if (stored) return stored;
  const response = await fetch(requestFor(file));
  // With the storage full, the file is still worth serving.
  if (response.ok) await cache.put(file, response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "lab" ? Promise.all(lab.map(respond)) : self.skipWaiting()),
);
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const file = Object.keys(files).find((name) => new URL(name, scope).href === address);
  if (file) event.respondWith(respond(file));
});

export {};
