// The service worker. A version's files are cached together, and a new version waits until every
// tab of the old one has closed, so it never interrupts a game.

declare const self: ServiceWorkerGlobalScope;
/** The build writes these in: a hash of the site, and the files that a game needs. */
declare const VERSION: string;
declare const FILES: string[];

/** Another copy of the site, in another folder, has caches of its own. */
const PREFIX = `sudoku ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The others' addresses hold the version, so the browser's own copies of them are right.
  await cache.addAll([new Request("index.html", { cache: "reload" }), ...FILES]);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [cache, address] = [await caches.open(CACHE), new URL(request.url)];
  const isPage = [self.registration.scope, `${self.registration.scope}index.html`].includes(
    address.origin + address.pathname,
  );
  const cached = await cache.match(isPage ? "index.html" : request);
  // A page cannot be shown from a redirect, as some servers make of index.html.
  if (cached) return isPage ? new Response(cached.body, cached) : cached;
  const fetched = await fetch(request);
  // What loads when it is used, such as printing, works offline from then on.
  if (fetched.ok && address.search === `?${VERSION}`)
    await cache.put(request, fetched.clone()).catch(() => undefined);
  return fetched;
}

export {};
